import { readFileSync } from 'node:fs';
import type { NetworkLoader } from '../src/coach/read-network.ts';
import type { NetworkName } from '../src/coach/registry.ts';
import { unpackNetwork } from '../src/node/coach.ts';

/** A network's gzipped weights file, from the source folder. */
export function weightsFile(name: NetworkName): Buffer<ArrayBuffer> {
  return readFileSync(new URL(`../src/coach/networks/${name}.bin`, import.meta.url));
}

export const loadShipped: NetworkLoader = async (name) => unpackNetwork(weightsFile(name));
