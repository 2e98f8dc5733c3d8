import { expect, test } from 'vitest';
import { mixedBoards } from '../../../testbed/sample-boards.ts';
import { Random } from '../../base/random.ts';
import { Kernel } from '../kernel.ts';
import { exponentRange } from '../search.ts';
import { Proof } from './proof.ts';
import { runJob } from './worker.ts';

const kernel = new Kernel();

/** Keeps so many jobs queued, and finishes or loses them in a random order, as threads would. */
function prove(board, queueLength, random) {
  const { present, ceiling } = exponentRange(board, 13);
  let best = { exponent: present, path: '' };
  const found = (exponent, path) => {
    best = { exponent, path };
  };
  const proof = new Proof({ board, moves: 13, target: present + 1, ceiling, found, searched() {} });
  const jobs = [];
  for (;;) {
    const claimed = jobs.length < queueLength && proof.claim();
    if (claimed) {
      jobs.push(claimed);
      continue;
    }
    const [job] = jobs.splice(random.between(0, jobs.length - 1), 1);
    if (!job) return best;
    const work = runJob(kernel, job, () => {});
    let slice = work.next();
    while (!slice.done) slice = work.next();
    if (queueLength > 1 && random.fraction() < 0.1) proof.release(job);
    else proof.complete(job, slice.value);
  }
}

test('the tile and its path do not depend on the order in which parts finish', () => {
  const random = new Random(1);
  for (const board of mixedBoards(2, 30, [6, 9, 12])) {
    const alone = prove(board, 1, random);
    for (const queueLength of [2, 7, 32]) expect(prove(board, queueLength, random)).toEqual(alone);
  }
});
