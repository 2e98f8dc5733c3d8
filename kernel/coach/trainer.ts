/**
 * Learns the network by self-play, with TD(λ). An episode is one lap, from a start that train/starts.ts chooses. Its
 * afterstates go into a batch, which is learnt in random order, since those of one episode are too much alike.
 */
import { Bits, DIRECTION_COUNT, largestExponent, slide } from './bitboard';
import { chanceOfMove, forgetValues, ILLEGAL, worthOfMove } from './expectimax';
import {
  FEATURE_COUNT,
  FORMATION_FEATURES,
  Formation,
  formationFeatureCount,
  largeTiles,
  readFormation,
  Tuples,
  tupleCount,
} from './features';
import {
  addScaled,
  BIASES,
  chanceCeiling,
  chanceShare,
  EMBEDDING_BYTES,
  embeddingOf,
  estimate,
  HEADS,
  HIDDEN,
  stake,
  stakeShare,
  worth,
} from './network';
import { randomBelow, withNewTile } from './random';
import { worthOf } from './worth';

export { configure } from './expectimax';
export { FEATURE_COUNT, FIRST_FORMATION_FEATURE } from './features';
export { CEILINGS, chanceShare, HEADS, OFFSETS, setUp, stakeShare } from './network';
export { seedRandom } from './random';
export { worthOfTile } from './worth';

const BATCH_SIZE: u32 = 20000;
/** A lap that has not ended by then is cut short. */
const MOST_MOVES: u32 = 400;
/** After one move in so many, a side line begins with a move that was not chosen, so that bad moves get true values too. */
const MOVES_PER_SIDE_LINE: u32 = 40;
const SIDE_LINE_MOVES: u32 = 6;

/** The heads learn from every sample, so far more slowly than an embedding. */
const HEAD_RATE: f32 = 0.0002;
/** Moves are chosen by worth, so its error counts most. */
const WEIGHT_OF_CHANCE: f32 = 0.3;
/** Dividing an error by the root of the logistic's slope keeps the safe laps learning. This bounds the gain. */
const LEAST_SLOPE: f64 = 0.005;
/** An embedding's rate falls with the root of its visits, counted in these, but not below the least share. */
const FIRST_VISITS: f32 = 30;
const LEAST_RATE_SHARE: f32 = 0.02;

/** A drill that fails goes back so many moves, at most so many times. */
const REWIND_MOVES: u32 = 8;
const MOST_REWINDS: u32 = 30;

/** An afterstate, and the value of the best move that the board before it had. Then that becomes the value to learn. */
@unmanaged
class Sample {
  worth: f64;
  chance: f64;
  afterstate: u64;
  /** Whether the move to it was that best one. It is wide so that samples stay aligned. */
  isGreedy: u64;
}

const SAMPLES: usize = memory.data(
  <u32>offsetof<Sample>() * (BATCH_SIZE + MOST_MOVES * (SIDE_LINE_MOVES + 1) + 1),
  16,
);
const SIDE_LINES: usize = memory.data(8 * MOST_MOVES, 8);
const GRADIENT: usize = memory.data(EMBEDDING_BYTES, 64);
const FORMATION: usize = memory.data(offsetof<Formation>(), 16);
/** How often each feature has been learnt. */
export const VISITS: usize = memory.data(4 * FEATURE_COUNT, 16);

let rate: f32 = 0;
let lambda: f64 = 0;
let depth = 0;
let sampleCount: u32 = 0;
let sideLineCount: u32 = 0;
export let samplesLearnt: f64 = 0;

/** Moves are chosen by a search of this depth, so the network learns the values of such play. */
export function startRound(learningRate: f32, traceDecay: f64, searchDepth: i32): void {
  rate = learningRate;
  lambda = traceDecay;
  depth = searchDepth;
  sampleCount = 0;
  samplesLearnt = 0;
  forgetValues(depth > 0);
}

/** Leaves the afterstate's `stakeShare` and `chanceShare` to be read. */
export function readShares(afterstate: u64): void {
  estimate(afterstate, false);
}

export function lapOf(board: u64): u32 {
  const formation = changetype<Formation>(FORMATION);
  readFormation(largeTiles(board), formation);
  return formation.lap;
}

/** Plays an afterstate's lap to its end. Returns the afterstate that it came to, or 0 if the game was lost. */
export function playLap(start: u64): u64 {
  const end = play(start, MOST_MOVES, true, 0);
  finishEpisode();
  return end;
}

/**
 * Plays a lap with its large tiles held in place, and goes back a little whenever that fails. Left to itself, the network
 * gives up a formation that it plays badly, and so never sees how its laps end.
 */
export function drillLap(start: u64): void {
  const held = largeTiles(start);
  for (let rewinds: u32 = 0; rewinds < MOST_REWINDS; rewinds++) {
    const first = sampleCount;
    const end = play(start, MOST_MOVES, true, held);
    const isDone = end
      ? lapOf(end) != lapOf(start)
      : largeTiles(sampleAt(sampleCount - 1).afterstate) != held;
    start = sampleAt(max(first + REWIND_MOVES, sampleCount) - REWIND_MOVES).afterstate;
    finishEpisode();
    if (isDone || largeTiles(start) != held) return;
  }
}

function finishEpisode(): void {
  while (sideLineCount) play(load<u64>(SIDE_LINES + 8 * --sideLineCount), SIDE_LINE_MOVES, false, 0);
  if (sampleCount >= BATCH_SIZE) learnBatch();
}

function sampleAt(index: u32): Sample {
  return changetype<Sample>(SAMPLES + index * offsetof<Sample>());
}

/** While the large tiles are just those `held`, it keeps them in place, and stops if it cannot. */
function play(start: u64, mostMoves: u32, branches: bool, held: u64): u64 {
  const first = sampleCount;
  const lap = lapOf(start);
  let afterstate = start;
  sampleAt(first).afterstate = start;
  do {
    const formation = largeTiles(afterstate);
    const kept = formation == held ? held : 0;
    const board = withNewTile(afterstate);
    const next = sampleAt(++sampleCount);
    chooseMove(board, kept, next);
    afterstate = next.afterstate;
    if (branches && !randomBelow(MOVES_PER_SIDE_LINE)) addSideLine(board, afterstate);
    if (largeTiles(afterstate) != formation && (lapOf(afterstate) != lap || !keeps(afterstate, kept))) break;
  } while (afterstate && sampleCount - first < mostMoves);
  setTargets(first);
  return afterstate;
}

function keeps(afterstate: u64, tiles: u64): bool {
  return (afterstate & ~(15 * Bits.emptyCells(tiles))) == tiles;
}

/** Fills in the sample with the best move that keeps the tiles, or else the best. With no move, its afterstate is 0. */
function chooseMove(board: u64, kept: u64, sample: Sample): void {
  let best: u64 = 0;
  let keeper: u64 = 0;
  let worthOfKeeper = ILLEGAL;
  sample.worth = worthOf(board);
  sample.chance = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const value = worthOfMove(board, direction, depth);
    if (value == ILLEGAL) continue;
    const afterstate = slide(board, direction);
    if (value > worthOfKeeper && keeps(afterstate, kept)) {
      keeper = afterstate;
      worthOfKeeper = value;
    }
    if (best && value <= sample.worth) continue;
    best = afterstate;
    sample.worth = value;
    sample.chance = chanceOfMove;
  }
  sample.afterstate = keeper ? keeper : best;
  sample.isGreedy = <u64>(sample.afterstate == best);
}

function addSideLine(board: u64, chosen: u64): void {
  const first = randomBelow(DIRECTION_COUNT);
  for (let turn = 0; turn < DIRECTION_COUNT; turn++) {
    const other = slide(board, (first + turn) % DIRECTION_COUNT);
    if (other == board || other == chosen) continue;
    store<u64>(SIDE_LINES + 8 * sideLineCount++, other);
    return;
  }
}

/** Walks an episode backward, and gives each sample its λ-return. The sample past the last holds the episode's end. */
function setTargets(first: u32): void {
  let finalWorth = sampleAt(sampleCount).worth;
  let chance = sampleAt(sampleCount).chance;
  for (let index = sampleCount; index-- > first; ) {
    const sample = sampleAt(index);
    const seenWorth = sample.worth;
    const seenChance = sample.chance;
    sample.worth = finalWorth;
    sample.chance = chance;
    // What follows another move than the best says nothing of the board before it.
    const trace = sample.isGreedy ? lambda : 0;
    finalWorth = trace * finalWorth + (1 - trace) * seenWorth;
    // Where this move made the goal, the chance that follows is of the next one.
    const madeGoal =
      seenChance == 1 &&
      index > first &&
      largestExponent(sample.afterstate) > largestExponent(sampleAt(index - 1).afterstate);
    chance = madeGoal ? 1 : trace * chance + (1 - trace) * seenChance;
  }
}

function learnBatch(): void {
  samplesLearnt += sampleCount;
  for (; sampleCount > 0; sampleCount--) {
    const sample = sampleAt(randomBelow(sampleCount));
    learn(sample);
    memory.copy(changetype<usize>(sample), changetype<usize>(sampleAt(sampleCount - 1)), offsetof<Sample>());
  }
  forgetValues(depth > 0);
}

function errorOf(target: f64, share: f64): f32 {
  return <f32>((max(0, min(target, 1)) - share) / sqrt(share * (1 - share) + LEAST_SLOPE));
}

/** One step of gradient descent. */
function learn(sample: Sample): void {
  estimate(sample.afterstate, true);
  const stakeError = errorOf((sample.worth - worth) / stake, stakeShare);
  const chanceError = WEIGHT_OF_CHANCE * errorOf(sample.chance / chanceCeiling, chanceShare);
  for (let offset: u32 = 0; offset < EMBEDDING_BYTES; offset += 16) {
    const forStake = f32x4.mul(f32x4.splat(stakeError), v128.load(HEADS + offset));
    const forChance = f32x4.mul(f32x4.splat(chanceError), v128.load(HEADS + offset, EMBEDDING_BYTES));
    const isActive = f32x4.gt(v128.load(HIDDEN + offset), f32x4.splat(0));
    v128.store(GRADIENT + offset, v128.and(f32x4.add(forStake, forChance), isActive));
  }
  adjustHead(0, stakeError);
  adjustHead(1, chanceError);
  for (let tuple: u32 = 0; tuple < tupleCount; tuple++) adjustEmbedding(Tuples.feature(tuple));
  for (let index: u32 = 0; index < formationFeatureCount; index++)
    adjustEmbedding(load<u32>(FORMATION_FEATURES + 4 * index));
}

function adjustHead(head: u32, error: f32): void {
  const step = HEAD_RATE * rate * error;
  addScaled(HEADS + EMBEDDING_BYTES * head, HIDDEN, step);
  store<f32>(BIASES + 4 * head, load<f32>(BIASES + 4 * head) + step);
}

function adjustEmbedding(feature: u32): void {
  const visits = load<f32>(VISITS + 4 * feature) + 1;
  store<f32>(VISITS + 4 * feature, visits);
  addScaled(
    embeddingOf(feature),
    GRADIENT,
    rate * (1 / sqrt<f32>(1 + visits / FIRST_VISITS) + LEAST_RATE_SHARE),
  );
}
