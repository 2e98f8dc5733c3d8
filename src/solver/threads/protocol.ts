import type { Job } from './job.ts';

/** A helper takes its jobs in order. The ticket tells a live job's reports from a cancelled one's. */
export type Order = { readonly ticket: number; readonly job: Job } | 'cancel';

/** `path` is there once the job is done. */
export type Report =
  { readonly ticket: number; readonly nodes: number; readonly path?: string | null } | 'ready';

export interface Thread {
  send(order: Order): void;
  stop(): void;
}

/** What a platform provides for threads. */
export interface ThreadHost {
  cores(): number;
  /** Starts a thread that runs `serveOrders`. It must not keep the process alive. */
  start(onReport: (report: Report) => void, onFailure: () => void): Thread;
}
