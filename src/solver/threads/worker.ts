import { nextTask } from '../../base/time-slices.ts';
import type { Board } from '../../rules/board.ts';
import { NODES_PER_SLICE, type Work } from '../climb.ts';
import { Kernel } from '../kernel.ts';

/** A worker takes its jobs in order. The id tells a live job's reports from a cancelled one's. */
export type WorkerRequest = { readonly id: number; readonly job: Job } | 'cancel';

/** `path` is there once the job is done. */
export type WorkerReport =
  { readonly id: number; readonly nodes: number; readonly path?: string | null } | 'ready';

/** How often a long job reports its node count and listens for a cancel. */
const NODES_BETWEEN_REPORTS = 30_000;

/** The whole life of a worker thread. Returns the handler for its requests. */
export function serveJobs(report: (report: WorkerReport) => void): (request: WorkerRequest) => void {
  const kernel = new Kernel();
  let queue: Exclude<WorkerRequest, 'cancel'>[] = [];
  let working = false;

  const runFirst = async (): Promise<void> => {
    const request = queue[0]!;
    let nodes = 0;
    const work = runJob(kernel, request.job, (count) => {
      nodes += count;
    });
    while (queue[0] === request) {
      const slice = work.next();
      if (slice.done) {
        queue.shift();
        report({ id: request.id, nodes, path: slice.value });
      } else if (nodes >= NODES_BETWEEN_REPORTS) {
        report({ id: request.id, nodes });
        nodes = 0;
        await nextTask();
      }
    }
  };

  report('ready');
  return async (request) => {
    queue = request === 'cancel' ? [] : [...queue, request];
    if (working) return;
    working = true;
    while (queue.length > 0) await runFirst();
    working = false;
  };
}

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
