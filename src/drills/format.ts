import * as v from 'valibot';
import { isDay } from '../base/time.ts';
import { isReviewable, networkFor } from '../coach/registry.ts';
import { BY_NETWORK, FORMATIONS } from '../coach/review/player-model.ts';
import { Count, decodeJson } from '../format/json.ts';
import { type Format, UnreadableError, versioned } from '../format/versions.ts';
import { isGameSize } from '../game/history.ts';
import { LEAST_TARGET } from '../odds/limits.ts';
import { type Board, isCellValue, MAX_RESULT_TILE, sizeOf } from '../rules/board.ts';
import { DIRECTIONS } from '../rules/direction.ts';
import { canMove } from '../rules/move.ts';
import { type Drill, type DrillRecord, toDrill } from './drill.ts';
import type { Measure } from './exercise.ts';

// Valibot has `picklist` and `variant`, but each of its functions that is used anywhere weighs on the first screen.
export function oneOf<Option extends string | number>(
  options: readonly Option[],
): v.GenericSchema<unknown, Option> {
  return v.union(options.map((option) => v.literal(option)));
}

const Day = v.pipe(v.string(), v.check(isDay));
const Tile = v.pipe(v.number(), v.check(isCellValue), v.maxValue(MAX_RESULT_TILE));
export const Target = v.pipe(Tile, v.minValue(LEAST_TARGET));
export const Move = oneOf(DIRECTIONS);

export const GameBoard: v.GenericSchema<unknown, Board> = v.pipe(
  v.array(v.array(Tile)),
  v.check((rows) => rows.length > 0 && rows.every(({ length }) => length === rows[0]!.length)),
  v.check((rows) => isGameSize(sizeOf(rows))),
);

export const StoredCorner = v.object({ right: v.boolean(), bottom: v.boolean(), alongColumn: v.boolean() });

const Player = v.object({
  corner: StoredCorner,
  level: v.object({
    formation: oneOf(FORMATIONS),
    depth: oneOf([1, 2, 3, 4] as const),
    slips: v.pipe(Count, v.maxValue(1000)),
  }),
});

export const StoredMeasure: v.GenericSchema<unknown, Measure> = v.union([
  v.object({ kind: v.literal('exact'), target: v.optional(Target) }),
  v.object({ kind: v.literal('coach'), target: v.optional(Target) }),
  v.object({ kind: v.literal('player'), player: Player }),
  v.object({ kind: v.literal('survival') }),
]);

/** Throws an `UnreadableError` unless the measure can value the board's moves. */
export function checkMeasure(board: Board, measure: Measure): void {
  if (!suits(board, measure)) throw new UnreadableError('damaged', 'its measure does not suit its board');
}

function suits(board: Board, measure: Measure): boolean {
  const size = sizeOf(board);
  if (measure.kind === 'exact' || measure.kind === 'coach') return true;
  if (!isReviewable(size, 1)) return false;
  if (measure.kind === 'survival') return true;
  const { corner, level } = measure.player;
  // The model player builds along a long side.
  const isAlongLongSide = corner.alongColumn ? size.rows >= size.columns : size.columns >= size.rows;
  return isAlongLongSide && (level.depth < BY_NETWORK || networkFor(size) !== undefined);
}

const FIELDS = {
  board: GameBoard,
  played: Move,
  addedOn: Day,
  answers: v.record(Day, v.boolean()),
  removed: v.boolean(),
};
const RECORD_1 = v.object({ ...FIELDS, player: Player });
const RECORD_2 = v.object({ ...FIELDS, measure: StoredMeasure });

function open({ version: _version, ...record }: DrillRecord & { version?: number }): Drill {
  if (!canMove(record.board, record.played))
    throw new UnreadableError('damaged', 'its move is impossible on its board');
  checkMeasure(record.board, record.measure);
  return toDrill(record);
}

export const DRILL: Format<Drill, unknown> = versioned<Drill, unknown>(
  {
    decode: (stored) => open(decodeJson(RECORD_2, stored)),
    encode: ({ key: _key, due: _due, ...record }) => record,
  },
  [
    (stored) => {
      const { player, ...record } = decodeJson(RECORD_1, stored);
      return open({ ...record, measure: { kind: 'player', player } });
    },
  ],
);
