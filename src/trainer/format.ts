import * as v from 'valibot';
import { MAX_SEED } from '../base/random.ts';
import {
  checkMeasure,
  GameBoard,
  Move,
  oneOf,
  StoredCorner,
  StoredMeasure,
  Target,
} from '../drills/format.ts';
import { Count, decodeJson } from '../format/json.ts';
import { type Format, UnreadableError, versioned } from '../format/versions.ts';
import { canMove } from '../rules/move.ts';
import { RUN_RESULTS, type Run, replayOf } from './run.ts';

const Name = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const Share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Positive = v.pipe(Count, v.minValue(1));
/** The last that a date can hold. */
const Time = v.pipe(Count, v.maxValue(8.64e15));

const RECORD: v.GenericSchema<unknown, Run> = v.object({
  key: Name,
  // Any name will do, so that a run of a later release's formation is kept.
  formation: v.optional(Name),
  corner: v.optional(StoredCorner),
  start: GameBoard,
  measure: StoredMeasure,
  target: Target,
  moveLimit: v.optional(Positive),
  seed: v.pipe(Count, v.maxValue(MAX_SEED)),
  moves: v.pipe(v.string(), v.regex(/^[LRUD]*$/)),
  accuracy: Share,
  estimate: v.boolean(),
  mistakes: v.array(v.object({ number: Positive, played: Move, better: Move, share: Share })),
  stopped: v.boolean(),
  result: v.nullable(oneOf(RUN_RESULTS)),
  startedAt: Time,
  updatedAt: Time,
});

export const RUN: Format<Run, unknown> = versioned<Run, unknown>({
  decode(stored) {
    const { version: _version, ...run }: Run & { version?: number } = decodeJson(RECORD, stored);
    checkMeasure(run.start, run.measure);
    const replay = replayOf(run);
    const next = run.moves.length + 1;
    const arePossible = run.mistakes.every(
      ({ number, played }) => number <= next && canMove(replay.seek(number - 1).board, played),
    );
    if (!arePossible || (run.stopped && (run.result || run.mistakes.at(-1)?.number !== next)))
      throw new UnreadableError('damaged', 'its mistakes do not fit its moves');
    return run;
  },
  encode: (run) => run,
});
