import type { Climb, Work } from '../climb.ts';
import type { Kernel } from '../kernel.ts';
import type { JobSource, WorkerPool } from './pool.ts';
import { type Job, runJob } from './worker.ts';

/** Parts of about this many moves take a few milliseconds: long enough to be worth a message. */
const MOVES_IN_PART = 12;
const DEEPEST_SPLIT = 6;

interface Find {
  readonly part: number;
  readonly exponent: number;
}

/**
 * A depth-first proof cut into parts that any thread can take. A part only has to beat what the parts before
 * it found, so the winning path is the first in order, as it would be on one thread.
 */
export class Proof implements JobSource {
  readonly #climb: Climb;
  readonly #splitDepth: number;
  readonly #finds: Find[] = [];
  readonly #running = new Set<number>();
  /** Parts to take up again: for a higher target, or because their thread was lost. */
  readonly #waiting: number[] = [];
  #nextPart = 0;
  /** No part from this one on is needed. */
  #endPart: number;

  constructor(climb: Climb) {
    this.#climb = climb;
    this.#splitDepth = Math.min(climb.moves - MOVES_IN_PART, DEEPEST_SPLIT);
    this.#endPart = 2 * 4 ** this.#splitDepth;
  }

  /** This thread works too, so the proof finishes whether or not any worker starts. */
  *run(kernel: Kernel, pool: WorkerPool | undefined, mostWorkers: number): Work<void> {
    pool?.assign(this, mostWorkers);
    try {
      for (;;) {
        const job = this.claim();
        if (job) yield* this.#runHere(kernel, job);
        else if ([...this.#running].some((part) => part < this.#endPart)) yield 'idle';
        else return;
      }
    } finally {
      pool?.detach();
    }
  }

  get jobsLeft(): number {
    return this.#waiting.length + Math.max(0, this.#endPart - this.#nextPart);
  }

  claim(): Job | undefined {
    const part = this.#waiting.shift() ?? this.#nextPart++;
    if (part >= this.#endPart) return this.#waiting.length > 0 ? this.claim() : undefined;
    this.#running.add(part);
    const { board, moves, target: least } = this.#climb;
    const target = Math.max(
      least,
      ...this.#finds.filter((find) => find.part <= part).map(({ exponent }) => exponent + 1),
    );
    return { board, moves, splitDepth: this.#splitDepth, part, target };
  }

  complete(job: Job, path: string | null): void {
    const { part, target } = job;
    this.#running.delete(part);
    if (path === null) return;
    const isBest = this.#finds.every(
      (find) => find.exponent < target || (find.exponent === target && find.part > part),
    );
    this.#finds.push({ part, exponent: target });
    if (isBest) this.#climb.found(target, path);
    if (target === this.#climb.ceiling) this.#endPart = Math.min(this.#endPart, part);
    else this.release(job);
  }

  release({ part }: Job): void {
    this.#running.delete(part);
    this.#waiting.push(part);
  }

  searched = (nodes: number): void => this.#climb.searched(nodes);

  *#runHere(kernel: Kernel, job: Job): Work<void> {
    const work = runJob(kernel, job, this.searched);
    while (job.part < this.#endPart) {
      const slice = work.next();
      if (slice.done) this.complete(job, slice.value);
      yield 'busy';
      if (slice.done) return;
    }
  }
}
