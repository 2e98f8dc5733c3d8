// Preloaded into a command, so that a search goes the same way on a slow machine as on a fast one.
const { isMainThread } = require('node:worker_threads');

if (isMainThread) {
  // The clock counts the search's slices.
  let now = Date.now();
  Date.now = () => now++;

  // Once it has started a worker, the main thread waits until some worker has finished a part of the proof.
  let [hasWorker, parts] = [false, 0];
  const { setImmediate } = globalThis;
  globalThis.setImmediate = (resume) =>
    setImmediate(() =>
      hasWorker && parts === 0 ? setTimeout(globalThis.setImmediate, 1, resume) : resume(),
    );
  process.on('worker', (worker) => {
    hasWorker = true;
    worker.on('message', ({ path }) => path !== undefined && parts++).unref();
  });
  if (process.env.REPORT_PARTS) process.on('exit', () => process.stderr.write(String(parts)));
}
