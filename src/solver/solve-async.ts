import { webThreads } from '../base/web-threads.ts';
import type { Board } from '../rules/board.ts';
import type { AsyncSolveOptions, Solution } from './options.ts';
import { solveOn } from './solve.ts';
import type { SolverThreads } from './threads/pool.ts';

const threads: SolverThreads = /* @__PURE__ */ webThreads(
  () => new Worker(new URL('./threads/web-thread.js', import.meta.url), { type: 'module' }),
);

/** As `solve`, without blocking the caller: with progress, an abort signal and every core. */
export function solveAsync(board: Board, options?: AsyncSolveOptions): Promise<Solution> {
  return solveOn(threads, board, options);
}
