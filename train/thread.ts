import { parentPort, workerData } from 'node:worker_threads';
import { runShift, type Shift } from './shift.ts';
import { instantiate } from './trainer.ts';

const kernel = instantiate(workerData);
parentPort!.on('message', (shift: Shift) => parentPort!.postMessage(runShift(kernel, shift)));
parentPort!.postMessage('ready');
