import { type Board, cellsOf, sizeOf } from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';
import { applyMove, type MoveResult, NO_MOVE, slideCells } from '../rules/move.ts';
import type { Puzzle } from './puzzle.ts';

/** What a player who looks one move ahead might go for. */
const APPETITES: readonly ((result: MoveResult) => number)[] = [
  ({ score }) => score,
  ({ merges }) => merges.length,
  ({ merges }) => Math.max(0, ...merges.map(({ tile }) => tile)),
];

/**
 * The paths of exactly par moves that make the target, up to `most` of them. Both moves on an axis make the
 * same tiles, so the two ways to finish count as one.
 */
export function findSolutions({ board, target, moves }: Puzzle, most: number): string[] {
  const size = sizeOf(board);
  const solutions: string[] = [];
  const search = (cells: readonly number[], path: string): void => {
    const left = moves - path.length;
    const floor = target / 2 ** left;
    let useful = 0;
    for (const tile of cells) if (tile >= floor) useful += tile;
    if (useful < target || solutions.length >= most) return;
    if (left === 0) solutions.push(path);
    for (const direction of left > 1 ? DIRECTIONS : left === 1 ? (['L', 'U'] as const) : []) {
      const next = [...cells];
      if (slideCells(next, size, direction) !== NO_MOVE) search(next, path + direction);
    }
  };
  search(cellsOf(board), '');
  return solutions;
}

/** Whether a greedy player could follow the path: one who has any of the appetites, and luck in every tie. */
export function isGreedy(board: Board, path: string): boolean {
  let appetites = APPETITES;
  let position = board;
  for (const letter of path) {
    const before = position;
    const results = DIRECTIONS.map((direction) => applyMove(before, direction));
    const taken = results[DIRECTIONS.indexOf(letter as Direction)]!;
    appetites = appetites.filter((appetite) => results.every((other) => appetite(other) <= appetite(taken)));
    position = taken.board;
  }
  return appetites.length > 0;
}

/** How often a path changes between the rows and the columns. */
export function countAxisChanges(path: string): number {
  return path.match(/[LR]+|[UD]+/g)!.length - 1;
}
