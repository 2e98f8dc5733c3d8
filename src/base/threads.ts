export interface Thread<Request> {
  send(request: Request): void;
  stop(): void;
  /** Lets a Node process end while the thread is still there. */
  unref?(): void;
}

/** What a platform provides for threads that run one script. */
export interface ThreadHost<Request, Report> {
  cores(): number;
  /** It may throw, where threads are refused. */
  start(onReport: (report: Report) => void, onFailure: () => void): Thread<Request>;
}

/** The whole life of a thread: it is given the way to report, and returns the handler for its requests. */
export type Service<Request, Report> = (report: (report: Report) => void) => (request: Request) => void;
