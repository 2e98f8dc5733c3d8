import type { Board } from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';

/** The expected remaining score of each legal move, that move's own merges included. */
export type MoveValues = Partial<Record<Direction, number>>;

/** One round of a search that goes ever deeper. */
export interface Round {
  readonly values: MoveValues;
  /** About how many times the cost so far it takes to finish the next round. */
  readonly growth: number;
  /** Whether the search saw every line to the end of the game. */
  readonly exact?: boolean;
}

/** A search is given boards only, never a game or its seed. */
export interface Search {
  readonly nodes: number;
  /** Looks one new tile further ahead in each round, and ends when that would tell no more. */
  rounds(board: Board): Iterable<Round>;
}

/** The legal moves, the best first. */
export function rankMoves(values: MoveValues): Direction[] {
  return DIRECTIONS.filter((direction) => direction in values).sort((a, b) => values[b]! - values[a]!);
}

/** The share of the best move's value that a move gives up, from 0 to 1. */
export function shortfall(values: MoveValues, direction: Direction): number {
  const best = Math.max(...Object.values(values));
  return best > 0 ? 1 - values[direction]! / best : 0;
}

/** The last round that is likely to fit in the budget. `meter` counts in the budget's unit: time or nodes. */
export function searchWithin(search: Search, board: Board, budget: number, meter: () => number): Round {
  const start = meter();
  let last: Round | undefined;
  for (last of search.rounds(board)) if ((meter() - start) * last.growth >= budget) break;
  return last!;
}
