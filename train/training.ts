import { existsSync, readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { seedOf } from '../src/base/random.ts';
import { encodeWeights } from '../src/coach/weights.ts';
import { replaceFile } from '../src/node/replace-file.ts';
import { ExactSamples } from './exact-samples.ts';
import type { TrainingRecipe } from './recipes.ts';
import { emptyPools, type Pools, playWholeGames, SelfPlay } from './self-play.ts';
import { Trainer, type TrainerKernel } from './trainer.ts';

/** Follows a recipe from its last checkpoint, or from nothing, and returns the weights file, not yet gzipped. */
export async function train(
  recipe: TrainingRecipe,
  seed: number,
  checkpointFile: string,
  report: (line: string) => void,
): Promise<Uint8Array> {
  const phaseOfRound = recipe.phases.flatMap(({ rounds }, phase) => new Array<number>(rounds).fill(phase));
  const trainer = await Trainer.create(recipe);
  const { rounds = 0, table = [], pools = emptyPools() } = loadCheckpoint(checkpointFile) ?? {};
  trainer.table.set(table);
  const playRound = roundsOf(recipe, trainer.kernel, pools);

  for (let round = rounds; round < phaseOfRound.length; round++) {
    const phase = phaseOfRound[round]!;
    if (phase !== phaseOfRound[round - 1]) {
      trainer.forgetErrors();
      if (phase === 1) trainer.copyToLateStage();
    }
    trainer.use(recipe.phases[phase]!.rate, phase > 0);
    const name = `${seed} ${round}`;
    trainer.kernel.seedRandom((BigInt(seedOf(`${name} high`)) << 32n) | BigInt(seedOf(`${name} low`)));
    const news = playRound(name);
    saveCheckpoint(checkpointFile, { rounds: round + 1, table: trainer.table, pools });
    report(`Round ${round + 1} of ${phaseOfRound.length}: ${news}`);
  }

  const { layout, objective, resolution } = recipe;
  const weights = new Int16Array(trainer.weights.length).map((_, index) =>
    Math.round(trainer.weights[index]! * resolution),
  );
  return encodeWeights({ layout, resolution, mostPoints: objective.mostPoints }, weights);
}

/** The function that it gives trains for one round, and says how that went. */
function roundsOf(recipe: TrainingRecipe, kernel: TrainerKernel, pools: Pools): (seed: string) => string {
  const { source } = recipe;
  if (source === 'exact values') {
    const samples = new ExactSamples(recipe);
    return (seed) => `values are off by ${Math.round(samples.teach(kernel, seed))} points`;
  }
  if (source === 'whole games')
    return () =>
      `a game lasts ${Math.round(playWholeGames(kernel, recipe.layout, recipe.movesPerRound))} moves`;
  return (seed) =>
    `a game ends every ${Math.round(new SelfPlay(kernel, recipe, source, pools, seed).train())} moves`;
}

/** All that the next round depends on, so a run that is resumed ends as one that never stopped. */
interface Checkpoint {
  readonly rounds: number;
  readonly table: Float32Array;
  readonly pools: Pools;
}

function saveCheckpoint(file: string, checkpoint: Checkpoint): void {
  replaceFile(file, serialize(checkpoint), { flush: false });
}

function loadCheckpoint(file: string): Checkpoint | undefined {
  return existsSync(file) ? deserialize(readFileSync(file)) : undefined;
}
