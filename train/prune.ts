import { BLOCK_COUNT, BLOCK_SIZE, type Block, encodeWeights } from '../src/coach/weights.ts';
import { Field, FLOATS_PER_WEIGHT } from './trainer.ts';

/** The blocks' own weights follow these in the table. */
const WEIGHT_COUNT = BLOCK_COUNT * BLOCK_SIZE;
/** Each block with a weight of its own takes 512 bytes of a player's memory. */
const MOST_BLOCKS = 48_000;
const KEPT_HISTORY = 0.1;
const BINS_PER_DOUBLING = 64;
const MOST_DOUBLINGS = 80;

/** The squared error that dropping a weight would have added up to in training. */
function harmOf(table: Float32Array, index: number): number {
  const start = index * FLOATS_PER_WEIGHT;
  return table[start + Field.updates]! * table[start + Field.value]! ** 2;
}

/** The least harm that is among the `count` largest, to within a bin. */
function findThreshold(harms: Float32Array, count: number): number {
  const histogram = new Uint32Array(BINS_PER_DOUBLING * MOST_DOUBLINGS);
  for (let index = 0; index < harms.length; index++)
    if (harms[index]! >= 1) histogram[Math.floor(BINS_PER_DOUBLING * Math.log2(harms[index]!))]!++;
  let bin = histogram.length;
  for (let kept = 0; bin > 0 && kept + histogram[bin - 1]! <= count; ) kept += histogram[--bin]!;
  return 2 ** (bin / BINS_PER_DOUBLING);
}

/** Sets all but the `count` most useful weights to 0 for good, so that further training makes up for them. */
export function prune(table: Float32Array, count: number): void {
  // A run that resumes after pruning must not prune again.
  if (table.includes(Number.POSITIVE_INFINITY)) return;
  const harms = new Float32Array(WEIGHT_COUNT);
  const blockHarms = new Float32Array(BLOCK_COUNT);
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    harms[index] = harmOf(table, index);
    blockHarms[Math.floor(index / BLOCK_SIZE)]! += harms[index]!;
  }
  const leastBlockHarm = findThreshold(blockHarms, MOST_BLOCKS);
  blockHarms.forEach((harm, block) => {
    if (harm < leastBlockHarm) harms.fill(0, block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE);
  });
  const leastHarm = findThreshold(harms, count);
  for (let index = 0; index < table.length / FLOATS_PER_WEIGHT; index++) {
    const start = index * FLOATS_PER_WEIGHT;
    const isDropped = index < WEIGHT_COUNT && harms[index]! < leastHarm;
    if (isDropped) table[start + Field.value] = 0;
    // An endless sum makes the learning rate 0. Small sums let it rise soon where a new error appears.
    table[start + Field.errorSum]! *= KEPT_HISTORY;
    table[start + Field.errorSizeSum] = isDropped
      ? Infinity
      : KEPT_HISTORY * table[start + Field.errorSizeSum]!;
  }
}

/** Rounds the weights to multiples of `unit` points, and leaves out those that are then 0. */
export function toWeightsFile(table: Float32Array, unit: number): Uint8Array {
  const exact = (index: number): number => table[index * FLOATS_PER_WEIGHT + Field.value]! / unit;
  return encodeWeights(unit, (block): Block => {
    const exactBase = exact(WEIGHT_COUNT + block);
    const base = Math.round(exactBase);
    const kept: [number, number][] = [];
    for (let place = 0; place < BLOCK_SIZE; place++) {
      const own = exact(block * BLOCK_SIZE + place);
      const offset = own && Math.round(exactBase + own) - base;
      if (offset) kept.push([place, offset]);
    }
    return { base, kept };
  });
}
