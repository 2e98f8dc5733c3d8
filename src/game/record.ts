import * as v from 'valibot';
import { isCellValue, MAX_RESULT_TILE, type Size } from '../rules/board.ts';
import { InputError } from '../rules/errors.ts';
import { MAX_SEED } from './random.ts';

export const RECORD_VERSION = 1;
export const MIN_GAME_SIDE = 2;
export const MAX_GAME_SIDE = 8;

/** Stored data that cannot be opened. Whoever catches this keeps the data as it is. */
export class UnreadableError extends InputError {
  override readonly name: string = 'UnreadableError';
  readonly reason: 'damaged' | 'newer';

  constructor(reason: 'damaged' | 'newer', detail?: string) {
    super(reason === 'newer' ? 'it was saved by a newer version of Tilefold' : `it is damaged (${detail})`);
    this.reason = reason;
  }
}

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Side = v.pipe(Count, v.minValue(MIN_GAME_SIDE), v.maxValue(MAX_GAME_SIDE));
const Tile = v.pipe(Count, v.maxValue(MAX_RESULT_TILE), v.check(isCellValue));
/** Milliseconds since 1970, within what a `Date` can hold. */
const Time = v.pipe(Count, v.maxValue(8.64e15));

/** Every field of a record but its moves. docs/formats.md describes them. */
export const RECORD_FIELDS = {
  version: v.literal(RECORD_VERSION),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  rows: Side,
  columns: Side,
  seed: v.pipe(Count, v.maxValue(MAX_SEED)),
  start: v.optional(v.array(v.array(Tile))),
  undone: Count,
  score: Count,
  assisted: v.boolean(),
  keptGoing: v.boolean(),
  startedAt: Time,
  updatedAt: Time,
};

const RecordSchema = v.object({ ...RECORD_FIELDS, moves: v.pipe(v.string(), v.regex(/^[LRUD]*$/)) });

/** A game as it is stored, exported and shared: its set-up and its moves. The boards follow from those. */
export type GameRecord = v.InferOutput<typeof RecordSchema>;

/** Checks the shape of versioned data, telling data from a later release apart from damaged data. */
export function parseVersioned<Schema extends v.GenericSchema>(
  schema: Schema,
  version: number,
  value: unknown,
): v.InferOutput<Schema> {
  const found = (value as { version?: unknown } | null | undefined)?.version;
  if (typeof found === 'number' && found > version) throw new UnreadableError('newer');
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new UnreadableError('damaged', field ? `"${field}" is missing or wrong` : 'it has the wrong shape');
}

export function parseRecord(value: unknown): GameRecord {
  return parseVersioned(RecordSchema, RECORD_VERSION, value);
}

export function isGameSize({ rows, columns }: Size): boolean {
  return v.is(Side, rows) && v.is(Side, columns);
}
