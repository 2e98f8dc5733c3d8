import { parentPort } from 'node:worker_threads';
import { serveJobs } from '../solver/threads/worker.ts';

parentPort!.on(
  'message',
  serveJobs((report) => parentPort!.postMessage(report)),
);
