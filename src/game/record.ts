import * as v from 'valibot';
import { MAX_SEED } from '../base/random.ts';
import { Count, jsonCodec, readJson } from '../format/json.ts';
import { type Format, firstVersion } from '../format/versions.ts';
import { isCellValue, MAX_RESULT_TILE } from '../rules/board.ts';
import { type GameSetup, MAX_GAME_SIDE, MIN_GAME_SIDE } from './history.ts';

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

/** A board that was dealt and never touched is no game. */
export function isBlank({ moves, start }: Pick<GameRecord, 'moves' | 'start'>): boolean {
  return moves === '' && !start;
}

export function sameSetup(a: GameSetup, b: GameSetup): boolean {
  const text = ({ rows, columns, seed, start }: GameSetup): string =>
    JSON.stringify([rows, columns, seed, start]);
  return text(a) === text(b);
}

/** How a record that arrives relates to a stored one of the same game. */
export function compareRecords(stored: GameRecord, arriving: GameRecord): 'known' | 'continues' | 'differs' {
  if (!sameSetup(stored, arriving)) return 'differs';
  const [hasNothingNew, losesNothing] = [covers(stored, arriving), covers(arriving, stored)];
  if (!losesNothing) return hasNothingNew ? 'known' : 'differs';
  const isAhead = arriving.updatedAt >= stored.updatedAt && played(arriving).length > played(stored).length;
  return isAhead || !hasNothingNew ? 'continues' : 'known';
}

function played({ moves, undone }: GameRecord): string {
  return moves.slice(0, moves.length - undone);
}

/** Whether `record` has every move of `other`, but for undone ones that the player has since replaced. */
function covers(record: GameRecord, other: GameRecord): boolean {
  const hasPlayedOn = record.updatedAt > other.updatedAt && played(record).length > played(other).length;
  return record.moves.startsWith(hasPlayedOn ? played(other) : other.moves);
}
