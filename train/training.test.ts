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

const shortened = (name, movesPerRound) => {
  const recipe = RECIPES[name];
  return { ...recipe, movesPerRound, phases: recipe.phases.map((phase) => ({ ...phase, rounds: 1 })) };
};

test.each(Object.keys(RECIPES))('the shipped %s network has the shape of its recipe', (name) => {
  const { layout, mostPoints } = unpackNetwork(weightsFile(name));
  expect([layout, mostPoints]).toEqual([RECIPES[name].layout, RECIPES[name].objective.mostPoints]);
});

test('a short training on 4×4 plays far better than merging greedily, which scores about 3,000', async () => {
  const file = await train(shortened('4x4', 2.5e5), 1, join(folder, '4x4'), () => {});
  const coach = createCoachApi(async () => openWeights(file));
  expect((await coach.autoplay({ games: 20, seed: 1, ms: 0 })).mean).toBeGreaterThan(9000);
});

test('a run that is stopped and resumed ends with the same weights as one that is not', async () => {
  const run = (name, seed, onRound = () => {}) =>
    train(shortened('3x3', 2e4), seed, join(folder, name), onRound);
  const stop = () => {
    throw new Error('stopped');
  };
  await expect(run('resumed', 1, stop)).rejects.toThrow('stopped');
  const lines = [];
  const resumed = await run('resumed', 1, (line) => lines.push(line));
  expect(lines).toEqual([expect.stringMatching(/^Round 2 of 2/)]);
  expect(Buffer.compare(resumed, await run('whole', 1))).toBe(0);
  expect(Buffer.compare(resumed, await run('other', 2))).not.toBe(0);
});
