import * as v from 'valibot';
import { MAX_SEED } from '../base/random.ts';
import { Count, jsonCodec, readJson } from '../format/json.ts';
import { type Format, firstVersion } from '../format/versions.ts';
import { isCellValue, MAX_RESULT_TILE } from '../rules/board.ts';
import { MAX_GAME_SIDE, MIN_GAME_SIDE } from './history.ts';

const Side = v.pipe(Count, v.minValue(MIN_GAME_SIDE), v.maxValue(MAX_GAME_SIDE));
const Tile = v.pipe(Count, v.maxValue(MAX_RESULT_TILE), v.check(isCellValue));
/** Milliseconds since 1970, within what a `Date` can hold. */
const Time = v.pipe(Count, v.maxValue(8.64e15));

/** docs/formats.md describes the fields. */
const RecordSchema = v.object({
  version: v.literal(1),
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
  moves: v.pipe(v.string(), v.regex(/^[LRUD]*$/)),
});

/** A game as it is stored, exported and shared: its set-up and its moves. The boards follow from those. */
export type GameRecord = v.InferOutput<typeof RecordSchema>;

export const RECORD: Format<GameRecord, unknown> = firstVersion(jsonCodec(RecordSchema));

export function parseRecord(value: unknown): GameRecord {
  return readJson(RECORD, value);
}
