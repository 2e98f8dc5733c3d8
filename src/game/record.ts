import * as v from 'valibot';
import { MAX_SEED } from '../base/random.ts';
import { isDay } from '../base/time.ts';
import { Count, decodeJson, jsonCodec, readJson } from '../format/json.ts';
import { type Format, versioned } from '../format/versions.ts';
import { isCellValue, MAX_RESULT_TILE } from '../rules/board.ts';
import { MAX_GAME_SIDE, MIN_GAME_SIDE } from './history.ts';

const Side = v.pipe(Count, v.minValue(MIN_GAME_SIDE), v.maxValue(MAX_GAME_SIDE));
const Tile = v.pipe(Count, v.maxValue(MAX_RESULT_TILE), v.check(isCellValue));
/** Milliseconds since 1970, within what a `Date` can hold. */
const Time = v.pipe(Count, v.maxValue(8.64e15));

/** docs/formats.md describes the fields. */
const FIELDS_1 = {
  version: Count,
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
  /** It has a version of its own, and is checked where it is used. */
  review: v.optional(v.unknown()),
  moves: v.pipe(v.string(), v.regex(/^[LRUD]*$/)),
};
const ADDED_IN_2 = {
  spawns: v.optional(v.string()),
  times: v.optional(v.string()),
  imported: v.optional(v.boolean()),
  daily: v.optional(v.pipe(v.string(), v.check(isDay))),
};
const RecordSchema = v.object({ ...FIELDS_1, ...ADDED_IN_2 });

/** A game as it is stored and exported: its set-up and its moves. The boards follow from those. */
export type GameRecord = v.InferOutput<typeof RecordSchema>;

/** The part of a record that grows with every move. */
export type Stretch = Pick<GameRecord, 'moves' | 'spawns' | 'times'>;

export const RECORD: Format<GameRecord, unknown> = versioned(jsonCodec(RecordSchema), [
  // In version 1 the added names meant nothing, and nothing has checked what they hold.
  (stored) => ({ ...omit(decodeJson(v.object(FIELDS_1), stored), ADDED_IN_2), version: 2 }),
]);

/** A copy without the fields that `fields` has. */
export function omit<Value extends object>(value: Value, fields: object): Value {
  return Object.fromEntries(
    Object.entries(value).filter(([field]) => !Object.hasOwn(fields, field)),
  ) as Value;
}

export function parseRecord(value: unknown): GameRecord {
  return readJson(RECORD, value);
}

/** Of an id that follows from a game's content. */
export const COPY_PREFIX = 'copy-';

/** A replay or a link gives a copy of a game, with no id or seed to know it by. A branch of one is no copy. */
export function isCopy({ id, imported }: Pick<GameRecord, 'id' | 'imported'>): boolean {
  return !!imported && id.startsWith(COPY_PREFIX);
}

/** A copy arrives as assisted, since nobody knows who played it or how, until the player says that they did. */
export function isOwnCopy(record: Pick<GameRecord, 'id' | 'imported' | 'assisted'>): boolean {
  return isCopy(record) && !record.assisted;
}
