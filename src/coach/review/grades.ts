// Only exact values grade a move. A network recovers from nearly anything, so its grades would mislead.
import { type Control, TimeSlices } from '../../base/time-slices.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import type { Odds } from '../../odds/odds.ts';
import type { Direction } from '../../rules/direction.ts';
import { type MoveValues, rankMoves } from '../evaluator.ts';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder', 'forced'] as const;
export type Grade = (typeof GRADES)[number];

/** The least loss that earns each grade, the gravest first: a share of the final score to expect, or a chance. */
const THRESHOLDS: readonly (readonly [Grade, number])[] = [
  ['blunder', 0.15],
  ['mistake', 0.05],
  ['inaccuracy', 0.02],
  ['good', 0.0005],
];

/** A move with exact values: any move on a board that is solved whole, or one of a solved endgame. */
export interface ReviewedMove {
  /** Counted from 1. */
  readonly number: number;
  readonly played: Direction;
  readonly best: Direction;
  /** For each legal move, with best play: the points to come or, with a `goal`, the chance of making it. */
  readonly values: MoveValues;
  /**
   * Null only in an endgame: if the move shifts a kept tile, if those all but have to move, or if its loss does not
   * show where they may.
   */
  readonly grade: Grade | null;
  /** Only in an endgame: the tile to make while those that large or larger stay in place. */
  readonly goal?: number;
  /** Only in an endgame: how many tiles have to stay. */
  readonly kept?: number;
}

/** One figure after the played move, and after a better one. */
export interface Figures {
  readonly played: number;
  readonly better: number;
}

/** A finished game's score is its first board's value, less `givenUp`, plus `fromTiles`. */
export interface Balance {
  /** The points that the moves gave up against the best ones. */
  readonly givenUp: number;
  /** How many points better the new tiles were than average ones. */
  readonly fromTiles: number;
}

export interface TableControl extends Control {
  /** With false, a 3×3 game whose table is not built gets estimates. */
  readonly buildTable?: boolean | undefined;
  /** Hears how much of a table is built, while one is. */
  readonly onTableProgress?: ((share: number) => void) | undefined;
}

export function gradeOf(loss: number, choices: number): Grade {
  return choices < 2 ? 'forced' : (THRESHOLDS.find(([, least]) => loss >= least)?.[0] ?? 'best');
}

export function isError(grade: Grade | null): boolean {
  return grade === 'inaccuracy' || grade === 'mistake' || grade === 'blunder';
}

export function gradesOf(moves: readonly ReviewedMove[]): Grade[] {
  return moves.flatMap(({ grade }) => grade ?? []);
}

export function countGrades(grades: readonly Grade[]): Record<Grade, number> {
  const counts = GRADES.map((grade) => [grade, grades.filter((other) => other === grade).length]);
  return Object.fromEntries(counts);
}

export function figuresOf({
  values,
  played,
  best,
}: Pick<ReviewedMove, 'values' | 'played' | 'best'>): Figures {
  return { played: values[played]!, better: values[best]! };
}

/** The played move, unless another is worth more. */
export function bestOf(values: MoveValues, played: Direction): Direction {
  const first = rankMoves(values)[0]!;
  return values[first] === values[played] ? played : first;
}

/** Grades every move of a game on a board that is solved whole. It rejects as `Odds.values` does. */
export async function gradeExactly(
  odds: Odds,
  history: History,
  { signal, buildTable, onProgress, onTableProgress }: TableControl,
): Promise<{ moves: ReviewedMove[]; balance: Balance }> {
  const options = { signal, buildTable, onProgress: onTableProgress };
  const replay = new Replay(history).seek(0);
  const slices = new TimeSlices();
  const moves: ReviewedMove[] = [];
  const balance = { givenUp: 0, fromTiles: 0 };
  let values = await odds.values(replay.board, options);
  for (let step = replay.forward(); step; step = replay.forward()) {
    signal?.throwIfAborted();
    const played = step.direction;
    const best = bestOf(values, played);
    const givenUp = values[best]! - values[played]!;
    const finalScore = replay.score - step.score + values[best]!;
    const grade = gradeOf(givenUp && givenUp / finalScore, Object.keys(values).length);
    moves.push({ number: replay.position, played, best, values, grade });

    const next = await odds.values(step.board, options);
    balance.givenUp += givenUp;
    // A move's value is its score, and the mean over the tiles that may follow.
    balance.fromTiles += step.score + Math.max(0, ...Object.values(next)) - values[played]!;
    values = next;
    if (!slices.due) continue;
    onProgress?.(replay.position / replay.length);
    await slices.pause();
  }
  return { moves, balance };
}
