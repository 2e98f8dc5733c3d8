import type { Board } from '../rules/board.ts';
import type { AsyncSolveOptions, Solution } from './options.ts';
import { solveOn } from './solve.ts';
import type { ThreadHost } from './threads/pool.ts';

const webThreads: ThreadHost = {
  cores: () => globalThis.navigator?.hardwareConcurrency ?? 1,
  start(onReport, onFailure) {
    // Bundlers recognise exactly this form. Under one that does not, the search runs on a single thread.
    const worker = new Worker(new URL('./threads/web-thread.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => onReport(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onFailure();
    };
    return { send: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  },
};

/** As `solve`, without blocking the caller: with progress, an abort signal and every core. */
export function solveAsync(board: Board, options?: AsyncSolveOptions): Promise<Solution> {
  return solveOn(webThreads, board, options);
}
