// The library as Node loads it: the same API, with Node's threads and files in place of web workers and fetch.
import type * as Library from '../index.ts';
import { solveOn } from '../solver/solve.ts';
import { coach } from './coach.ts';
import { nodeThreads } from './thread-host.ts';

export * from '../index.ts';

const threads = nodeThreads(new URL('./thread.js', import.meta.url));

export const solveAsync: typeof Library.solveAsync = (board, options) => solveOn(threads, board, options);

export const { hint, autoplay, review } = coach;
