import type { NetworkName } from './registry.ts';
import { type Network, openWeights } from './weights.ts';

/** Finds and reads a network's gzipped weights file. Each host has its own way. */
export type NetworkLoader = (name: NetworkName) => Promise<Network>;

/** Throws unless the bytes are a whole weights file. */
export async function readNetwork(gzipped: Uint8Array<ArrayBuffer>): Promise<Network> {
  const inflated = new Response(new Response(gzipped).body!.pipeThrough(new DecompressionStream('gzip')));
  return openWeights(new Uint8Array(await inflated.arrayBuffer()));
}
