/** The entry of the kernel that plays games on from a move, to see how often they make the next big tile. */
import { Bits, DIRECTION_COUNT, largestExponent, slide } from './bitboard';
import { ANY_MOVE, bestMove, evaluateMove, NO_DIRECTION, useStyle } from './model-player';
import { randomBelow, seedRandom, withNewTile } from './random';
import { fewestMoves, MIXER } from './short-search';

export { useSize } from './bitboard';
export { CELL_WEIGHTS, defineStyle } from './model-player';
export { chanceWithin } from './short-search';

/** The coach's own `worthOfMove`. */
declare function networkValue(board: u64, direction: i32, depth: i32): f64;

/** The depth that stands for playing by the network, and not by a style. */
const BY_NETWORK: i32 = 4;
const STYLES_OF_PLAYER: i32 = 3;
/** Anyone sees a chain of so many merges up to the goal. Who looks ahead also lines one up, or sees twice as many. */
const PLAIN_CHAIN: i32 = 3;
/** What a play-out gives in place of its last afterstate. */
const LOST: u64 = 0;
const MADE: u64 = u64.MAX_VALUE;
const OVERTIME: i32 = 400;
const MOST_COHORT: i32 = 256;

const COHORT: usize = memory.data(8 * MOST_COHORT, 16);
/** The results of `findRegrets`: an f32 for each direction. */
export const REGRETS: usize = memory.data(4 * DIRECTION_COUNT, 16);

let firstStyle = 0;
let depth = 1;
let slipsPerThousand: u32 = 0;
let goal: u32 = 0;

/** Of the last batch of play-outs: how many made the goal, how many were still going, and the moves in all. */
export let made = 0;
export let going = 0;
export let movesPlayed = 0;

export function usePlayer(style: i32, chosenDepth: i32, slips: u32): void {
  firstStyle = style;
  depth = chosenDepth;
  slipsPerThousand = slips;
}

/** How far each move falls behind the best, as a share of it, for the style that minds least. Negative if illegal. */
export function findRegrets(board: u64): void {
  let least = f32x4.splat(1);
  let values = f32x4.splat(0);
  for (let style = 0; style < STYLES_OF_PLAYER; style++) {
    useStyle(firstStyle + style);
    const left = evaluateMove(board, 0, depth);
    const right = evaluateMove(board, 1, depth);
    const up = evaluateMove(board, 2, depth);
    const down = evaluateMove(board, 3, depth);
    const best = f32x4.splat(max<f32>(1, max(max(left, right), max(up, down))));
    values = f32x4(left, right, up, down);
    least = f32x4.min(least, f32x4.div(f32x4.sub(best, values), best));
  }
  v128.store(REGRETS, v128.bitselect(values, least, f32x4.lt(values, f32x4.splat(0))));
}

/** A bit for each move that begins a way to the goal in so many moves, if no new tile interferes. */
function chainStarts(board: u64, moves: i32): i32 {
  let starts = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const moved = slide(board, direction);
    if (moved == board) continue;
    if (Bits.cellsWith(moved, goal) || (fewestMoves(moved, goal, 0) < moves && chainStarts(moved, moves - 1)))
      starts |= 1 << direction;
  }
  return starts;
}

function networkMove(board: u64): i32 {
  let best: f64 = -1;
  let chosen = NO_DIRECTION;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const value = networkValue(board, direction, 0);
    if (value <= best) continue;
    best = value;
    chosen = direction;
  }
  return chosen;
}

function chooseMove(board: u64): i32 {
  if (depth == BY_NETWORK) return networkMove(board);
  const fewest = fewestMoves(board, goal, 0);
  if (fewest <= PLAIN_CHAIN * min(depth, 2)) {
    let starts = chainStarts(board, fewest);
    if (!starts && depth > 1 && fewest <= PLAIN_CHAIN) starts = chainStarts(board, fewest + 1);
    if (starts) return bestMove(board, depth, starts);
  }
  let direction = bestMove(board, depth, ANY_MOVE);
  if (direction == NO_DIRECTION || !slipsPerThousand || randomBelow(1000) >= slipsPerThousand)
    return direction;
  do direction = randomBelow(DIRECTION_COUNT);
  while (slide(board, direction) == board);
  return direction;
}

/**
 * Gives `MADE`, `LOST`, or the afterstate that so many moves lead to. While the largest tile is out of its corner the
 * harm is not over, so up to `overtime` more moves are played.
 */
function playOn(start: u64, moves: i32, overtime: i32): u64 {
  let afterstate = start;
  for (let left = moves; !Bits.cellsWith(afterstate, goal); left--) {
    if (left <= 0 && (left == -overtime || <u32>(afterstate & 15) == goal - 1)) {
      going++;
      return afterstate;
    }
    movesPlayed++;
    const board = withNewTile(afterstate);
    const direction = chooseMove(board);
    if (direction == NO_DIRECTION) return LOST;
    afterstate = slide(board, direction);
  }
  made++;
  return MADE;
}

function beginBatch(): void {
  made = 0;
  going = 0;
  movesPlayed = 0;
}

/**
 * Plays `count` games of at most `moves` on from a move, shared among the player's styles. Each is seeded by its own
 * number, counted from `first`.
 */
export function playOut(board: u64, direction: i32, moves: i32, first: i32, count: i32): void {
  beginBatch();
  goal = largestExponent(board) + 1;
  const overtime = depth == BY_NETWORK ? 0 : OVERTIME;
  for (let game = 0; game < count; game++) {
    useStyle(firstStyle + (game * STYLES_OF_PLAYER) / count);
    seedRandom((board ^ (<u64>(first + game + 1) * MIXER)) * MIXER);
    playOn(slide(board, direction), moves, overtime);
  }
}

/** A cohort is many games that are played side by side from one move, stage by stage. */
export function beginCohort(board: u64, direction: i32): void {
  goal = largestExponent(board) + 1;
  seedRandom(board * MIXER);
  for (let game = 0; game < MOST_COHORT; game++) store<u64>(COHORT + 8 * game, slide(board, direction));
}

/** Copies of the games that go on take the places of those that end, so late stages are measured as well as early ones. */
export function advanceCohort(moves: i32, count: i32): void {
  beginBatch();
  for (let game = 0; game < count; game++) {
    useStyle(firstStyle + (game * STYLES_OF_PLAYER) / count);
    const result = playOn(load<u64>(COHORT + 8 * game), moves, 0);
    if (result != LOST && result != MADE) store<u64>(COHORT + 8 * (going - 1), result);
  }
  for (let game = going; going && game < count; game++)
    store<u64>(COHORT + 8 * game, load<u64>(COHORT + 8 * randomBelow(going)));
}
