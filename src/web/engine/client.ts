import type { Board } from '../../rules/board.ts';
import type { Progress, Solution } from '../../solver/options.ts';
import type { EngineOptions } from './bounded-solve.ts';
import { connectTo } from './connect.ts';
import type { Engine } from './worker.ts';

/** Calls the worker that does all the solving, so that the page never waits for it. */
export const askEngine = connectTo<Engine>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export type Solve = typeof solveInWorker;

/** As the library's `solveAsync`: aborting gives the best so far. */
export function solveInWorker(
  board: Board,
  options: EngineOptions,
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Solution> {
  return askEngine('solve', { board, options }, { signal, onProgress });
}
