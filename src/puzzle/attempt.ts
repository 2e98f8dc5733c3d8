import * as v from 'valibot';
import { Count, jsonCodec } from '../format/json.ts';
import { type Format, UnreadableError, versioned } from '../format/versions.ts';
import { type Board, largestTile } from '../rules/board.ts';
import { applyPath, parsePath } from '../rules/path.ts';
import { makePuzzleCode, type Puzzle, parsePuzzleCode } from './puzzle.ts';

const DAY_MS = 86_400_000;

const AttemptSchema = v.object({
  version: v.literal(1),
  /** What was attempted: `lesson/NAME`, `strategy/NAME`, `daily/DATE`, `LEVEL/CODE` or `shared/CODE`. */
  key: v.pipe(v.string(), v.regex(/^[a-z]+\/[\w-]{1,1500}$/)),
  code: v.string(),
  path: v.pipe(v.string(), v.regex(/^[LRUD]*$/)),
  /** How often moves were taken back, by undo or restart. */
  retries: Count,
  hints: Count,
  solved: v.boolean(),
  updatedAt: Count,
});

/** A player's progress on one puzzle, as it is stored and exported. */
export type Attempt = v.InferOutput<typeof AttemptSchema>;

function checkPath(attempt: Attempt): Attempt {
  if (attempt.path.length <= parsePuzzleCode(attempt.code).moves) return attempt;
  throw new UnreadableError('damaged', 'it has too many moves');
}

export const ATTEMPT: Format<Attempt, unknown> = versioned(
  jsonCodec(v.pipe(AttemptSchema, v.transform(checkPath))),
);

export function newAttempt(key: string, puzzle: Puzzle, now: number): Attempt {
  return {
    version: 1,
    key,
    code: makePuzzleCode(puzzle),
    path: '',
    retries: 0,
    hints: 0,
    solved: false,
    updatedAt: now,
  };
}

/** Joins two tabs' or devices' progress on a puzzle: the first solve stands, and until then the later path. */
export function mergeAttempts(stored: Attempt | undefined, arriving: Attempt): Attempt {
  if (stored?.solved) return stored;
  if (!stored || arriving.solved) return arriving;
  const later = arriving.updatedAt >= stored.updatedAt ? arriving : stored;

  return {
    ...later,
    retries: Math.max(stored.retries, arriving.retries),
    hints: Math.max(stored.hints, arriving.hints),
  };
}

export function boardAfter({ board }: Puzzle, path: string): Board {
  return applyPath(board, parsePath(path)).at(-1)?.board ?? board;
}

export function isSolution(puzzle: Puzzle, path: string): boolean {
  return largestTile(boardAfter(puzzle, path)) >= puzzle.target;
}

/** The days in a row with the daily puzzle solved. Today's counts once it is, and does not break it before. */
export function streakOf(isSolvedOn: (day: string) => boolean, today: string): number {
  const daysAgo = (count: number): string =>
    new Date(Date.parse(today) - count * DAY_MS).toISOString().slice(0, 10);
  let earlier = 0;
  while (isSolvedOn(daysAgo(earlier + 1))) earlier++;
  return earlier + Number(isSolvedOn(today));
}
