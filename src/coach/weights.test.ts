import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { weightsFile } from '../../testbed/networks.ts';
import { grid } from '../../tests/arbitraries.ts';
import { createCoachApi } from './api.ts';
import { NetworkEvaluator } from './network-evaluator.ts';
import { readNetwork } from './read-network.ts';
import { openWeights } from './weights.ts';

const file = weightsFile('3x3');
const small = new Uint8Array(gunzipSync(file));

test('the 4×4 network takes at most 6 MB', () => {
  expect(weightsFile('4x4').length).toBeLessThanOrEqual(6e6);
});

test('a frozen weights file gives the values that it gave when it was written', () => {
  const network = openWeights(gunzipSync(readFileSync('tests/fixtures/weights/v2.bin')));
  const values = new NetworkEvaluator(network).atDepth(grid('0 2 2/4 8 0/128 32 16'), 0);
  expect(Object.values(values).map(Math.round)).toEqual([1284, 1320, 711, 1136]);
});

test('a file that is cut short, altered or of another version is refused', async () => {
  for (const bad of [small.subarray(0, 3), small.subarray(0, -1), small.with(1000, small[1000] ^ 1)]) {
    expect(() => openWeights(bad)).toThrow(/damaged/);
  }
  expect(() => openWeights(small.with(0, 3))).toThrow(/newer/);
  await expect(readNetwork(file.subarray(0, 5000))).rejects.toThrow();
  expect(() => openWeights(small.with(0, 1))).toThrow(/version 1 must be trained again/);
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
