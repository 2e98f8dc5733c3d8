import type { Board } from '../../rules/board.ts';
import type { MoveLimit, Solution } from '../../solver/options.ts';
import type { Solve } from '../engine/client.ts';

/** A short path is easier to follow, which is worth about a tenth of a second. */
const SHORTENING_WORK = 3e8;

export type TilePath = Pick<Solution, 'maxTile' | 'path'>;

export function beats(a: TilePath, b: TilePath): boolean {
  return a.maxTile === b.maxTile ? a.path.length < b.path.length : a.maxTile > b.maxTile;
}

/** The same solution, by a shorter path if a fixed amount of work finds one. */
export async function withShortPath(
  solve: Solve,
  { board, moves }: { board: Board; moves: MoveLimit },
  solution: Solution,
  signal: AbortSignal,
): Promise<Solution> {
  if (signal.aborted || solution.path.length < 2) return solution;
  const options = { moves, target: solution.maxTile, shortest: true, work: SHORTENING_WORK };
  const short = await solve(board, options, signal);
  return beats(short, solution) ? { ...solution, path: short.path } : solution;
}
