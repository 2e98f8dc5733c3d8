import type { Service, ThreadHost } from './threads.ts';

/** Bundlers recognise only `new Worker(new URL(…))` spelled out. Under one that does not, the work takes one thread. */
export function webThreads<Request, Report>(create: () => Worker): ThreadHost<Request, Report> {
  return {
    cores: () => globalThis.navigator?.hardwareConcurrency ?? 1,
    start(onReport, onFailure) {
      const worker = create();
      worker.onmessage = ({ data }) => onReport(data);
      worker.addEventListener('messageerror', onFailure);
      worker.onerror = (event) => {
        event.preventDefault();
        onFailure();
      };
      return { send: (request) => worker.postMessage(request), stop: () => worker.terminate() };
    },
  };
}

export function runInWebThread<Request, Report>(service: Service<Request, Report>): void {
  const handle = service((report) => postMessage(report));
  addEventListener('message', ({ data }) => handle(data));
}
