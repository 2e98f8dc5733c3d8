/** Learns a network by self-play, with TD(λ) and temporal coherence. train/self-play.ts chooses where play starts. */
import { DIRECTION_COUNT, scoreOf, slide } from './bitboard';
import { disorder } from './disorder';
import { FEATURES, featuresEnd, listFeatures } from './features';
import { randomBelow, withNewTile } from './random';

export { slide } from './bitboard';
export { disorder } from './disorder';
export { BATCHES, useBatches } from './features';
export { seedRandom, withNewTile } from './random';

const MOST_MOVES: i32 = 256;
const LAMBDA: f32 = 0.5;
/** Keeps a weight's first error of 0 from dividing by 0. */
const LEAST_ERROR: f32 = 1e-20;

/** While a weight's errors agree in sign, their sum is near the sum of their sizes, and it learns at full rate. */
@unmanaged
class Errors {
  sum: f32;
  sizeSum: f32;
}

/** A board after a move and before its new tile, and that move's reward. */
@unmanaged
class Afterstate {
  board: u64;
  reward: f32;
  /** If the move was a slip, the value of the best move. Otherwise 0. */
  forgone: f32;
}

const AFTERSTATES: usize = memory.data(offsetof<Afterstate>() * (MOST_MOVES + 1), 16);
/** The weights, and after them their errors. Play reads only the first, which so stay in the cache. */
export const WEIGHTS: usize = (__heap_base + 63) & ~63;

let errors: usize = 0;
let pointReward: f32 = 0;
let discount: f32 = 1;
let disorderCost: f32 = 0;
let rate: f32 = 0;
let movesPlayed = 0;

/** `Objective` in train/recipes.ts explains the last three. */
export function configure(
  weightCount: u32,
  rewardOfPoint: f32,
  discountOfMove: f32,
  costOfDisorder: f32,
): void {
  errors = WEIGHTS + 4 * weightCount;
  pointReward = rewardOfPoint;
  discount = discountOfMove;
  disorderCost = costOfDisorder;
}

export function useRate(rateOfWeight: f32): void {
  rate = rateOfWeight;
}

export function takeMovesPlayed(): i32 {
  const result = movesPlayed;
  movesPlayed = 0;
  return result;
}

class FloatWeights {
  @inline static weightAt(feature: usize): f32 {
    return load<f32>(WEIGHTS + 4 * load<u32>(feature));
  }

  @inline static logistic(sum: f32): f32 {
    return 1 / (1 + Mathf.exp(-sum));
  }
}

function afterstateAt(index: i32): Afterstate {
  return changetype<Afterstate>(AFTERSTATES + index * offsetof<Afterstate>());
}

/** It leaves the board's features listed, for `adjust`. */
function estimate(board: u64): f32 {
  listFeatures(board);
  let sum: f32 = 0;
  for (let feature = FEATURES; feature < featuresEnd; feature += 16) {
    const pair = FloatWeights.weightAt(feature) + FloatWeights.weightAt(feature + 4);
    sum += pair + (FloatWeights.weightAt(feature + 8) + FloatWeights.weightAt(feature + 12));
  }
  return FloatWeights.logistic(sum);
}

/** Moves the listed weights by their error, and returns the new estimate. */
function adjust(error: f32): f32 {
  const step = rate * error;
  const size = abs(error) + LEAST_ERROR;
  let sum: f32 = 0;
  for (let feature = FEATURES; feature < featuresEnd; feature += 4) {
    const index = load<u32>(feature);
    const past = changetype<Errors>(errors + index * offsetof<Errors>());
    const errorSum = past.sum + error;
    const sizeSum = past.sizeSum + size;
    const weight = load<f32>(WEIGHTS + 4 * index) + (step * abs(errorSum)) / sizeSum;
    past.sum = errorSum;
    past.sizeSum = sizeSum;
    store<f32>(WEIGHTS + 4 * index, weight);
    sum += weight;
  }
  return FloatWeights.logistic(sum);
}

/** Fills in the afterstate with the move that looks best, and returns its value, which is 0 if there is no move. */
function chooseBest(board: u64, afterstate: Afterstate): f32 {
  let best: f32 = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const moved = slide(board, direction);
    if (moved == board) continue;
    const reward = <f32>1 - discount + pointReward * <f32>scoreOf(board, direction);
    const value = reward + discount * estimate(moved);
    if (value <= best) continue;
    best = value;
    afterstate.board = moved;
    afterstate.reward = reward;
  }
  afterstate.forgone = 0;
  return best;
}

/** Puts a random move in place of the best one. */
function slip(board: u64, afterstate: Afterstate, valueOfBest: f32): void {
  afterstate.board = board;
  while (afterstate.board == board) afterstate.board = slide(board, randomBelow(DIRECTION_COUNT));
  afterstate.forgone = valueOfBest;
}

/** Walks the moves backward, so that what their end teaches reaches their start in one pass. */
function learn(moveCount: i32, lastValue: f32): void {
  let target = lastValue;
  for (let index = moveCount - 1; index >= 0; index--) {
    const afterstate = afterstateAt(index);
    target -= (<f32>1 - discount) * disorderCost * disorder(afterstate.board);
    const value = adjust(target - estimate(afterstate.board));
    target = afterstate.reward + discount * (LAMBDA * target + (1 - LAMBDA) * value);
    // A slip is not the fault of the board before it.
    if (afterstate.forgone) target = afterstate.forgone;
  }
}

/**
 * Plays on for so many moves, 256 at most, and learns from them. One in `slipsEvery` is random, or none for 0.
 * Returns the board that it came to, or 0 if the game ended.
 */
export function trainFrom(start: u64, moves: i32, slipsEvery: u32): u64 {
  let board = start;
  let moveCount = 0;
  let value = chooseBest(board, afterstateAt(0));
  while (value > 0 && moveCount < min(moves, MOST_MOVES)) {
    if (slipsEvery && !randomBelow(slipsEvery)) slip(board, afterstateAt(moveCount), value);
    board = withNewTile(afterstateAt(moveCount++).board);
    value = chooseBest(board, afterstateAt(moveCount));
  }
  learn(moveCount, value);
  movesPlayed += moveCount;
  return value > 0 ? board : 0;
}

/** Learns an afterstate's true value, and returns the error that it had. */
export function teach(afterstate: u64, value: f32): f32 {
  const error = value - estimate(afterstate);
  adjust(error);
  return error;
}
