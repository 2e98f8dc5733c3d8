import { parentPort, workerData } from 'node:worker_threads';
import { type SelfPlayRequest, selfPlay } from './self-play.ts';
import { instantiate } from './trainer.ts';

const kernel = instantiate(workerData);
parentPort!.on('message', (request: SelfPlayRequest) => parentPort!.postMessage(selfPlay(kernel, request)));
parentPort!.postMessage('ready');
