// The second learner's thread. It takes the knowledge from shared memory, plays a round, and puts its own there.
import { parentPort, workerData } from 'node:worker_threads';
import { copyKnowledge, Learner, type Round } from './learner.ts';

const learner = new Learner(workerData.module, workerData.recipe);

parentPort!.on('message', (round: Round) => {
  copyKnowledge(workerData.shared, learner.knowledge);
  learner.play(round);
  copyKnowledge(learner.knowledge, workerData.shared);
  parentPort!.postMessage('played');
});
