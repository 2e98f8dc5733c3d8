import type { Control } from '../base/time-slices.ts';
import { forecastOdds } from '../odds/forecast.ts';
import { LARGE_TABLE_AFTERSTATES, OddsError } from '../odds/limits.ts';
import type { Odds, OddsOptions } from '../odds/odds.ts';
import { hasEndgames, isSolvedWhole } from '../odds/question.ts';
import { type Board, cellsOf, sizeOf } from '../rules/board.ts';
import type { Coach, Hint } from './coach.ts';
import { rankMoves } from './evaluator.ts';

/** The exact odds of a valid board as a hint. It rejects as `Odds.values` does. */
export async function exactHint(odds: Odds, board: Board, options: OddsOptions = {}): Promise<Hint> {
  const { target } = options;
  const values = await odds.values(board, options);
  const hint = { best: rankMoves(values)[0] ?? null, values, estimate: false };
  if (target === undefined) return hint;
  if (!hasEndgames(sizeOf(board))) return { ...hint, target };
  return { ...hint, target, kept: cellsOf(board).filter((tile) => tile >= target).length };
}

/** For a board that no table holds. It takes about as long, and as much memory, as the table of 2×4. */
const MOST_AFTERSTATES = 3_000_000;

/** The hint for a person at play: exact if that takes a few seconds at most. It never builds a large table. */
export async function playerHint(
  coach: Coach,
  board: Board,
  ms: number,
  control: Control = {},
): Promise<Hint> {
  if (await isWithinReach(coach.odds, board)) {
    try {
      return await exactHint(coach.odds, board, {
        ...control,
        buildTable: false,
        mostAfterstates: MOST_AFTERSTATES,
      });
    } catch (error) {
      if (!(error instanceof OddsError)) throw error;
    }
  }
  return coach.hint(board, ms);
}

async function isWithinReach(odds: Odds, board: Board): Promise<boolean> {
  if (!isSolvedWhole(sizeOf(board))) return false;
  const forecast = await odds.forecast(board);
  if (!forecast.possible || forecast.cost === 'table') return false;
  // A large table that is built already saves most of the work that is forecast.
  const unaided = forecastOdds(board);
  return forecast.afterstates <= LARGE_TABLE_AFTERSTATES || (unaided.possible && unaided.cost === 'table');
}
