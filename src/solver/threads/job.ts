import type { Board } from '../../rules/board.ts';
import { NODES_PER_SLICE, type Work } from '../climb.ts';
import type { Kernel } from '../kernel.ts';

/** One part of the tree, to be searched for one target. */
export interface Job {
  readonly board: Board;
  readonly moves: number;
  readonly splitDepth: number;
  readonly part: number;
  readonly target: number;
}

/** Gives a path to the target, or null. The transposition table starts empty, so every thread agrees. */
export function* runJob(kernel: Kernel, job: Job, searched: (nodes: number) => void): Work<string | null> {
  kernel.load(job.board);
  kernel.startSearch(job.moves, job.splitDepth, job.part);
  for (;;) {
    const status = kernel.runSearch(job.target, NODES_PER_SLICE);
    searched(kernel.nodes);
    if (status !== 'paused') return status === 'found' ? kernel.path : null;
    yield 'busy';
  }
}
