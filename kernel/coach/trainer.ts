/**
 * Learns the network by self-play, with TD(λ). An episode is one lap, from a start that train/starts.ts chooses. Its
 * afterstates go into a batch, which is learnt in random order, since those of one episode are too much alike. The luck
 * of each new tile is taken out of the targets, which would otherwise be mostly noise.
 */
import { Bits, DIRECTION_COUNT, largestExponent, slide } from './bitboard';
import {
  bestAfterstate,
  forgetValues,
  ILLEGAL,
  luckOf,
  searchedAfterstate,
  valueOfAfterstate,
  valueOfBestMove,
  valueOfMove,
} from './expectimax';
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
  chanceCeiling,
  chanceShare,
  EMBEDDING_BYTES,
  EMBEDDINGS,
  embeddingOf,
  estimate,
  HEADS,
  HIDDEN,
  stake,
  stakeShare,
  UNIT,
  worth,
} from './network';
import { randomBelow, withNewTile } from './random';

export { START_SHARES, tabulateCeilings } from './ceilings';
export { configure } from './expectimax';
export { FEATURE_COUNT, FIRST_FORMATION_FEATURE } from './features';
export { chanceShare, OFFSETS, setUp, stakeOf, stakeShare } from './network';
export { seedRandom } from './random';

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

/** A held lap that fails goes back so many moves, at most so many times. */
const REWIND_MOVES: u32 = 8;
const MOST_REWINDS: u32 = 30;

@unmanaged
class Sample {
  /** What the network said of the afterstate. */
  estimate: v128;
  /** What it should have said. */
  target: v128;
  /** The share of the next sample's error that counts for this one. */
  trace: v128;
  afterstate: u64;
  /** Of a move that was searched and not chosen. It is wide so that samples stay aligned. */
  isRival: u64;
}

const SAMPLES: usize = memory.data(
  <u32>offsetof<Sample>() * (BATCH_SIZE + DIRECTION_COUNT * MOST_MOVES * (SIDE_LINE_MOVES + 1)),
  16,
);
const SIDE_LINES: usize = memory.data(8 * MOST_MOVES, 8);
const GRADIENT: usize = memory.data(2 * EMBEDDING_BYTES, 64);
const ACTIVATIONS: usize = memory.data(2 * EMBEDDING_BYTES, 64);
/** The weights as floats, which can take small steps. They lie as the network's do. */
export const FLOATS: usize = EMBEDDINGS + EMBEDDING_BYTES * FEATURE_COUNT;
const FORMATION: usize = memory.data(offsetof<Formation>(), 16);
/** How often each feature has been learnt. */
export const VISITS: usize = memory.data(4 * FEATURE_COUNT, 16);

let rate: f32 = 0;
let lambda: f64 = 0;
let depth = 0;
let sampleCount: u32 = 0;
let sideLineCount: u32 = 0;
export let samplesLearnt: f64 = 0;

/** The play looks 0 or 1 new tiles ahead, and the network learns the values of such play. */
export function startRound(learningRate: f32, traceDecay: f64, searchDepth: i32): void {
  rate = learningRate;
  lambda = traceDecay;
  depth = searchDepth;
  sampleCount = 0;
  samplesLearnt = 0;
  for (let vector = HEADS; vector < FLOATS; vector += EMBEDDING_BYTES) adjust(vector, GRADIENT, 0);
  forgetValues(depth);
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
export function playHeldLap(start: u64): void {
  const held = largeTiles(start);
  for (let rewinds: u32 = 0; rewinds < MOST_REWINDS; rewinds++) {
    const first = sampleCount;
    const end = play(start, MOST_MOVES, true, held);
    const isDone = end ? lapOf(end) != lapOf(start) : largeTiles(afterstateBack(first, 1)) != held;
    start = afterstateBack(first, REWIND_MOVES);
    finishEpisode();
    if (isDone || largeTiles(start) != held) return;
  }
}

/** The episode's afterstate so many moves before its end, or its first. */
function afterstateBack(first: u32, moves: u32): u64 {
  let index = sampleCount;
  while (moves && index > first) if (!sampleAt(--index).isRival) moves--;
  return sampleAt(index).afterstate;
}

function finishEpisode(): void {
  while (sideLineCount) play(load<u64>(SIDE_LINES + 8 * --sideLineCount), SIDE_LINE_MOVES, false, 0);
  if (sampleCount >= BATCH_SIZE) learnBatch();
}

function sampleAt(index: u32): Sample {
  return changetype<Sample>(SAMPLES + index * offsetof<Sample>());
}

function addSample(afterstate: u64): Sample {
  const sample = sampleAt(sampleCount++);
  sample.afterstate = afterstate;
  sample.isRival = 0;
  return sample;
}

/** While the large tiles are just those `held`, it keeps them in place, and stops if it cannot. */
function play(start: u64, mostMoves: u32, branches: bool, held: u64): u64 {
  const first = sampleCount;
  const lap = lapOf(start);
  let afterstate = start;
  for (let moves: u32 = 0; afterstate && moves < mostMoves; moves++) {
    const formation = largeTiles(afterstate);
    const kept = formation == held ? held : 0;
    const goal = largestExponent(afterstate) + 1;
    const sample = addSample(afterstate);
    sample.estimate = valueOfAfterstate(afterstate, goal, 0);
    const board = withNewTile(afterstate);
    const luck = luckOf(afterstate, board, goal);
    const searched = valueOfBestMove(board, goal, depth);
    const best = bestAfterstate;
    if (depth) addRivals(best);
    // The searched value is the best of several noisy ones, and so too high.
    sample.target = f64x2.sub(best ? valueOfMove(best, goal, 0) : searched, luck);
    afterstate = keeps(best, kept) ? best : bestKeeper(board, goal, kept, best);
    // What follows another move than the best says nothing of the board before it. Nor does the next goal of this one.
    const trace = afterstate == best ? lambda : 0;
    sample.trace = f64x2(trace, Bits.cellsWith(afterstate, goal) ? 0 : trace);
    if (branches && !randomBelow(MOVES_PER_SIDE_LINE)) addSideLine(board, afterstate);
    if (largeTiles(afterstate) != formation && (lapOf(afterstate) != lap || !keeps(afterstate, kept))) break;
  }
  traceErrors(first);
  return afterstate;
}

/** The search has valued these anyway, and telling them from the best is the network's whole job. */
function addRivals(best: u64): void {
  const first = sampleCount;
  for (let index = 0; index < DIRECTION_COUNT; index++) {
    const rival = searchedAfterstate(depth, index);
    if (rival && rival != best) addSample(rival).isRival = 1;
  }
  for (let index = first; index < sampleCount; index++) {
    const sample = sampleAt(index);
    sample.target = valueOfAfterstate(sample.afterstate, largestExponent(sample.afterstate) + 1, depth);
  }
}

function keeps(afterstate: u64, tiles: u64): bool {
  return (afterstate & ~(15 * Bits.emptyCells(tiles))) == tiles;
}

/** The afterstate of the best move that keeps the tiles in place, or else `fallback`. */
function bestKeeper(board: u64, goal: u32, kept: u64, fallback: u64): u64 {
  let keeper = fallback;
  let mostWorth = ILLEGAL;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const afterstate = slide(board, direction);
    if (afterstate == board || !keeps(afterstate, kept)) continue;
    const worth = f64x2.extract_lane(valueOfMove(afterstate, goal, 0), 0);
    if (worth <= mostWorth) continue;
    keeper = afterstate;
    mostWorth = worth;
  }
  return keeper;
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

/** Walks an episode backward, and makes each sample's target its λ-return. */
function traceErrors(first: u32): void {
  let error = f64x2.splat(0);
  for (let index = sampleCount; index-- > first; ) {
    const sample = sampleAt(index);
    if (sample.isRival) continue;
    sample.target = f64x2.add(sample.target, f64x2.mul(sample.trace, error));
    error = f64x2.sub(sample.target, sample.estimate);
  }
}

function learnBatch(): void {
  samplesLearnt += sampleCount;
  for (; sampleCount > 0; sampleCount--) {
    const sample = sampleAt(randomBelow(sampleCount));
    learn(sample);
    memory.copy(changetype<usize>(sample), changetype<usize>(sampleAt(sampleCount - 1)), offsetof<Sample>());
  }
  forgetValues(depth);
}

function errorOf(target: f64, share: f64): f32 {
  return <f32>((max(0, min(target, 1)) - share) / sqrt(share * (1 - share) + LEAST_SLOPE));
}

/** One step of gradient descent. */
function learn(sample: Sample): void {
  estimate(sample.afterstate, true);
  const stakeError = errorOf((f64x2.extract_lane(sample.target, 0) - worth) / stake, stakeShare);
  const chanceError =
    WEIGHT_OF_CHANCE * errorOf(f64x2.extract_lane(sample.target, 1) / chanceCeiling, chanceShare);
  const heads = floatsOf(HEADS);
  for (let offset: u32 = 0; offset < 2 * EMBEDDING_BYTES; offset += 16) {
    const hidden = f32x4.convert_i32x4_s(v128.load16x4_s(HIDDEN + (offset >> 1)));
    const forStake = f32x4.mul(f32x4.splat(stakeError), v128.load(heads + offset));
    const forChance = f32x4.mul(f32x4.splat(chanceError), v128.load(heads + offset, 2 * EMBEDDING_BYTES));
    v128.store(GRADIENT + offset, v128.and(f32x4.add(forStake, forChance), f32x4.gt(hidden, f32x4.splat(0))));
    v128.store(ACTIVATIONS + offset, hidden);
  }
  adjust(HEADS, ACTIVATIONS, HEAD_RATE * rate * UNIT * stakeError);
  adjust(HEADS + EMBEDDING_BYTES, ACTIVATIONS, HEAD_RATE * rate * UNIT * chanceError);
  for (let tuple: u32 = 0; tuple < tupleCount; tuple++) adjustEmbedding(Tuples.feature(tuple));
  for (let index: u32 = 0; index < formationFeatureCount; index++)
    adjustEmbedding(load<u32>(FORMATION_FEATURES + 4 * index));
}

function adjustEmbedding(feature: u32): void {
  const visits = load<f32>(VISITS + 4 * feature) + 1;
  store<f32>(VISITS + 4 * feature, visits);
  adjust(
    embeddingOf(feature),
    GRADIENT,
    rate * (1 / sqrt<f32>(1 + visits / FIRST_VISITS) + LEAST_RATE_SHARE),
  );
}

function floatsOf(vector: usize): usize {
  return FLOATS + 2 * (vector - HEADS);
}

/** Adds a multiple of `WIDTH` floats to a vector's floats, and rounds those into the network. */
function adjust(vector: usize, by: usize, factor: f32): void {
  const factors = f32x4.splat(factor);
  // Adding this leaves a float's count of units in its lowest 16 bits.
  const rounder = f32x4.splat(UNIT * <f32>(3 << 22));
  let floats = floatsOf(vector);
  for (const end = vector + EMBEDDING_BYTES; vector < end; vector += 16, floats += 32, by += 32) {
    const low = f32x4.add(v128.load(floats), f32x4.mul(factors, v128.load(by)));
    const high = f32x4.add(v128.load(floats, 16), f32x4.mul(factors, v128.load(by, 16)));
    v128.store(floats, low);
    v128.store(floats, high, 16);
    v128.store(
      vector,
      i16x8.shuffle(f32x4.add(low, rounder), f32x4.add(high, rounder), 0, 2, 4, 6, 8, 10, 12, 14),
    );
  }
}
