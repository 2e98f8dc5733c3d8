/**
 * Learns the network by self-play, with TD(λ) and temporal coherence. Every thread runs an instance on one
 * shared memory, without locks: two rarely touch the same weight at once, and a lost update does no harm.
 */
import { DIRECTION_COUNT, downgrade, scoreOf, slide } from './bitboard';
import { randomBelow, seedDice, withNewTile } from './dice';
import { FEATURE_COUNT, GROUP_BITS, GROUP_COUNT, writeFeatures } from './features';

const NONE: f32 = -f32.MAX_VALUE;
const LAMBDA: f32 = 0.5;
/** A weight's rate follows about its last million errors, so the commonest ones never freeze. */
const RETENTION: f32 = 0.999999;
/** Many times the longest game that greedy play reaches. */
const MOST_MOVES: usize = 1 << 18;
const WEIGHT_COUNT: usize = GROUP_COUNT << GROUP_BITS;
/** An error is shared by 32 weights and the 32 of their blocks. Larger updates make training diverge. */
const SHARES: f32 = 64;
const FEATURE_BYTES: usize = 4 * FEATURE_COUNT;

/** A weight, beside all that its update needs, in one cache line. */
@unmanaged
class Weight {
  value: f32;
  /** While errors agree in sign, their sum is near the sum of their sizes, and the weight learns at full rate. */
  errorSum: f32;
  errorSizeSum: f32;
  updates: f32;
}

/** A board after a move and before its new tile, and that move's score. */
@unmanaged
class Afterstate {
  board: u64;
  score: u32;
  /** If the move was a random one, the value of the best; otherwise `NONE`. */
  forgone: f32;
}

export const TABLE: usize = (__heap_base + 63) & ~63;
/**
 * Each block of 256 weights has one more that is added to them all. It learns 256 times as often, so it gives
 * a fair value to what training seldom saw, and to what pruning drops.
 */
const BLOCK_TABLE: usize = TABLE + WEIGHT_COUNT * offsetof<Weight>();
export const TABLE_BYTES: usize = (WEIGHT_COUNT + (WEIGHT_COUNT >> 8)) * offsetof<Weight>();
export const THREAD_BYTES: usize = FEATURE_BYTES + MOST_MOVES * offsetof<Afterstate>();

let features: usize = 0;
let afterstates: usize = 0;
let moveCount: u32 = 0;
let emptyBoard: u64 = 0;

/** `walls` is the board before its first tiles. */
export function startThread(thread: i32, seed: u64, walls: u64): void {
  emptyBoard = walls;

  features = TABLE + TABLE_BYTES + <usize>thread * THREAD_BYTES;
  afterstates = features + FEATURE_BYTES;
  seedDice(seed);
}

class Table {
  @inline static weightAt(feature: usize): Weight {
    return changetype<Weight>(TABLE + load<u32>(feature) * offsetof<Weight>());
  }

  @inline static blockWeightAt(feature: usize): Weight {
    return changetype<Weight>(BLOCK_TABLE + (load<u32>(feature) >> 8) * offsetof<Weight>());
  }

  @inline static nudge(weight: Weight, error: f32, share: f32): f32 {
    weight.value += weight.errorSizeSum == 0 ? share : (share * abs(weight.errorSum)) / weight.errorSizeSum;
    weight.errorSum = RETENTION * weight.errorSum + error;
    weight.errorSizeSum = RETENTION * weight.errorSizeSum + abs(error);
    weight.updates += 1;
    return weight.value;
  }
}

function afterstateAt(index: u32): Afterstate {
  return changetype<Afterstate>(afterstates + index * offsetof<Afterstate>());
}

/** It leaves the board's features listed, for `adjust`. */
function estimate(board: u64): f32 {
  writeFeatures(board, features);
  let sum: f32 = 0;
  for (let feature = features; feature < afterstates; feature += 4)
    sum += Table.weightAt(feature).value + Table.blockWeightAt(feature).value;
  return sum;
}

/** Moves the listed weights toward their target, and returns their new sum. */
function adjust(error: f32): f32 {
  const share = error / SHARES;
  let sum: f32 = 0;
  for (let feature = features; feature < afterstates; feature += 4) {
    sum += Table.nudge(Table.weightAt(feature), error, share);
    sum += Table.nudge(Table.blockWeightAt(feature), error, share);
  }
  return sum;
}

/** Fills in the afterstate with the move that looks best, and returns its value, or `NONE` if there is no move. */
function chooseBest(board: u64, afterstate: Afterstate): f32 {
  let best = NONE;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const moved = slide(board, direction);
    if (moved == board) continue;
    const downgraded = downgrade(moved);
    const score = scoreOf(board, direction);
    const value = <f32>score + estimate(downgraded);
    if (value <= best) continue;
    best = value;
    afterstate.board = downgraded;
    afterstate.score = score;
  }
  return best;
}

function chooseAtRandom(board: u64, afterstate: Afterstate): void {
  afterstate.board = board;
  while (afterstate.board == board) afterstate.board = slide(board, randomBelow(DIRECTION_COUNT));
  afterstate.board = downgrade(afterstate.board);
}

/**
 * Plays to the end, records the afterstates, and returns the score. One move in `slipsEvery` is random, or none if
 * that is 0. A 16384 is downgraded as it is made, so every game is practice on the tiles that the network knows.
 */
function play(start: u64, slipsEvery: u32): u32 {
  let total: u32 = 0;
  moveCount = 0;
  for (let board = start; <usize>moveCount < MOST_MOVES; moveCount++) {
    const afterstate = afterstateAt(moveCount);
    const best = chooseBest(board, afterstate);
    if (best == NONE) break;
    const slips = slipsEvery != 0 && randomBelow(slipsEvery) == 0;
    if (slips) chooseAtRandom(board, afterstate);
    afterstate.forgone = slips ? best : NONE;
    total += afterstate.score;
    board = withNewTile(afterstate.board);
  }
  return total;
}

/** Walks the game backward, so that what its end teaches reaches its start in one pass. */
function learn(): void {
  let target: f32 = 0;
  for (let index = moveCount; index > 0; index--) {
    const afterstate = afterstateAt(index - 1);
    const value = adjust(target - estimate(afterstate.board));
    // A slip is not the fault of the position before it.
    target =
      afterstate.forgone == NONE
        ? <f32>afterstate.score + LAMBDA * target + (1 - LAMBDA) * value
        : afterstate.forgone;
  }
}

/** Learns from one game from the usual start, and returns its score. Slips bring the untidy boards that people have. */
export function trainOnNewGame(slipsEvery: u32): u32 {
  const score = play(withNewTile(withNewTile(emptyBoard)), slipsEvery);
  learn();
  return score;
}

/** Learns from playing the last game on from its middle. Late positions, which are rare, get more practice so. */
export function trainOnSecondHalf(): void {
  if (moveCount == 0) return;
  play(withNewTile(afterstateAt(moveCount >> 1).board), 0);
  learn();
}

export function lastGameMoves(): u32 {
  return moveCount;
}
