/** Two learners play each round on their own threads, and their weights are then averaged. So a run can be repeated. */
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { compileKernel } from '../scripts/compile-kernel.ts';
import { seedOf } from '../src/base/random.ts';
import { meanOf } from '../src/coach/intervals.ts';
import { encodeWeights, HEAD_WEIGHTS } from '../src/coach/weights.ts';
import { replaceFile } from '../src/node/replace-file.ts';
import { copyKnowledge, type Knowledge, Learner, type Round } from './learner.ts';
import type { Phase, Recipe } from './recipes.ts';

/** Node's threads do not inherit the loader of TypeScript. */
const THREAD_SCRIPT = `import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))}).then(({ tsImport }) =>
  tsImport('./thread.ts', ${JSON.stringify(import.meta.url)}))`;

interface Checkpoint extends Knowledge {
  readonly rounds: number;
}

export interface Run {
  readonly seed: number;
  /** Each phase adds its number. */
  readonly checkpointFile: string;
  readonly roundsPerCheckpoint: number;
  readonly report: (line: string) => void;
}

/** Follows a recipe from its last checkpoint, or from nothing, and returns the weights file, not yet gzipped. */
export async function train(recipe: Recipe, run: Run): Promise<Uint8Array> {
  const module = await WebAssembly.compile(await compileKernel('kernel/coach/trainer.ts'));
  const learner = new Learner(module, recipe);
  const { knowledge } = learner;
  learner.begin(run.seed);
  const shared = sharedLike(knowledge);
  const thread = new Worker(THREAD_SCRIPT, { eval: true, workerData: { module, recipe, shared } });

  async function follow({ rounds, rate, lastRate, ...terms }: Phase, index: number): Promise<void> {
    const file = `${run.checkpointFile}.${index + 1}`;
    const checkpoint: Checkpoint | undefined = existsSync(file) ? deserialize(readFileSync(file)) : undefined;
    if (checkpoint) copyKnowledge(checkpoint, knowledge);
    for (let done = checkpoint?.rounds ?? 0; done < rounds; ) {
      const roundFor = (name: string): Round => ({
        ...terms,
        rate: rate + ((lastRate - rate) * done) / rounds,
        seed: seedOf(`${run.seed} ${index} ${done} ${name}`),
      });
      copyKnowledge(knowledge, shared);
      thread.postMessage(roundFor('second'));
      learner.play(roundFor('first'));
      await once(thread, 'message');
      mergeInto(knowledge, shared);
      if (++done % run.roundsPerCheckpoint !== 0 && done < rounds) continue;
      replaceFile(file, serialize({ ...knowledge, rounds: done }), { flush: false });
      run.report(`Phase ${index + 1}, round ${done} of ${rounds}: ${describe(learner, recipe)}`);
    }
  }

  try {
    for (const [index, phase] of recipe.phases.entries()) await follow(phase, index);
  } finally {
    await thread.terminate();
  }
  return weightsOf(learner, recipe);
}

function sharedLike({ weights, visits, pools, losses }: Knowledge): Knowledge {
  return {
    weights: new Float32Array(new SharedArrayBuffer(weights.byteLength)),
    visits: new Float32Array(new SharedArrayBuffer(visits.byteLength)),
    pools: new BigUint64Array(new SharedArrayBuffer(pools.byteLength)),
    losses: new Float32Array(new SharedArrayBuffer(losses.byteLength)),
  };
}

function mergeInto(knowledge: Knowledge, other: Knowledge): void {
  for (const name of ['weights', 'visits', 'losses'] as const) average(knowledge[name], other[name]);
  for (let index = 0; index < other.pools.length; index += 2) knowledge.pools[index] = other.pools[index]!;
}

function average(own: Float32Array, other: Float32Array): void {
  for (let index = 0; index < own.length; index++) own[index] = (own[index]! + other[index]!) / 2;
}

function describe(learner: Learner, { mainLaps }: Recipe): string {
  const byLargeTiles: number[][] = [];
  for (let lap = 1; lap <= mainLaps; lap++) {
    const count = (lap - 1).toString(2).replaceAll('0', '').length;
    byLargeTiles[count] = [...(byLargeTiles[count] ?? []), learner.knowledge.losses[lap]!];
  }
  const losses = byLargeTiles.map((some) => `${(100 * meanOf(some)).toFixed(1)}%`).join(' ');
  return `it expects ${Math.round(learner.expectedScore())} points; laps lost, by large tiles: ${losses}`;
}

/** An error in an embedding counts as often as that is visited, so rare ones may be coarse. */
function weightsOf(learner: Learner, { rows, columns, laps, step }: Recipe): Uint8Array {
  const { weights, visits } = learner.knowledge;
  const facts = {
    rows,
    columns,
    laps,
    startShares: learner.startShares(),
    heads: [...weights.subarray(0, HEAD_WEIGHTS)],
  };
  const steps = visits.map((count) => step / Math.sqrt(count + 1));
  return encodeWeights(facts, weights.subarray(HEAD_WEIGHTS), steps);
}
