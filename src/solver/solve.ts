import { nextTask } from '../base/time-slices.ts';
import type { Board } from '../rules/board.ts';
import type { AsyncSolveOptions, Solution, SolveOptions } from './options.ts';
import { Search } from './search.ts';
import { type SolverThreads, WorkerPool } from './threads/pool.ts';

/** Most searches end within their first stretch, and neither yield to the event loop nor start a thread. */
const FIRST_STRETCH_MS = 8;
const STRETCH_MS = 1;
const PROGRESS_INTERVAL_MS = 100;

/** Times a search. Node's `performance` would take longer to load than most searches take to run. */
function startClock(timeLimit = Number.POSITIVE_INFINITY): { elapsedMs(): number; isUp(): boolean } {
  const start = Date.now();
  const elapsedMs = (): number => Date.now() - start;
  return { elapsedMs, isUp: () => elapsedMs() >= timeLimit * 1000 };
}

/** Finds the largest tile that the moves can make with no new tiles, and proves it. It blocks until then. */
export function solve(board: Board, options: SolveOptions = {}): Solution {
  const search = new Search(board, options);
  const clock = startClock(options.timeLimit);
  for (const _slice of search.run()) if (clock.isUp()) break;
  return search.solution;
}

/** As `solve`, in slices between which the caller's other tasks run, and with the host's threads. */
export async function solveOn(
  host: SolverThreads,
  board: Board,
  options: AsyncSolveOptions = {},
): Promise<Solution> {
  const search = new Search(board, options);
  const { signal, onProgress } = options;
  const pool = new WorkerPool(host, options.threads);
  const clock = startClock(options.timeLimit);
  let pauseAtMs = FIRST_STRETCH_MS;
  let reportAtMs = 0;

  for (const state of signal?.aborted ? [] : search.run(pool)) {
    const elapsedMs = clock.elapsedMs();
    if (state === 'idle' || elapsedMs >= pauseAtMs) {
      pool.grow();
      if (onProgress && elapsedMs >= reportAtMs) {
        const { maxTile, upperBound } = search.solution;
        onProgress({ maxTile, upperBound, positions: search.nodes, seconds: elapsedMs / 1000 });
        reportAtMs = elapsedMs + PROGRESS_INTERVAL_MS;
      }
      await (state === 'idle' ? new Promise((resolve) => setTimeout(resolve)) : nextTask());
      pauseAtMs = clock.elapsedMs() + STRETCH_MS;
    }
    if (signal?.aborted || clock.isUp()) break;
  }
  return search.solution;
}
