/**
 * The pruned network. A dense table would take 134 MB, but few of its blocks of 256 weights hold any that
 * training saw often. So a directory points each block at weights of its own, or at one value for all 256.
 */
import { FEATURE_COUNT, GROUP_BITS, GROUP_COUNT, writeFeatures } from './features';

const BLOCK_COUNT: usize = (GROUP_COUNT << GROUP_BITS) >> 8;
const FEATURES: usize = memory.data(4 * FEATURE_COUNT, 16);

/** An entry is the position of a block's first weight, shifted left once. Its low bit says that it has 256. */
export const DIRECTORY: usize = (__heap_base + 63) & ~63;
/** 16-bit weights, which the driver writes after making room for them. */
export const WEIGHTS: usize = DIRECTORY + 4 * BLOCK_COUNT;

/** The expected remaining score of an afterstate, in the weights' unit. */
export function sumWeights(board: u64): i32 {
  writeFeatures(board, FEATURES);
  let sum = 0;
  for (let feature = FEATURES; feature < FEATURES + 4 * FEATURE_COUNT; feature += 4) {
    const index = load<u32>(feature);
    const entry = load<u32>(DIRECTORY + 4 * (index >> 8));
    sum += load<i16>(WEIGHTS + 2 * ((entry >> 1) + (index & 255 & -(entry & 1))));
  }
  return sum;
}
