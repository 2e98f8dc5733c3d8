import * as v from 'valibot';
import { decodeText } from '../base/text.ts';
import { Count, checkShape, jsonCodec, parseJson, readJson, writeJson } from '../format/json.ts';
import { firstVersion } from '../format/versions.ts';
import { type Bests, CATEGORY_PATTERN } from './bests.ts';

export const MAX_ARCHIVE_BYTES = 100 * 2 ** 20;

const ARCHIVE = firstVersion(
  jsonCodec(
    v.object({
      format: v.literal('tilefold'),
      version: v.literal(1),
      // Each game is checked on its own, so that one bad game does not cost the others.
      games: v.array(v.unknown()),
      bests: v.optional(v.record(v.pipe(v.string(), v.regex(CATEGORY_PATTERN)), Count), {}),
      puzzles: v.optional(v.array(v.unknown())),
      unreadable: v.optional(v.array(v.unknown()), []),
    }),
  ),
);

/** A record has no `format`, and other programs' files have `moves` and a `version` too. */
const RecordLike = v.union([
  v.object({ version: v.literal(1), moves: v.string() }),
  v.object({ id: v.string(), rows: Count, columns: Count, seed: Count }),
  v.strictObject({ version: Count, moves: v.pipe(v.string(), v.regex(/^[LRUD]*$/)) }),
]);

/** All of a player's data, as one file. */
export interface Archive {
  readonly games: unknown[];
  readonly bests: Bests;
  /** Attempts at puzzles, unchecked as the games are. */
  readonly puzzles?: unknown[] | undefined;
  /** Stored data that could not be read, carried along as it was found. */
  readonly unreadable: unknown[];
}

export function makeArchive(archive: Archive): string {
  return JSON.stringify(writeJson(ARCHIVE, { format: 'tilefold', version: 1, ...archive }));
}

/** Reads an exported file, or a file with one game record. Throws an `UnreadableError` for any other. */
export function parseArchive(bytes: Uint8Array): Archive {
  const value = parseJson(decodeText(bytes));
  if (v.is(RecordLike, value)) return { games: [value], bests: {}, unreadable: [] };
  // A version means nothing until the file is known to be ours.
  checkShape(v.object({ format: v.literal('tilefold') }), value);
  const {
    format: _format,
    version: _version,
    games,
    bests,
    puzzles,
    unreadable,
    ...unknown
  } = readJson(ARCHIVE, value);
  return {
    games,
    bests,
    puzzles,
    unreadable: Object.keys(unknown).length > 0 ? [...unreadable, unknown] : unreadable,
  };
}
