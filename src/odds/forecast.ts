/** Whether exact odds exist and what they cost, without solving anything. It needs no kernel and no storage. */
import type { Board } from '../rules/board.ts';
import { INSTANT_AFTERSTATES, LARGE_TABLE_AFTERSTATES, OddsError, type OddsRefusal } from './limits.ts';
import { isSolvedWhole, pose, type Subgame, sizeOfSubgame, wholeGame } from './question.ts';

/**
 * - `instant`: under about half a second.
 * - `seconds`: the table of 2×4, a large endgame, or a board that no table holds. At worst about half a minute.
 * - `table`: a large table of 3×3 has to be built first. Ask the player.
 */
export type Cost = 'instant' | 'seconds' | 'table';

export type Forecast =
  | {
      readonly possible: true;
      readonly cost: Cost;
      /** How many there are to solve, at some millions a second. Mostly within a factor of three, or too high. */
      readonly afterstates: number;
    }
  | { readonly possible: false; readonly reason: OddsRefusal; readonly message: string };

export const NO_WORK: Forecast = { possible: true, cost: 'instant', afterstates: 0 };

/** For a valid board and target, supposing that nothing has been solved yet. `Odds.forecast` knows what has. */
export function forecastOdds(board: Board, target?: number): Forecast {
  try {
    const { subgame } = pose(board, target);
    return subgame ? forecastSubgame(subgame) : NO_WORK;
  } catch (error) {
    if (!(error instanceof OddsError)) throw error;
    return { possible: false, reason: error.reason, message: error.message };
  }
}

function forecastSubgame(subgame: Subgame): Forecast {
  const whole = enclosingGame(subgame);
  const afterstates = sizeOfSubgame(whole ?? subgame);
  const cost = whole && isLarge(whole) ? 'table' : afterstates > INSTANT_AFTERSTATES ? 'seconds' : 'instant';
  return { possible: true, cost, afterstates };
}

export function isLarge(whole: Subgame): boolean {
  return sizeOfSubgame(whole) > LARGE_TABLE_AFTERSTATES;
}

/** The whole game that a subgame is part of, if its table is worth building: a late position is solved by itself. */
export function enclosingGame(subgame: Subgame): Subgame | undefined {
  const { variant, roots } = subgame;
  if (!isSolvedWhole(variant) || sizeOfSubgame(subgame) <= INSTANT_AFTERSTATES) return undefined;
  const whole = wholeGame(variant, variant.target);
  return whole?.variant.name === variant.name && roots[0]!.sum <= whole.lastSum ? whole : undefined;
}
