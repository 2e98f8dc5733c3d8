import { OddsKernel } from './kernel.ts';
import { type Layer, unknownTo } from './layer.ts';
import { type Subgame, sizeOfSubgame } from './question.ts';

/** The forward sweep's share of the time. */
const FORWARD_SHARE = 0.5;
const NO_KEYS = new Uint32Array(0);

/** What the sweeps tell or ask whoever runs them. They never wait themselves. */
export type SweepEvent =
  /** `found` counts the new afterstates so far. The runner stops the work if they are too many. */
  | {
      readonly kind: 'progress';
      readonly share: number;
      readonly found: number;
      readonly kernelBytes: number;
    }
  /** To be answered with the parts of this layer that are valued already. */
  | { readonly kind: 'needs'; readonly sum: number }
  /** New afterstates with their final values. They stay true even if the work is stopped. */
  | { readonly kind: 'solved'; readonly sum: number; readonly layer: Layer };

export type Sweeps<Result = void> = Generator<SweepEvent, Result, readonly Layer[] | undefined>;

/** Values a subgame's roots, and all that can follow them. It goes no further where an afterstate is known. */
export function* sweep(subgame: Subgame): Sweeps {
  const kernel = new OddsKernel(subgame.variant);
  yield* sweepBack(kernel, yield* sweepForward(kernel, subgame), subgame.variant.target === undefined);
}

/** Gives the new keys of each layer that has any, the least sum first. */
function* sweepForward(kernel: OddsKernel, subgame: Subgame): Sweeps<Map<number, Uint32Array>> {
  const layers = new Map<number, Uint32Array>();
  const expected = Math.max(sizeOfSubgame(subgame), 1);
  const lastRootSum = subgame.roots.at(-1)!.sum;
  let found = 0;
  for (
    let sum = subgame.roots[0]!.sum;
    sum <= lastRootSum || layers.has(sum - 2) || layers.has(sum - 4);
    sum += 2
  ) {
    let keys = kernel.stepForward();
    if (sum <= lastRootSum) {
      const roots = subgame.roots.filter((root) => root.sum === sum).map(({ key }) => key);
      keys = Uint32Array.from(new Set([...keys, ...roots])).sort();
    }
    if (keys.length > 0) for (const known of (yield { kind: 'needs', sum })!) keys = unknownTo(known, keys);
    if (keys.length === 0) continue;
    layers.set(sum, keys);
    found += keys.length;
    const share = FORWARD_SHARE * Math.min(sizeOfSubgame(subgame, sum) / expected, 1);
    for (const _ of kernel.expand(keys, sum))
      yield { kind: 'progress', share, found, kernelBytes: kernel.bytes };
  }
  return layers;
}

function* sweepBack(kernel: OddsKernel, layers: Map<number, Uint32Array>, isForScore: boolean): Sweeps {
  const sums = [...layers.keys()];
  if (sums.length === 0) return;
  const found = sums.reduce((total, sum) => total + layers.get(sum)!.length, 0);
  let done = 0;
  for (let sum = sums.at(-1)! + 4; sum >= sums[0]!; sum -= 2) {
    const keys = layers.get(sum) ?? NO_KEYS;
    layers.delete(sum);
    const chances = isForScore ? new Uint32Array(keys.length) : undefined;
    const layer = { keys, values: new Float64Array(keys.length), chances };
    for (const count of kernel.evaluate(layer, sum)) {
      done += count;
      const share = FORWARD_SHARE + ((1 - FORWARD_SHARE) * done) / found;
      yield { kind: 'progress', share, found, kernelBytes: kernel.bytes };
    }
    const isNeeded = layers.has(sum - 2) || layers.has(sum - 4);
    kernel.stepBack(isNeeded ? [layer, ...(yield { kind: 'needs', sum })!] : [], sum);
    if (keys.length > 0) yield { kind: 'solved', sum, layer };
  }
}
