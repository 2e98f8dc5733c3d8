/** The coach in Node, for the library and the command: it inflates with zlib, and keeps its tables in a folder. */
import { constants, gunzipSync } from 'node:zlib';
import { type CoachApi, createCoachApi } from '../coach/api.ts';
import { importWeights } from '../coach/networks.ts';
import type { NetworkLoader } from '../coach/read-network.ts';
import { type Network, openWeights } from '../coach/weights.ts';
import type { OddsHost } from '../odds/cache.ts';
import { TableFiles } from './table-folder.ts';
import { nodeThreads } from './thread-host.ts';

const LARGEST_CHUNK_BYTES = 2 ** 24;

/** Gzip ends with the inflated size. One buffer of that size saves holding the weights twice. */
export function unpackNetwork(file: Buffer): Network {
  const size = file.readUInt32LE(file.length - 4);
  return openWeights(
    gunzipSync(file, { chunkSize: Math.min(size, LARGEST_CHUNK_BYTES) + constants.Z_MIN_CHUNK }),
  );
}

export const tables = new TableFiles();

export const oddsHost: OddsHost = { storage: tables, threads: nodeThreads('odds-thread') };

export const loadNetwork: NetworkLoader = async (name) =>
  unpackNetwork(Buffer.from(await importWeights(name), 'base64'));

export const coach: CoachApi = createCoachApi(loadNetwork, oddsHost);

export const { hint, autoplay, review }: CoachApi = coach;
