import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { weightsFile } from '../../testbed/networks.ts';
import { grid } from '../../tests/arbitraries.ts';
import { createCoachApi } from './api.ts';
import { readNetwork } from './read-network.ts';
import { encodeWeights, HEAD_WEIGHTS, openWeights, WIDTH } from './weights.ts';

const file = weightsFile('3x3');
const small = new Uint8Array(gunzipSync(file));

test('the 4×4 network takes at most 6 MB, which is 8 MB in base 64', () => {
  expect(weightsFile('4x4').length).toBeLessThanOrEqual(6e6);
});

test('embeddings are kept to within their steps, and one that rounds to zeros takes no room', () => {
  const embeddings = Float32Array.from({ length: 3 * WIDTH }, (_, index) => Math.sin(index));
  const steps = Float32Array.of(0.01, 5, 0.2);
  const facts = { rows: 3, columns: 3, laps: 8, startShares: [0.5, 0.75], heads: [0.25] };
  const network = openWeights(encodeWeights(facts, embeddings, steps));
  const [weights, offsets] = [new Int16Array(network.weightCount), new Uint32Array(3)];
  network.unpack(weights, offsets);
  expect(network).toMatchObject({ ...facts, weightCount: HEAD_WEIGHTS + 3 * WIDTH });
  expect([weights[0], ...offsets]).toEqual([512, 2 * WIDTH, 0, 4 * WIDTH]);
  embeddings.forEach((weight, index) => {
    const feature = Math.floor(index / WIDTH);
    const read = weights[HEAD_WEIGHTS + offsets[feature] / 2 + (index % WIDTH)] / 2048;
    expect(Math.abs(read - weight)).toBeLessThan(0.6 * steps[feature]);
  });
});

test('a file that is cut short, altered or of another version is refused', async () => {
  for (const bad of [small.subarray(0, 3), small.subarray(0, -1)])
    expect(() => openWeights(bad)).toThrow(/damaged/);
  expect(() => openWeights(small.with('{"version":'.length, 0x32))).toThrow(/not weights of version 4/);
  for (const bad of [file.subarray(0, 5000), file.with(9000, file[9000] ^ 1)])
    await expect(readNetwork(bad)).rejects.toThrow();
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
