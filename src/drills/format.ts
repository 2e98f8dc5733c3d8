import * as v from 'valibot';
import { isDay } from '../base/time.ts';
import { FORMATIONS, LARGEST_DRILL_TILE } from '../coach/review/player-model.ts';
import { Count, jsonCodec } from '../format/json.ts';
import { type Format, UnreadableError, versioned } from '../format/versions.ts';
import { isCellValue } from '../rules/board.ts';
import { DIRECTIONS } from '../rules/direction.ts';
import { canMove } from '../rules/move.ts';
import { type Drill, type DrillRecord, toDrill } from './drill.ts';

const SIDE = 4;

const Day = v.pipe(v.string(), v.check(isDay));
const Tile = v.pipe(v.number(), v.check(isCellValue), v.maxValue(LARGEST_DRILL_TILE));

// Valibot has `length` and `picklist`, but each of its functions that is used anywhere weighs on the first screen.
function sideOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.array(item),
    v.check((items) => items.length === SIDE),
  );
}

function oneOf<Option extends string | number>(options: readonly Option[]): v.GenericSchema<unknown, Option> {
  return v.union(options.map((option) => v.literal(option)));
}

const RECORD = jsonCodec<DrillRecord>(
  v.object({
    board: sideOf(sideOf(Tile)),
    player: v.object({
      corner: v.object({ right: v.boolean(), bottom: v.boolean(), alongColumn: v.boolean() }),
      level: v.object({
        formation: oneOf(FORMATIONS),
        depth: oneOf([1, 2, 3, 4] as const),
        slips: v.pipe(Count, v.maxValue(1000)),
      }),
    }),
    played: oneOf(DIRECTIONS),
    addedOn: Day,
    answers: v.record(Day, v.boolean()),
    removed: v.boolean(),
  }),
);

export const DRILL: Format<Drill, unknown> = versioned<Drill, unknown>({
  decode(stored) {
    const { version: _version, ...record }: DrillRecord & { version?: number } = RECORD.decode(stored);
    if (!canMove(record.board, record.played))
      throw new UnreadableError('damaged', 'its move is impossible on its board');
    return toDrill(record);
  },
  encode: ({ key: _key, due: _due, ...record }) => record,
});
