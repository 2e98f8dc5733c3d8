import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { seedOf } from '../src/base/random.ts';
import type { SelfPlayRequest, SelfPlayResult } from './self-play.ts';
import type { Trainer } from './trainer.ts';

// A thread does not inherit the loader that lets Node run TypeScript.
const THREAD_SCRIPT = `import('tsx/esm/api').then(({ tsImport }) => tsImport('./thread.ts', ${JSON.stringify(import.meta.url)}))`;

/** Worker threads that train one shared table. */
export interface LearnerPool {
  /** Has each thread learn from `moves` moves, on games that follow from `seed`, and adds up their results. */
  train(seed: string, moves: number): Promise<SelfPlayResult>;
  stop(): Promise<unknown>;
}

export async function startLearnerPool(
  trainer: Trainer,
  threads: number,
  walls: bigint,
): Promise<LearnerPool> {
  const workers = Array.from(
    { length: threads },
    () => new Worker(THREAD_SCRIPT, { eval: true, workerData: trainer }),
  );
  await Promise.all(workers.map((worker) => once(worker, 'message')));

  async function runOn(seed: string, moves: number, thread: number): Promise<SelfPlayResult> {
    const half = (name: string): bigint => BigInt(seedOf(`${seed} ${thread} ${name}`));
    const request: SelfPlayRequest = { thread, seed: (half('high') << 32n) | half('low'), moves, walls };
    workers[thread]!.postMessage(request);
    return (await once(workers[thread]!, 'message'))[0];
  }

  return {
    async train(seed, moves) {
      const results = await Promise.all(workers.map((_, thread) => runOn(seed, moves, thread)));
      const sum = (key: keyof SelfPlayResult): number =>
        results.reduce((total, result) => total + result[key], 0);
      return { moves: sum('moves'), games: sum('games'), score: sum('score') };
    },
    stop: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}
