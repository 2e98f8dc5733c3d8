import * as v from 'valibot';
import { isDay } from '../base/days.ts';
import { Count, jsonCodec } from '../format/json.ts';
import { type Format, firstVersion, UnreadableError } from '../format/versions.ts';
import { isCellValue } from '../rules/board.ts';
import { DIRECTIONS } from '../rules/direction.ts';
import { canMove } from '../rules/move.ts';
import { type Drill, type DrillRecord, toDrill } from './drill.ts';

const SIDE = 4;
/** A review weighs no move on a board with a larger tile. */
const LARGEST_TILE = 8192;

const Day = v.pipe(v.string(), v.check(isDay));
const Tile = v.pipe(v.number(), v.check(isCellValue), v.maxValue(LARGEST_TILE));

const RECORD = jsonCodec<DrillRecord>(
  v.object({
    board: v.pipe(v.array(v.pipe(v.array(Tile), v.length(SIDE))), v.length(SIDE)),
    player: v.looseObject({
      corner: v.looseObject({ right: v.boolean(), bottom: v.boolean(), alongColumn: v.boolean() }),
      level: v.looseObject({ depth: v.picklist([1, 2, 3, 4]), slips: v.pipe(Count, v.maxValue(1000)) }),
    }),
    played: v.picklist(DIRECTIONS),
    addedOn: Day,
    answers: v.record(Day, v.boolean()),
    removed: v.boolean(),
  }),
);

export const DRILL: Format<Drill, unknown> = firstVersion<Drill, unknown>({
  decode(stored) {
    const { version: _version, ...record }: DrillRecord & { version?: number } = RECORD.decode(stored);
    if (!canMove(record.board, record.played))
      throw new UnreadableError('damaged', 'its move is impossible on its board');
    return toDrill(record);
  },
  encode: ({ key: _key, due: _due, ...record }) => record,
});
