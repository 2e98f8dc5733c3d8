import type { Board } from '../rules/board.ts';
import type { Kernel, KernelStatus } from './kernel.ts';

/** A few milliseconds of work. Between slices a search can be stopped, and other tasks run. */
export const NODES_PER_SLICE = 8192;

/** A search in slices. It yields 'idle' when all that is left is to wait for other threads. */
export type Work<Result> = Generator<'busy' | 'idle', Result, void>;

/** One question to the kernel: which exponents from `target` up to `ceiling` can `moves` moves make? */
export interface Climb {
  readonly board: Board;
  /** At least 1, or infinity. */
  readonly moves: number;
  readonly ceiling: number;
  /** The next exponent to try. It rises with each tile found. */
  target: number;
  /**
   * Hears of each path as it is found, which may be followed by another path to the same exponent. Unless it
   * `isTidy`, it may hold moves that change nothing.
   */
  found(exponent: number, path: string, isTidy?: boolean): void;
  searched(nodes: number): void;
}

export interface KernelRun {
  /** Meeting the ceiling counts as 'exhausted': there is nothing left to try. */
  readonly status: Exclude<KernelStatus, 'found'>;
  readonly nodes: number;
}

/** Runs the kernel's beam or its depth-first search for about `nodeLimit` nodes, raising the target as it goes. */
export function* advance(
  kernel: Kernel,
  method: 'runBeam' | 'runSearch',
  climb: Climb,
  nodeLimit = Number.POSITIVE_INFINITY,
): Work<KernelRun> {
  let nodes = 0;
  while (climb.target <= climb.ceiling) {
    const status = kernel[method](climb.target, Math.min(NODES_PER_SLICE, nodeLimit - nodes));
    nodes += kernel.nodes;
    climb.searched(kernel.nodes);
    if (status === 'found')
      climb.found(climb.target++, kernel.path, method === 'runSearch' && kernel.everyMoveMerges);
    else if (status !== 'paused' || nodes >= nodeLimit) return { status, nodes };
    yield 'busy';
  }
  return { status: 'exhausted', nodes };
}
