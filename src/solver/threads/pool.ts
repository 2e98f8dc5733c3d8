import type { Thread, ThreadHost } from '../../base/threads.ts';
import type { Job, WorkerReport, WorkerRequest } from './worker.ts';

/** Jobs queue at each worker, so that it never waits for the main thread to yield. */
const JOB_QUEUE_LENGTH = 3;
const IDLE_LIFE_MS = 5000;

export type SolverThreads = ThreadHost<WorkerRequest, WorkerReport>;

export interface JobSource {
  readonly jobsLeft: number;
  claim(): Job | undefined;
  complete(job: Job, path: string | null): void;
  /** Takes back a job that will not be completed. */
  release(job: Job): void;
  searched(nodes: number): void;
}

/** A worker thread, as the main thread sees it. */
class PoolWorker {
  source: JobSource | undefined;
  readonly #thread: Thread<WorkerRequest>;
  readonly #jobs = new Map<number, Job>();
  #state: 'starting' | 'ready' | 'stopped' = 'starting';
  #lastId = 0;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: SolverThreads) {
    this.#thread = host.start(
      (report) => this.#receive(report),
      () => this.stop(),
    );
    this.#thread.unref?.();
  }

  get isIdle(): boolean {
    return this.source === undefined && this.#state !== 'stopped';
  }

  get isStopped(): boolean {
    return this.#state === 'stopped';
  }

  attach(source: JobSource): void {
    clearTimeout(this.#idleTimer);
    this.source = source;
    this.#takeJobs();
  }

  detach(): void {
    if (this.#jobs.size > 0) this.#thread.send('cancel');
    this.#jobs.clear();
    this.source = undefined;
    this.#idleTimer = setTimeout(() => this.stop(), IDLE_LIFE_MS);
    // In Node, the timer must not keep the process alive.
    (this.#idleTimer as unknown as { unref?(): void }).unref?.();
  }

  #takeJobs(): void {
    // Toward the end the queue shortens, so that the threads finish together.
    while (
      this.#state === 'ready' &&
      this.#jobs.size < Math.min(JOB_QUEUE_LENGTH, this.source?.jobsLeft ?? 0)
    ) {
      const job = this.source!.claim();
      if (!job) return;
      this.#jobs.set(++this.#lastId, job);
      this.#thread.send({ id: this.#lastId, job });
    }
  }

  #receive(report: WorkerReport): void {
    if (report === 'ready') {
      if (this.#state === 'starting') this.#state = 'ready';
    } else {
      const job = this.#jobs.get(report.id);
      if (!job) return;
      this.source?.searched(report.nodes);
      if (report.path === undefined) return;
      this.#jobs.delete(report.id);
      this.source?.complete(job, report.path);
    }
    this.#takeJobs();
  }

  stop(): void {
    this.#state = 'stopped';
    this.#thread.stop();
    for (const job of this.#jobs.values()) this.source?.release(job);
    this.#jobs.clear();
  }
}

/** Workers outlive a search by a few seconds, so that a batch starts them once. */
const workersByHost = new WeakMap<SolverThreads, PoolWorker[]>();

/** The worker threads of one search. */
export class WorkerPool {
  readonly #host: SolverThreads;
  readonly #threads: number | undefined;
  #workers: PoolWorker[] = [];
  #source: JobSource | undefined;
  #openSlots = 0;

  constructor(host: SolverThreads, threads: number | undefined) {
    this.#host = host;
    this.#threads = threads;
  }

  /** Puts the workers that are already running to work. */
  assign(source: JobSource, mostWorkers: number): void {
    this.#source = source;
    this.#openSlots = Math.min((this.#threads ?? this.#host.cores()) - 1, mostWorkers);
    for (const worker of workersByHost.get(this.#host) ?? [])
      if (worker.isIdle && this.#openSlots > 0) this.#acquire(worker);
  }

  /** Starts the missing workers, which costs this thread little: each loads on a core of its own. */
  grow(): void {
    while (this.#openSlots > 0) {
      try {
        const worker = new PoolWorker(this.#host);
        const others = workersByHost.get(this.#host)?.filter(({ isStopped }) => !isStopped) ?? [];
        workersByHost.set(this.#host, [...others, worker]);
        this.#acquire(worker);
      } catch {
        // A host that refuses threads leaves the work to this one.
        this.#openSlots = 0;
      }
    }
  }

  /** Stops the workers that earlier searches left idle, whose memory this search needs. */
  stopIdle(): void {
    for (const worker of workersByHost.get(this.#host) ?? []) if (worker.isIdle) worker.stop();
  }

  detach(): void {
    for (const worker of this.#workers) worker.detach();
    this.#workers = [];
    this.#openSlots = 0;
  }

  #acquire(worker: PoolWorker): void {
    this.#openSlots--;
    this.#workers.push(worker);
    worker.attach(this.#source!);
  }
}
