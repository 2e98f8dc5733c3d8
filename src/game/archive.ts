import * as v from 'valibot';
import { decodeText } from '../rules/read/decode.ts';
import { type Bests, CATEGORY_PATTERN } from './bests.ts';
import { checksum } from './random.ts';
import { Count, type GameRecord, parseVersioned, UnreadableError } from './record.ts';

const ARCHIVE_VERSION = 1;
export const MAX_ARCHIVE_BYTES = 100 * 2 ** 20;

const ArchiveSchema = v.object({
  format: v.literal('tilefold'),
  version: v.literal(ARCHIVE_VERSION),
  // Each game is checked on its own, so that one bad game does not cost the others.
  games: v.array(v.unknown()),
  bests: v.optional(v.record(v.pipe(v.string(), v.regex(CATEGORY_PATTERN)), Count), {}),
  puzzles: v.optional(v.array(v.unknown())),
  unreadable: v.optional(v.array(v.unknown()), []),
});

/** All of a player's data, as one file. */
export interface Archive {
  readonly games: readonly unknown[];
  readonly bests: Bests;
  /** Attempts at puzzles, unchecked as the games are. */
  readonly puzzles?: readonly unknown[] | undefined;
  /** Stored data that could not be read, carried along as it was found. */
  readonly unreadable: readonly unknown[];
}

export function makeArchive(archive: Archive): string {
  return JSON.stringify({ format: 'tilefold', version: ARCHIVE_VERSION, ...archive });
}

/** Reads an exported file, or a file with one game record. Throws an `UnreadableError` for any other. */
export function parseArchive(bytes: Uint8Array): Archive {
  let value: unknown;
  try {
    value = JSON.parse(decodeText(bytes));
  } catch {
    throw new UnreadableError('damaged', 'it is not JSON, or was cut short');
  }
  if (v.is(v.object({ moves: v.string() }), value)) return { games: [value], bests: {}, unreadable: [] };
  const { games, bests, puzzles, unreadable } = parseVersioned(ArchiveSchema, ARCHIVE_VERSION, value);
  return { games, bests, puzzles, unreadable };
}

/** How a record that arrives relates to the stored one with the same id. */
export function compareRecords(stored: GameRecord, arriving: GameRecord): 'known' | 'continues' | 'differs' {
  if (setupText(stored) !== setupText(arriving)) return 'differs';
  if (stored.moves.startsWith(arriving.moves)) return 'known';
  return stored.undone === 0 && arriving.moves.startsWith(stored.moves) ? 'continues' : 'differs';
}

/** An id that depends on the game's contents alone, so that importing it twice adds it once. */
export function contentId(record: GameRecord): string {
  const codes = Array.from(`${setupText(record)}${record.moves}`, (character) => character.charCodeAt(0));
  return `copy-${checksum(codes).toString(36)}${checksum(codes.reverse()).toString(36)}`;
}

function setupText({ rows, columns, seed, start }: GameRecord): string {
  return JSON.stringify([rows, columns, seed, start]);
}
