import * as v from 'valibot';
import { decodeText } from '../base/text.ts';
import { Count, checkShape, parseJson, readJson } from '../format/json.ts';
import { versioned } from '../format/versions.ts';
import { type Bests, CATEGORY_PATTERN } from './bests.ts';

/** Export has no limit, so this is as much as one string can hold. */
export const MAX_ARCHIVE_BYTES = 500 * 2 ** 20;

const FIELDS_1 = {
  format: v.literal('tilefold'),
  version: Count,
  // Each game is checked on its own, so that one bad game does not cost the others.
  games: v.array(v.unknown()),
  bests: v.optional(v.record(v.pipe(v.string(), v.regex(CATEGORY_PATTERN)), Count), {}),
  puzzles: v.optional(v.array(v.unknown())),
  unreadable: v.optional(v.array(v.unknown()), []),
};
const FIELDS_2 = { ...FIELDS_1, drills: v.optional(v.array(v.unknown())) };
const FIELDS_3 = { ...FIELDS_2, runs: v.optional(v.array(v.unknown())) };

/** Fields that a version does not have are carried along in `unreadable`. */
function decode(fields: typeof FIELDS_1, stored: unknown): Archive {
  const { format: _format, version: _version, ...archive } = checkShape(v.object(fields), stored);
  const unknown = Object.entries(stored as object).filter(([field]) => !Object.hasOwn(fields, field));
  if (unknown.length > 0) archive.unreadable = [...archive.unreadable, Object.fromEntries(unknown)];
  return archive;
}

const ARCHIVE = versioned<Archive, unknown>(
  { decode: (stored) => decode(FIELDS_3, stored), encode: makeArchive },
  [(stored) => decode(FIELDS_1, stored), (stored) => decode(FIELDS_2, stored)],
);

const Path = v.pipe(v.string(), v.regex(/^[LRUD]*$/));

/** A record has no `format`, and other programs' files have `moves` and a `version` too. */
const RecordLike = v.union([
  v.object({ version: v.literal(1), moves: Path }),
  v.object({ id: v.string(), rows: Count, columns: Count, seed: Count }),
  v.strictObject({ version: Count, moves: Path }),
  v.object({ keptGoing: v.boolean() }),
]);

/** All of a player's data, as one file. */
export interface Archive {
  readonly games: unknown[];
  readonly bests: Bests;
  /** Attempts at puzzles, unchecked as the games are. */
  readonly puzzles?: unknown[] | undefined;
  /** Drills, unchecked too. */
  readonly drills?: unknown[] | undefined;
  /** The trainer's runs, unchecked too. */
  readonly runs?: unknown[] | undefined;
  /** Stored data that could not be read, carried along as it was found. */
  readonly unreadable: unknown[];
}

export type ArchiveContents = Partial<Omit<Archive, 'games'>> & { readonly games?: Iterable<unknown> };

/** An export's text, a game at a time. It looks at the other fields only after the last game. */
export function* writeArchive(contents: ArchiveContents): Generator<string> {
  yield `{"format":"tilefold","version":${ARCHIVE.version},"games":[`;
  let separator = '';
  for (const game of contents.games ?? []) {
    yield separator + JSON.stringify(game);
    separator = ',';
  }
  const { bests = {}, puzzles, unreadable = [], drills, runs } = contents;
  yield `],${JSON.stringify({ bests, puzzles, unreadable, drills, runs }).slice(1)}`;
}

export function makeArchive(contents: ArchiveContents): string {
  return [...writeArchive(contents)].join('');
}

/** Whether text that `parseArchive` refuses was ever ours, so that another program's is not called damaged. */
export function looksLikeArchive(text: string): boolean {
  return /"format"\s*:\s*"tilefold"|"keptGoing"\s*:/.test(text);
}

/** The same for a value that `Game.fromRecord` refuses. */
export function looksLikeRecord(value: unknown): boolean {
  return v.is(RecordLike, value);
}

/** Reads an exported file, or a file with one game record. Throws an `UnreadableError` for any other. */
export function parseArchive(bytes: Uint8Array): Archive {
  const value = parseJson(decodeText(bytes));
  if (looksLikeRecord(value)) return { games: [value], bests: {}, unreadable: [] };
  // A version means nothing until the file is known to be ours.
  checkShape(v.object({ format: v.literal('tilefold') }), value);
  return readJson(ARCHIVE, value);
}
