// The library as Node loads it: the same API, with Node's threads and zlib in place of the web's.
import type * as Library from '../index.ts';
import { solveOn } from '../solver/solve.ts';
import { nodeThreads } from './thread-host.ts';

export * from '../index.ts';
export { autoplay, hint, review } from './coach.ts';

// A CommonJS bundle has no `import.meta.url`, so the address is made only when a thread starts.
const threads = nodeThreads(() => new URL('./thread.js', import.meta.url));

export const solveAsync: typeof Library.solveAsync = (board, options) => solveOn(threads, board, options);
