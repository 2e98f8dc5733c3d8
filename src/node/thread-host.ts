import type { ThreadHost } from '../solver/threads/pool.ts';

/** `script` locates the built thread.ts. Node's modules load on first use, which most searches never reach. */
export function nodeThreads(script: () => URL): ThreadHost {
  return {
    cores: () => process.getBuiltinModule('node:os').availableParallelism(),
    start(onReport, onFailure) {
      const { Worker } = process.getBuiltinModule('node:worker_threads');
      // The parent's flags, such as `--input-type`, need not suit a thread.
      const worker = new Worker(script(), { execArgv: [] });
      worker.on('message', onReport).on('error', onFailure).on('exit', onFailure).unref();
      return { send: (request) => worker.postMessage(request), stop: () => void worker.terminate() };
    },
  };
}
