// The coach's values of every move of a game: exact on a board that is solved whole, and otherwise estimates.
import { type Control, TimeSlices } from '../../base/time-slices.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { OddsError } from '../../odds/limits.ts';
import { isSolvedWhole } from '../../odds/question.ts';
import { type Board, emptyCells } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import type { Coach } from '../coach.ts';
import { type MoveValues, type Outlook, rankMoves, shortfall } from '../evaluator.ts';

const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder', 'forced'] as const;
export type Grade = (typeof GRADES)[number];

/** The least loss that earns each grade, the gravest first: a share of the final score to expect. */
const THRESHOLDS: readonly (readonly [Grade, number])[] = [
  ['blunder', 0.15],
  ['mistake', 0.05],
  ['inaccuracy', 0.02],
  ['good', 0.0005],
];

/** With more empty cells than this no new tile can do sudden harm, and the coach need not look ahead. */
const CROWDED = 2;
const SECOND_LOOK = { moves: 400, depth: 3 };

export interface ReviewedMove {
  /** Counted from 1. */
  readonly number: number;
  readonly played: Direction;
  readonly best: Direction;
  /** For each legal move, the points to come with the coach's play. */
  readonly values: MoveValues;
  readonly grade: Grade;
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

export interface Valuation {
  readonly moves: readonly ReviewedMove[];
  /** For each move: the coach's chance of the next big tile before it, or 0 where the coach is unsure. */
  readonly chances: readonly number[];
  /** Only if the values are exact. */
  readonly balance?: Balance;
  /** Only if they would be, had their table been built. */
  readonly needsTable?: true;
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

export function isError(grade: Grade): boolean {
  return grade === 'inaccuracy' || grade === 'mistake' || grade === 'blunder';
}

export function countGrades(moves: readonly ReviewedMove[]): Record<Grade, number> {
  return Object.fromEntries(
    GRADES.map((grade) => [grade, moves.filter((move) => move.grade === grade).length]),
  ) as Record<Grade, number>;
}

export async function valueMoves(coach: Coach, history: History, control: TableControl): Promise<Valuation> {
  const { signal, buildTable, onTableProgress: onProgress } = control;
  let needsTable = false;
  if (isSolvedWhole(history)) {
    try {
      return await valueBy(history, control, async (board) => ({
        values: await coach.odds.values(board, { signal, buildTable, onProgress }),
      }));
    } catch (error) {
      // The engine turns a game down for want of a table, or if it was set up with huge tiles.
      if (!(error instanceof OddsError)) throw error;
      needsTable = error.reason === 'needs-table';
    }
  }
  const { moves, chances } = await valueBy(history, control, (board) =>
    coach.hint(board, { depth: emptyCells(board).length > CROWDED ? 0 : 1 }),
  );
  return { moves, chances, ...(needsTable && { needsTable }) };
}

/** The moves that look worst, valued again by a deep search. A first look often misjudges the strongest players. */
export async function lookDeeper(
  coach: Coach,
  history: History,
  moves: readonly ReviewedMove[],
  { signal }: Control,
): Promise<ReviewedMove[]> {
  const worst = moves
    .map(({ number, played, values }) => ({ number, played, loss: shortfall(values, played) }))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, SECOND_LOOK.moves);
  const replay = new Replay(history);
  const slices = new TimeSlices();
  const deeper: ReviewedMove[] = [];
  for (const { number, played } of worst) {
    signal?.throwIfAborted();
    const { values } = await coach.hint(replay.seek(number - 1).board, { depth: SECOND_LOOK.depth });
    deeper.push(gradeMove(replay, played, values));
    if (slices.due) await slices.pause();
  }
  return deeper;
}

/** The replay stands before the move. */
function gradeMove({ position, score }: Replay, played: Direction, values: MoveValues): ReviewedMove {
  const ranked = rankMoves(values);
  const best = values[ranked[0]!] === values[played] ? played : ranked[0]!;
  const givenUp = values[best]! - values[played]!;
  const grade = gradeOf(givenUp && givenUp / (score + values[best]!), ranked.length);
  return { number: position + 1, played, best, values, grade };
}

async function valueBy(
  history: History,
  { signal, onProgress }: Control,
  outlookOf: (board: Board) => Promise<Outlook>,
): Promise<Valuation> {
  const replay = new Replay(history).seek(0);
  const slices = new TimeSlices();
  const moves: ReviewedMove[] = [];
  const chances: number[] = [];
  const balance = { givenUp: 0, fromTiles: 0 };
  let outlook = await outlookOf(replay.board);
  for (const played of history.moves as Iterable<Direction>) {
    signal?.throwIfAborted();
    const { values } = outlook;
    const scoreBefore = replay.score;
    const move = gradeMove(replay, played, values);
    moves.push(move);
    chances.push(Math.max(0, ...Object.values(outlook.chances ?? {})));

    replay.skip();
    outlook = await outlookOf(replay.board);
    balance.givenUp += values[move.best]! - values[played]!;
    // A move's value is its score, and the mean over the tiles that may follow.
    balance.fromTiles +=
      replay.score - scoreBefore + Math.max(0, ...Object.values(outlook.values)) - values[played]!;
    if (!slices.due) continue;
    onProgress?.(replay.position / replay.length);
    await slices.pause();
  }
  return { moves, chances, balance };
}
