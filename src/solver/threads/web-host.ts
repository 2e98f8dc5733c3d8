import type { ThreadHost } from './protocol.ts';

export const webThreads: ThreadHost = {
  cores: () => globalThis.navigator?.hardwareConcurrency ?? 1,
  start(onReport, onFailure) {
    // Bundlers recognise exactly this form. Under one that does not, the search runs on a single thread.
    const worker = new Worker(new URL('./web-thread.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => onReport(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onFailure();
    };
    return { send: (order) => worker.postMessage(order), stop: () => worker.terminate() };
  },
};
