import type { Board } from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';

/** The expected remaining score of each legal move, that move's own merges included. */
export type MoveValues = Partial<Record<Direction, number>>;

/** What each legal move leads to. */
export interface Outlook {
  readonly values: MoveValues;
  /** Of making the tile above the largest. Absent where they are not known. */
  readonly chances?: MoveValues;
}

/** One iteration of iterative deepening. */
export interface Iteration extends Outlook {
  /** About how many times the cost so far it takes to finish the next iteration. */
  readonly growth: number;
  /** The share of its budget that the board deserves, if not all. */
  readonly urgency?: number;
}

/** Says whether a search has passed its deadline. It is asked many times a millisecond. */
export type IsLate = () => boolean;

export const NEVER_LATE: IsLate = () => false;

/** A search with some judge of boards at its leaves. A depth is the number of new tiles to look ahead. */
export interface Evaluator {
  /** How many afterstates it has valued so far. */
  readonly nodes: number;
  atDepth(board: Board, depth: number): Outlook;
  /**
   * Looks one new tile further ahead each time, and ends when that would tell no more. The first iteration always
   * finishes; any other is abandoned once it is late.
   */
  iterations(board: Board, isLate: IsLate): Iterable<Iteration>;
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
