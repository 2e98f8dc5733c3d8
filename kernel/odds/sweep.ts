/**
 * The tile sum rises by 2 or 4 a move, so a layer of afterstates leads only to the next two. The forward sweep
 * finds the afterstates of each layer, and the backward sweep values them. Only those two layers are held here:
 * the driver keeps the rest, and passes them through `KEYS` and `VALUES` a chunk at a time.
 */
import { Bits, largestExponent } from '../coach/bitboard';
import { boardOf, freeCells, keyOf } from './key';
import { Layer, SLOT_BYTES } from './layer';
import { isForScore, listMoves, Moves, WON } from './rules';

export const CHUNK: i32 = 4096;
export const KEYS: usize = memory.data(4 * CHUNK, 4);
export const VALUES: usize = memory.data(8 * CHUNK, 8);
/** In a table of scores: each afterstate's best chance of the tile above its largest. */
export const CHANCES: usize = memory.data(4 * CHUNK, 4);

const CHANCE_OF_TWO: f64 = 0.9;
/** A chance is a whole number up to this, as in src/odds/layer.ts. */
const CERTAIN: u32 = 0xffffff;

/** Where a new 2 leads, and where a new 4 does. */
let near = new Layer();
let far = new Layer();
near.reset(0);
far.reset(0);
/** How many bytes of `near` have been drained. */
let drained: usize = 0;
/** The second result of `valueOfBestMove`. */
let bestChance: u32 = 0;

/** Adds all that can follow the afterstates in `KEYS` to the next two layers. */
export function expand(count: i32, sum: u32): void {
  for (let index = 0; index < count; index++) {
    const afterstate = boardOf(load<u32>(KEYS + 4 * index), sum);
    for (let empties = Bits.emptyCells(afterstate) & freeCells; empties; empties &= empties - 1) {
      const two = empties & -empties;
      addMoves(afterstate | two, near);
      addMoves(afterstate | (two << 1), far);
    }
  }
}

/** Best play takes a win, so nothing else that follows such a position is needed. */
function addMoves(position: u64, layer: Layer): void {
  const count = listMoves(position);
  for (let move = 0; move < count; move++) layer.add(Moves.afterstate(move));
}

export function nearCount(): u32 {
  return near.count;
}

/** Writes the next chunk of the near layer to `KEYS`, in no order, and returns its length. */
export function drain(): i32 {
  let count = 0;
  for (; drained < near.bytes && count < CHUNK; drained += SLOT_BYTES) {
    const afterstate = load<u64>(near.start + drained);
    if (afterstate) store<u32>(KEYS + 4 * count++, keyOf(afterstate));
  }
  return count;
}

/** The far layer becomes the near one, and an empty one follows it. */
export function stepForward(): void {
  swapLayers();
  far.reset(near.count);
  drained = 0;
}

/** The near layer becomes the far one, and one with room for `expected` comes before it. */
export function stepBack(expected: u32): void {
  swapLayers();
  near.reset(expected, isForScore);
}

function swapLayers(): void {
  const other = near;
  near = far;
  far = other;
}

/** Puts the afterstates in `KEYS` in the near layer, with their `VALUES` and `CHANCES`. */
export function learn(count: i32, sum: u32): void {
  for (let index = 0; index < count; index++) {
    const slot = near.set(boardOf(load<u32>(KEYS + 4 * index), sum), load<f64>(VALUES + 8 * index));
    if (isForScore) store<u32>(near.chanceAt(slot), load<u32>(CHANCES + 4 * index));
  }
}

/** Fills in `VALUES` and `CHANCES` for the afterstates in `KEYS`. The next two layers must have been learnt. */
export function evaluate(count: i32, sum: u32): void {
  for (let index = 0; index < count; index++) {
    const afterstate = boardOf(load<u32>(KEYS + 4 * index), sum);
    const goal = isForScore ? largestExponent(afterstate) + 1 : 0;
    const emptyCells = Bits.emptyCells(afterstate) & freeCells;
    let withTwo = f64x2.splat(0);
    let withFour = f64x2.splat(0);
    for (let empties = emptyCells; empties; empties &= empties - 1) {
      const two = empties & -empties;
      withTwo = f64x2.add(withTwo, f64x2(valueOfBestMove(afterstate | two, near, goal), bestChance));
      withFour = f64x2.add(withFour, f64x2(valueOfBestMove(afterstate | (two << 1), far, goal), bestChance));
    }
    const total = f64x2.add(withFour, f64x2.mul(f64x2.splat(CHANCE_OF_TWO), f64x2.sub(withTwo, withFour)));
    const mean = f64x2.div(total, f64x2.splat(<f64>popcnt(emptyCells)));
    store<f64>(VALUES + 8 * index, f64x2.extract_lane(mean, 0));
    store<u32>(CHANCES + 4 * index, <u32>nearest(f64x2.extract_lane(mean, 1)));
  }
}

/** With the code of a `goal`, it also finds `bestChance`. */
function valueOfBestMove(position: u64, layer: Layer, goal: u32): f64 {
  const count = listMoves(position);
  if (count == WON) return 1;
  // Values are never negative, so they rank as their bits do, and integers compare without a branch.
  let best: u64 = 0;
  // A new 4 may itself be the goal.
  let chance = goal == 2 && Bits.cellsWith(position, goal) ? CERTAIN : 0;
  for (let move = 0; move < count; move++) {
    const afterstate = Moves.afterstate(move);
    const slot = layer.find(afterstate);
    best = max(best, reinterpret<u64>(Moves.reward(move) + load<f64>(slot, 8)));
    if (!goal) continue;
    const isMade = Bits.cellsWith(afterstate, goal) != 0;
    chance = max(chance, select<u32>(CERTAIN, load<u32>(layer.chanceAt(slot)), isMade));
  }
  bestChance = chance;
  return reinterpret<f64>(best);
}
