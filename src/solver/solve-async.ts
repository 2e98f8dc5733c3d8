import type { Board } from '../rules/board.ts';
import type { AsyncSolveOptions, Solution } from './options.ts';
import { solveOn } from './solve.ts';
import { webThreads } from './threads/web-host.ts';

/** As `solve`, without blocking the caller: with progress, an abort signal and every core. */
export function solveAsync(board: Board, options?: AsyncSolveOptions): Promise<Solution> {
  return solveOn(webThreads, board, options);
}
