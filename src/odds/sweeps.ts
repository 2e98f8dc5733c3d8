import { OddsKernel } from './kernel.ts';
import { concatLayers, type Layer, NO_KEYS, unionOf, unknownTo } from './layer.ts';
import { type OddsThreads, Partner, PartnerLost } from './partner.ts';
import { type Subgame, sizeOfSubgame } from './question.ts';

/** The forward sweep's share of the time. */
const FORWARD_SHARE = 0.5;

/** What the sweeps ask of the table that they fill. To stop them, a method rejects. */
export interface SweepClient {
  /** The parts of a layer that are valued already. */
  known(sum: number): Promise<Layer[]>;
  /** Takes new afterstates with their final values. They stay true even if the work is stopped. */
  keep(sum: number, layer: Layer): Promise<void>;
  /** It is called after each chunk of work. `found` counts the new afterstates so far. */
  progress(share: number, found: number, kernelBytes: number): Promise<void>;
}

interface Crew {
  readonly kernel: OddsKernel;
  readonly partner: Partner;
  readonly client: SweepClient;
}

/** Values a subgame's roots, and all that can follow them. It goes no further where an afterstate is known. */
export async function sweep(subgame: Subgame, client: SweepClient, threads?: OddsThreads): Promise<void> {
  const { variant } = subgame;
  const crew = { kernel: new OddsKernel(variant), partner: new Partner(variant, threads), client };
  try {
    await sweepBack(await sweepForward(subgame, crew), crew);
  } catch (error) {
    if (!(error instanceof PartnerLost)) throw error;
    // What was kept is known now, so this goes on from there.
    await sweep(subgame, client);
  } finally {
    crew.partner.stop();
  }
}

/** Gives the new keys of each layer that has any, the least sum first. */
async function sweepForward(
  subgame: Subgame,
  { kernel, partner, client }: Crew,
): Promise<Map<number, Uint32Array>> {
  const layers = new Map<number, Uint32Array>();
  const expected = Math.max(sizeOfSubgame(subgame), 1);
  const lastRootSum = subgame.roots.at(-1)!.sum;
  let found = 0;
  let keys = NO_KEYS;
  for (
    let sum = subgame.roots[0]!.sum;
    sum <= lastRootSum || layers.has(sum - 2) || layers.has(sum - 4);
    sum += 2
  ) {
    const roots = subgame.roots.filter((root) => root.sum === sum).map(({ key }) => key);
    keys = unionOf(keys, Uint32Array.from(new Set(roots)).sort());
    if (keys.length > 0) for (const known of await client.known(sum)) keys = unknownTo(known, keys);
    if (keys.length > 0) layers.set(sum, keys);
    found += keys.length;
    const share = FORWARD_SHARE * Math.min(sizeOfSubgame(subgame, sum) / expected, 1);
    for (const _ of kernel.expand(partner.expand(keys, sum, found), sum))
      await client.progress(share, found, kernel.bytes);
    keys = unionOf(kernel.stepForward(), await partner.found());
  }
  return layers;
}

async function sweepBack(layers: Map<number, Uint32Array>, { kernel, partner, client }: Crew): Promise<void> {
  const sums = [...layers.keys()];
  if (sums.length === 0) return;
  const found = sums.reduce((total, sum) => total + layers.get(sum)!.length, 0);
  let done = 0;
  let ownKeys = partner.evaluate(NO_KEYS, sums.at(-1)! + 4, []);
  for (let sum = sums.at(-1)! + 4; sum >= sums[0]!; sum -= 2) {
    const own = kernel.layerOf(ownKeys);
    const share = FORWARD_SHARE + ((1 - FORWARD_SHARE) * done) / found;
    for (const _ of kernel.evaluate(own, sum)) await client.progress(share, found, kernel.bytes);
    layers.delete(sum);
    const known = layers.has(sum - 2) || layers.has(sum - 4) ? await client.known(sum) : [];
    // The partner goes on to the next layer while this one is put away.
    ownKeys = partner.evaluate(layers.get(sum - 2) ?? NO_KEYS, sum - 2, [own, ...known]);
    const other = await partner.valued();
    const layer = other ? concatLayers(own, other) : own;
    kernel.stepBack([layer, ...known], sum);
    done += layer.keys.length;
    if (layer.keys.length > 0) await client.keep(sum, layer);
  }
}
