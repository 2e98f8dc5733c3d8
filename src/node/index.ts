// The library as Node loads it: the same API, with Node's threads and zlib in place of the web's.
import type * as Library from '../index.ts';
import { solveOn } from '../solver/solve.ts';
import type { SolverThreads } from '../solver/threads/pool.ts';
import { nodeThreads } from './thread-host.ts';

export * from '../index.ts';
export { autoplay, hint, review } from './coach.ts';

const threads: SolverThreads = nodeThreads('solver-thread');

export const solveAsync: typeof Library.solveAsync = (board, options) => solveOn(threads, board, options);
