import { type Board, largestTile, sizeOf } from '../rules/board.ts';
import { type Network, openWeights } from './weights.ts';

export const NETWORK_NAMES = ['4x4', '3x3'] as const;
export type NetworkName = (typeof NETWORK_NAMES)[number];

/** No 3×3 game gets further, so its network knows no larger tile. */
const LARGEST_ON_3X3 = 1024;

/** Reads the network in a gzipped weights file. Each host has its own way. */
export type NetworkLoader = (url: URL) => Promise<Network>;

export function networkFor(board: Board): NetworkName | undefined {
  const { rows, columns } = sizeOf(board);
  if (rows === 4 && columns === 4) return '4x4';
  return rows === 3 && columns === 3 && largestTile(board) <= LARGEST_ON_3X3 ? '3x3' : undefined;
}

/** Spelled out, so that bundlers find the files, and by way of the parent, so that the bundled command does. */
export function urlOf(name: NetworkName): URL {
  return name === '4x4'
    ? new URL('../coach/networks/4x4.bin', import.meta.url)
    : new URL('../coach/networks/3x3.bin', import.meta.url);
}

/** Throws unless the response holds a whole weights file. */
export async function readNetwork(response: Response): Promise<Network> {
  if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
  const inflated = new Response(response.body!.pipeThrough(new DecompressionStream('gzip')));
  return openWeights(new Uint8Array(await inflated.arrayBuffer()));
}
