/** What serves each size of board. Plain data, since the browser's first screen reads it. */
import { type Board, largestTile, type Size, sizeOf } from '../rules/board.ts';

export type NetworkName = '4x4' | '3x4' | '3x3' | '2x4';
export type EvaluatorName = NetworkName | 'exhaustive' | 'general';

/** An evaluator, and the boards that it serves. A limit that is left out holds for any board. */
export interface Coverage extends Partial<Size> {
  readonly mostCells?: number;
  readonly largestTile?: number;
  readonly evaluator: EvaluatorName;
  readonly quality: 'exact' | 'learnt' | 'rough';
}

/** These serve a review's play-outs as well as hints. As a list of their own, they are all that a screen has to bundle. */
const PLAYED_OUT: readonly (Coverage & Size)[] = [
  { rows: 4, columns: 4, evaluator: '4x4', quality: 'learnt' },
];

/** The first that fits a board serves it. */
const HINTS_ONLY: readonly Coverage[] = [
  // No game gets past these tiles, so the networks know no larger ones.
  { rows: 3, columns: 3, largestTile: 1024, evaluator: '3x3', quality: 'learnt' },
  { rows: 3, columns: 4, largestTile: 8192, evaluator: '3x4', quality: 'learnt' },
  { rows: 2, columns: 4, largestTile: 512, evaluator: '2x4', quality: 'learnt' },
  // Up to 2×3, a whole game has some twenty thousand positions.
  { mostCells: 6, evaluator: 'exhaustive', quality: 'exact' },
  { evaluator: 'general', quality: 'rough' },
];

export function coverageOf(board: Board): Coverage {
  const size = sizeOf(board);
  // A network serves its size either way round.
  const [rows, columns] = [Math.min(size.rows, size.columns), Math.max(size.rows, size.columns)];
  const fits = (entry: Coverage): boolean =>
    (entry.rows ?? rows) === rows &&
    (entry.columns ?? columns) === columns &&
    (entry.mostCells === undefined || rows * columns <= entry.mostCells) &&
    (entry.largestTile === undefined || largestTile(board) <= entry.largestTile);
  return PLAYED_OUT.find(fits) ?? HINTS_ONLY.find(fits)!;
}

/** The network of the model player, on a size that has one. Warnings and drills need it. */
export function playOutCoverageOf(size: Size): Coverage | undefined {
  return PLAYED_OUT.find((entry) => entry.rows === size.rows && entry.columns === size.columns);
}

/** Whether an estimate on this size is near what the coach goes on to score. Elsewhere only its order means much. */
export function estimatesPoints({ rows, columns }: Size): boolean {
  return rows === 4 && columns === 4;
}

/** Whether a screen should offer a review of a game with so many moves. */
export function isReviewable({ rows, columns }: Size, moves: number): boolean {
  return moves > 0 && Math.max(rows, columns) <= 4;
}

/** For messages. */
export const REVIEWABLE_SIZES = '2×2 to 4×4';
