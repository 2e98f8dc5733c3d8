// The library as Node loads it: the same API, with Node's threads in place of web workers.
import type * as Library from '../index.ts';
import { solveOn } from '../solver/solve.ts';
import { nodeThreads } from './thread-host.ts';

export * from '../index.ts';

const threads = nodeThreads(new URL('./thread.js', import.meta.url));

export const solveAsync: typeof Library.solveAsync = (board, options) => solveOn(threads, board, options);
