import { proxy, type Remote, wrap } from 'comlink';
import type { Board } from '../../rules/board.ts';
import type { Progress, Solution, SolveOptions } from '../../solver/options.ts';
import type { Engine } from './worker.ts';

interface Connection {
  readonly engine: Remote<Engine>;
  /** The calls that await an answer. A worker that fails to load answers none. */
  readonly rejections: Set<(error: Error) => void>;
}

let connection: Connection | undefined;
let lastSearchId = 0;

function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const rejections = new Set<(error: Error) => void>();
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    connection = undefined;
    for (const reject of rejections) reject(new Error('the solver could not be started'));
  };
  return { engine: wrap<Engine>(worker), rejections };
}

/** Calls the worker that does all the searching, so that the page never waits for it. */
export function askEngine<T>(call: (engine: Remote<Engine>) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    connection ??= connect();
    const { engine, rejections } = connection;
    rejections.add(reject);
    call(engine)
      .then(resolve, reject)
      .finally(() => rejections.delete(reject));
  });
}

/** As the library's `solveAsync`: aborting gives the best so far. */
export function solveInWorker(
  board: Board,
  options: SolveOptions,
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Solution> {
  const id = ++lastSearchId;
  return askEngine((engine) => {
    const result = engine.solve(id, board, options, onProgress && proxy(onProgress));
    if (signal?.aborted) engine.cancel(id);
    signal?.addEventListener('abort', () => engine.cancel(id));
    return result;
  });
}
