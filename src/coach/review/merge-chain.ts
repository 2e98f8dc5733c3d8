import type { Board } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { applyMove } from '../../rules/move.ts';

/** A run of moves, each of which merges a larger tile than the last. New tiles are left aside. */
export interface Chain {
  /** What the last move makes, or 0 if there is no chain. */
  readonly tile: number;
  readonly moves: number;
}

/** The chain that gets furthest from this move on, which must make more than `least`. */
export function chainFrom(board: Board, direction: Direction, least = 0): Chain {
  const { board: next, merges } = applyMove(board, direction);
  const tile = Math.max(0, ...merges.map((merge) => merge.tile));
  if (tile <= least) return { tile: 0, moves: 0 };
  const rest = longestChain(next, tile);
  return { tile: Math.max(tile, rest.tile), moves: rest.moves + 1 };
}

export function longestChain(board: Board, least = 0): Chain {
  return DIRECTIONS.map((direction) => chainFrom(board, direction, least)).reduce((best, chain) =>
    chain.tile > best.tile ? chain : best,
  );
}
