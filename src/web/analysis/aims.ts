import { forecastOdds } from '../../odds/forecast.ts';
import { LEAST_TARGET } from '../../odds/limits.ts';
import { hasEndgames, isSolvedWhole } from '../../odds/question.ts';
import { type Board, cellsOf, largestTile, sizeOf } from '../../rules/board.ts';
import type { Aim } from './link.ts';

function tilesBetween(least: number, most: number): number[] {
  return Array.from({ length: Math.log2(most / least) + 1 }, (_, doublings) => least * 2 ** doublings);
}

/** What exact odds can be asked about on a board. None, if its size has no odds. */
export function aimsFor(board: Board): Aim[] {
  const size = sizeOf(board);
  const next = Math.max(2 * largestTile(board), LEAST_TARGET);
  if (hasEndgames(size)) return tilesBetween(LEAST_TARGET, next);
  if (!isSolvedWhole(size)) return [];
  const largestOfAGame = 2 ** (size.rows * size.columns + 1);
  return ['score', ...tilesBetween(next, Math.max(next, largestOfAGame))];
}

/** In an endgame, the largest tile on the board whose twin is quick to solve for, or failing that, possible. */
export function usualTarget(board: Board): number {
  const tiles = [...new Set(cellsOf(board))].filter((tile) => tile >= LEAST_TARGET).sort((a, b) => b - a);
  // A target that is settled without work is made by this move, or cannot be made at all.
  const open = tiles.flatMap((tile) => {
    const forecast = forecastOdds(board, tile);
    return forecast.possible && forecast.afterstates > 0 ? [{ tile, cost: forecast.cost }] : [];
  });
  return (open.find(({ cost }) => cost === 'instant') ?? open.at(-1))?.tile ?? tiles.at(-1) ?? LEAST_TARGET;
}
