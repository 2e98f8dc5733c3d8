import type { NetworkName } from './registry.ts';
import { type Network, openWeights } from './weights.ts';

/** Finds and reads a network's gzipped weights file. Each host has its own way. */
export type NetworkLoader = (name: NetworkName) => Promise<Network>;

/** Throws unless the response holds a whole weights file. */
export async function readNetwork(response: Response): Promise<Network> {
  if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
  const inflated = new Response(response.body!.pipeThrough(new DecompressionStream('gzip')));
  return openWeights(new Uint8Array(await inflated.arrayBuffer()));
}
