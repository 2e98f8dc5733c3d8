import { readFileSync } from 'node:fs';
import type { NetworkName } from '../src/coach/registry.ts';

/** A network's gzipped weights file, from the source folder. */
export function weightsFile(name: NetworkName): Buffer<ArrayBuffer> {
  return readFileSync(new URL(`../src/coach/networks/${name}.bin`, import.meta.url));
}
