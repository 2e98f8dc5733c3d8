import type { Service, ThreadHost } from '../base/threads.ts';

/** A thread reserves gigabytes that it never uses, and V8 ends the whole process if `ulimit -v` refuses them. */
function isAddressSpaceLimited(): boolean {
  const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
  const file = '/proc/self/limits';
  return existsSync(file) && /^Max address space +\d/m.test(readFileSync(file, 'latin1'));
}

let cores: number | undefined;

/** Node's modules load on first use, which most work never reaches. */
export function nodeThreads<Request, Report>(
  name: 'solver-thread' | 'odds-thread',
): ThreadHost<Request, Report> {
  return {
    cores() {
      cores ??= isAddressSpaceLimited() ? 1 : process.getBuiltinModule('node:os').availableParallelism();
      return cores;
    },
    start(onReport, onFailure) {
      const { Worker } = process.getBuiltinModule('node:worker_threads');
      // It is built beside this file, and as it is: ES modules in the library, and CommonJS in the command.
      const script = new URL(import.meta.url.replace(/[^/]+(?=\.\w+$)/, name));
      // The parent's flags, such as `--input-type`, need not suit a thread.
      const worker = new Worker(script, { execArgv: [] });
      worker.on('message', onReport).on('error', onFailure).on('exit', onFailure);
      return {
        send: (request) => worker.postMessage(request),
        stop: () => void worker.terminate(),
        unref: () => worker.unref(),
      };
    },
  };
}

export function runInNodeThread<Request, Report>(service: Service<Request, Report>): void {
  const parent = process.getBuiltinModule('node:worker_threads').parentPort!;
  parent.on(
    'message',
    service((report) => parent.postMessage(report)),
  );
}
