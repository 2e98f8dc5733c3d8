import type { Job } from './job.ts';
import type { Report, Thread, ThreadHost } from './protocol.ts';

/** Starting a thread costs about this much, so a search must have run as long before it starts one. */
const START_AFTER_MS = 40;
/** Jobs queue at each helper, so that it never waits for the leader's next turn. */
const JOBS_IN_HAND = 3;
const IDLE_LIFE_MS = 5000;

export interface JobSource {
  claim(): Job | undefined;
  complete(job: Job, path: string | null): void;
  /** Takes back a job that will not be completed. */
  release(job: Job): void;
  searched(nodes: number): void;
}

/** A thread, as its leader sees it. */
class Helper {
  source: JobSource | undefined;
  readonly #thread: Thread;
  readonly #jobs = new Map<number, Job>();
  #state: 'starting' | 'ready' | 'gone' = 'starting';
  #tickets = 0;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ThreadHost) {
    this.#thread = host.start(
      (report) => this.#hear(report),
      () => this.stop(),
    );
  }

  get isFree(): boolean {
    return this.source === undefined && this.#state !== 'gone';
  }

  get isGone(): boolean {
    return this.#state === 'gone';
  }

  workFor(source: JobSource): void {
    clearTimeout(this.#idleTimer);
    this.source = source;
    this.#takeJobs();
  }

  rest(): void {
    if (this.#jobs.size > 0) this.#thread.send('cancel');
    this.#jobs.clear();
    this.source = undefined;
    this.#idleTimer = setTimeout(() => this.stop(), IDLE_LIFE_MS);
    // In Node, the timer must not keep the process alive.
    (this.#idleTimer as unknown as { unref?(): void }).unref?.();
  }

  #takeJobs(): void {
    while (this.#state === 'ready' && this.#jobs.size < JOBS_IN_HAND) {
      const job = this.source?.claim();
      if (!job) return;
      this.#jobs.set(++this.#tickets, job);
      this.#thread.send({ ticket: this.#tickets, job });
    }
  }

  #hear(report: Report): void {
    if (report === 'ready') {
      if (this.#state === 'starting') this.#state = 'ready';
    } else {
      const job = this.#jobs.get(report.ticket);
      if (!job) return;
      this.source?.searched(report.nodes);
      if (report.path === undefined) return;
      this.#jobs.delete(report.ticket);
      this.source?.complete(job, report.path);
    }
    this.#takeJobs();
  }

  stop(): void {
    this.#state = 'gone';
    this.#thread.stop();
    for (const job of this.#jobs.values()) this.source?.release(job);
    this.#jobs.clear();
  }
}

/** Helpers outlive a search by a few seconds, so that a batch starts them once. */
const helpersByHost = new WeakMap<ThreadHost, Helper[]>();

/** The helper threads of one search. */
export class Crew {
  readonly #host: ThreadHost;
  readonly #threads: number | undefined;
  #members: Helper[] = [];
  #source: JobSource | undefined;
  #vacancies = 0;

  constructor(host: ThreadHost, threads: number | undefined) {
    this.#host = host;
    this.#threads = threads;
  }

  /** Puts the helpers that are already running to work. */
  assign(source: JobSource, mostHelpers: number): void {
    this.#source = source;
    this.#vacancies = Math.min((this.#threads ?? this.#host.cores()) - 1, mostHelpers);
    for (const helper of helpersByHost.get(this.#host) ?? [])
      if (helper.isFree && this.#vacancies > 0) this.#hire(helper);
  }

  /** Starts the missing helpers, once the search has run long enough to pay for them. */
  grow(elapsedMs: number): void {
    while (this.#vacancies > 0 && elapsedMs >= START_AFTER_MS) {
      try {
        const helper = new Helper(this.#host);
        const others = helpersByHost.get(this.#host)?.filter(({ isGone }) => !isGone) ?? [];
        helpersByHost.set(this.#host, [...others, helper]);
        this.#hire(helper);
      } catch {
        // A host that refuses threads leaves the work to this one.
        this.#vacancies = 0;
      }
    }
  }

  /** Stops the helpers that earlier searches left resting, whose memory this search needs. */
  stopResting(): void {
    for (const helper of helpersByHost.get(this.#host) ?? []) if (helper.isFree) helper.stop();
  }

  dismiss(): void {
    for (const helper of this.#members) helper.rest();
    this.#members = [];
    this.#vacancies = 0;
  }

  #hire(helper: Helper): void {
    this.#vacancies--;
    this.#members.push(helper);
    helper.workFor(this.#source!);
  }
}
