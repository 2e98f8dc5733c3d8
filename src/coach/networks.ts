import type { NetworkName } from './registry.ts';
import { type Network, openWeights } from './weights.ts';

/** Spelled out, so that bundlers find the files, and by way of the parent, so that the bundled command does. */
export function networkUrls(): Record<NetworkName, URL> {
  return {
    '4x4': new URL('../coach/networks/4x4.bin', import.meta.url),
    '3x3': new URL('../coach/networks/3x3.bin', import.meta.url),
  };
}

/** Reads the network in a gzipped weights file. Each host has its own way. */
export type NetworkLoader = (url: URL) => Promise<Network>;

/** Throws unless the response holds a whole weights file. */
export async function readNetwork(response: Response): Promise<Network> {
  if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
  const inflated = new Response(response.body!.pipeThrough(new DecompressionStream('gzip')));
  return openWeights(new Uint8Array(await inflated.arrayBuffer()));
}
