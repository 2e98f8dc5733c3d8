import { type Board, type Cell, largestTile } from './board.ts';
import type { MoveResult } from './move.ts';

/** For the start and after each move, the cells whose tiles end up in the largest tile of the last board. */
export function traceWinner(start: Board, steps: readonly MoveResult[]): Cell[][] {
  const end = steps.at(-1)?.board ?? start;
  const winner = largestTile(end);
  const row = end.findIndex((tiles) => tiles.includes(winner));
  const trace: Cell[][] = [winner === 0 ? [] : [{ row, column: end[row]!.indexOf(winner) }]];
  const nameOf = (cell: Cell): string => `${cell.row},${cell.column}`;
  for (const { slides } of steps.toReversed()) {
    const later = new Set(trace.at(-1)!.map(nameOf));
    trace.push(slides.filter(({ to }) => later.has(nameOf(to))).map(({ from }) => from));
  }
  return trace.reverse();
}
