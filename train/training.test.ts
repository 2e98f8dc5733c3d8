import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createCoachApi } from '../src/coach/api.ts';
import { openWeights } from '../src/coach/weights.ts';
import { unpackNetwork } from '../src/node/coach.ts';
import { weightsFile } from '../testbed/networks.ts';
import { RECIPES } from './recipes.ts';
import { train } from './training.ts';

const folder = mkdtempSync(join(tmpdir(), 'tilefold-training-'));
afterAll(() => rmSync(folder, { recursive: true }));

const shortened = (samples, rounds) => {
  const recipe = RECIPES['3x3'];
  return { ...recipe, phases: [{ ...recipe.phases[0], rounds, samples }] };
};

const run = (recipe, name, seed, report = () => {}) =>
  train(recipe, { seed, checkpointFile: join(folder, name), roundsPerCheckpoint: 2, report });

test.each(Object.entries(RECIPES))(
  'the shipped %s network has the shape of its recipe',
  (name, { rows, columns, laps }) => {
    expect(unpackNetwork(weightsFile(name))).toMatchObject({ rows, columns, laps });
  },
);

test('a short training on 3×3 plays far better than moving at random, which scores under 200', async () => {
  const file = await run(shortened(1.5e5, 4), 'short', 1);
  const coach = createCoachApi(async () => openWeights(file));
  expect((await coach.autoplay({ size: RECIPES['3x3'], games: 30, seed: 1, ms: 0 })).mean).toBeGreaterThan(
    700,
  );
});

test('a run that is stopped and resumed ends with the same weights as one that is not', async () => {
  const recipe = shortened(1, 4);
  const stop = () => {
    throw new Error('stopped');
  };
  await expect(run(recipe, 'resumed', 1, stop)).rejects.toThrow('stopped');
  const lines = [];
  const resumed = await run(recipe, 'resumed', 1, (line) => lines.push(line));
  expect(lines).toEqual([expect.stringMatching(/^Phase 1, round 4 of 4/)]);
  expect(Buffer.compare(resumed, await run(recipe, 'whole', 1))).toBe(0);
});
