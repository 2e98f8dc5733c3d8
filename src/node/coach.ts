import { readFileSync } from 'node:fs';
import { constants, gunzipSync } from 'node:zlib';
import { type CoachApi, createCoachApi } from '../coach/api.ts';
import { openWeights } from '../coach/weights.ts';

const LARGEST_CHUNK_BYTES = 2 ** 24;

/** Gzip ends with the inflated size. One buffer of that size saves holding the weights twice. */
function inflate(file: Buffer): Buffer {
  const size = file.readUInt32LE(file.length - 4);
  return gunzipSync(file, { chunkSize: Math.min(size, LARGEST_CHUNK_BYTES) + constants.Z_MIN_CHUNK });
}

/** The coach, with its networks read from the package's own files. */
export const coach: CoachApi = createCoachApi(async (url) => openWeights(inflate(readFileSync(url))));
