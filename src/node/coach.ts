/** The coach in Node, for the library and the command: it inflates with zlib, and keeps its tables in a folder. */
import { constants, gunzipSync } from 'node:zlib';
import type { Control } from '../base/time-slices.ts';
import { apiOf, type CoachApi } from '../coach/api.ts';
import { Coach, type Hint } from '../coach/coach.ts';
import { playerHint } from '../coach/exact-hint.ts';
import { importWeights } from '../coach/networks.ts';
import { DEFAULT_HINT_MS } from '../coach/options.ts';
import { type Network, openWeights } from '../coach/weights.ts';
import type { Board } from '../rules/board.ts';
import { TableFiles } from './table-folder.ts';

const LARGEST_CHUNK_BYTES = 2 ** 24;

/** Gzip ends with the inflated size. One buffer of that size saves holding the weights twice. */
export function unpackNetwork(file: Buffer): Network {
  const size = file.readUInt32LE(file.length - 4);
  return openWeights(
    gunzipSync(file, { chunkSize: Math.min(size, LARGEST_CHUNK_BYTES) + constants.Z_MIN_CHUNK }),
  );
}

export const tables = new TableFiles();

const engine = new Coach(
  async (name) => unpackNetwork(Buffer.from(await importWeights(name), 'base64')),
  tables,
);

export const coach: CoachApi = apiOf(engine);

export const { hint, autoplay, review }: CoachApi = coach;

export function hintForPlayer(board: Board, control: Control): Promise<Hint> {
  return playerHint(engine, board, DEFAULT_HINT_MS, control);
}
