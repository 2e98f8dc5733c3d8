import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { grid } from '../../tests/arbitraries.ts';
import { prune, toWeightsFile } from '../../train/prune.ts';
import { selfPlay } from '../../train/self-play.ts';
import { createTrainer, instantiate } from '../../train/trainer.ts';
import { createCoachApi } from './api.ts';
import { networkUrls } from './networks.ts';
import { readNetwork } from './read-network.ts';
import { openWeights } from './weights.ts';

const files = ['4x4', '3x3'].map((name) => readFileSync(networkUrls()[name]));
const small = new Uint8Array(gunzipSync(files[1]));

test('the shipped networks take at most 4 MB together', () => {
  expect(files[0].length + files[1].length).toBeLessThanOrEqual(4e6);
});

test('a file that is cut short, altered or newer is refused', async () => {
  for (const bad of [small.subarray(0, 3), small.subarray(0, -1), small.with(1000, small[1000] ^ 1)]) {
    expect(() => openWeights(bad)).toThrow(/damaged/);
  }
  expect(() => openWeights(small.with(0, 2))).toThrow(/newer/);
  await expect(readNetwork(new Response(files[1].subarray(0, 5000)))).rejects.toThrow();
  await expect(readNetwork(new Response('', { status: 404 }))).rejects.toThrow(/404/);
});

test('a network is loaded once it is needed, and again after a failure', async () => {
  const loads = [];
  const coach = createCoachApi(async (name) => {
    if (loads.push(`${name}.bin`) === 1) throw new Error('no connection');
    return openWeights(small);
  });
  const board = grid('2 0 0/0 0 0/0 0 2');
  await coach.hint(grid('2 2 0 0 0/0 0 0 0 0'), { ms: 0 });
  await expect(coach.hint(board)).rejects.toThrow(
    "the coach's 3x3 network could not be loaded: no connection",
  );
  await coach.hint(board, { ms: 0 });
  await coach.hint(board, { ms: 0 });
  expect(loads).toEqual(['3x3.bin', '3x3.bin']);
});

test('a short training, pruned, plays far better than merging greedily, which scores about 3,000', async () => {
  const { trainer, table } = await createTrainer(1);
  const train = (seed, moves) => selfPlay(instantiate(trainer), { thread: 0, seed, moves, walls: 0n });
  train(12345n, 2e6);
  prune(table, 100_000);
  train(67890n, 5e5);
  const file = toWeightsFile(table, 16);
  // A block takes two or three bytes, and a weight that was kept at most four.
  expect(file.length).toBeLessThan(3 * 2 ** 18 + 4 * 100_000);
  const coach = createCoachApi(async () => openWeights(file));
  expect((await coach.autoplay({ games: 40, seed: 1, ms: 0 })).mean).toBeGreaterThan(12_000);
});
