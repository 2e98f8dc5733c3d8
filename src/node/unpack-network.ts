import { constants, gunzipSync } from 'node:zlib';
import { type Network, openWeights } from '../coach/weights.ts';

const LARGEST_CHUNK_BYTES = 2 ** 24;

/** Gzip ends with the inflated size. One buffer of that size saves holding the weights twice. */
export function unpackNetwork(file: Buffer): Network {
  const size = file.readUInt32LE(file.length - 4);
  return openWeights(
    gunzipSync(file, { chunkSize: Math.min(size, LARGEST_CHUNK_BYTES) + constants.Z_MIN_CHUNK }),
  );
}
