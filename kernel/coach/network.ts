/** The trained network. The driver writes its weights, and the value that each sum of them stands for. */
import { FEATURES, featuresEnd, listFeatures } from './features';

/** Values are for the sums from minus this up to this. */
export const LARGEST_SUM: i32 = 8192;
export const VALUES: usize = memory.data(8 * (2 * LARGEST_SUM + 1), 8);
export const WEIGHTS: usize = (__heap_base + 63) & ~63;

class PackedWeights {
  @inline static weightAt(feature: usize): i32 {
    return load<i16>(WEIGHTS + 2 * load<u32>(feature));
  }
}

/** The value of an afterstate, from 0 to 1. */
export function estimate(afterstate: u64): f64 {
  listFeatures(afterstate);
  let sum = 0;
  for (let feature = FEATURES; feature < featuresEnd; feature += 16) {
    sum += PackedWeights.weightAt(feature) + PackedWeights.weightAt(feature + 4);
    sum += PackedWeights.weightAt(feature + 8) + PackedWeights.weightAt(feature + 12);
  }
  return load<f64>(VALUES + 8 * (max(-LARGEST_SUM, min(sum, LARGEST_SUM)) + LARGEST_SUM));
}
