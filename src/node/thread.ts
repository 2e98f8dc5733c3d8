import { parentPort } from 'node:worker_threads';
import { serveOrders } from '../solver/threads/helper.ts';

parentPort!.on(
  'message',
  serveOrders((report) => parentPort!.postMessage(report)),
);
