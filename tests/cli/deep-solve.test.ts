import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { mixedBoards, randomBoard } from '../../testbed/sample-boards.ts';
import { CRAMPED } from '../arbitraries.ts';
import { jsonLines, STEADY_PACE, solveBatchOnThreads, tilefold } from './run.ts';

const HARD = randomBoard(new Random(1), 'dense', 32);
const batchOf = (...requests) => requests.map((request) => `${JSON.stringify(request)}\n`).join('');

test('no move limit, alone and in a batch', () => {
  expect(tilefold(['solve', '--moves', 'unlimited'], '2 2 4 8 16 32 64 128').stdout).toBe('256\n');
  const { stdout } = tilefold(
    ['solve', '--batch', '--shortest'],
    batchOf({ board: [[2, 2, 4]], moves: 'unlimited' }),
  );
  expect(jsonLines(stdout)).toEqual([
    { maxTile: 8, path: 'LL', optimal: true, upperBound: 8, shortest: true },
  ]);
});

test('a target gives a path, or status 1', () => {
  expect(tilefold(['solve', '--target', '8'], '2 2 4')).toMatchObject({ status: 0, stdout: 'yes: LL\n' });
  expect(tilefold(['solve', '--target', '8'], '2 4 2')).toMatchObject({
    status: 1,
    stdout: 'no: 8 cannot be made within 5 moves\n',
  });
  expect(tilefold(['solve', '--target', '6'], '2 4 2').status).toBe(2);
});

test('a time limit or the memory cap gives the best so far, and status 3', () => {
  const timed = tilefold(['solve', '--moves', '30', '--time-limit', '0.2'], JSON.stringify(HARD));
  expect(timed).toEqual({
    status: 3,
    stdout: expect.stringMatching(/^\d+\n$/),
    stderr: expect.stringMatching(/unproved: the time limit/),
  });
  const capped = tilefold(['solve', '--moves', 'unlimited', '--memory', '80'], JSON.stringify(CRAMPED));
  expect(capped).toMatchObject({ status: 3, stderr: expect.stringContaining('do not fit in 80 MB') });
  const batch = tilefold(
    ['solve', '--batch', '--time-limit', '0.1'],
    batchOf({ board: HARD, moves: 30 }, { board: [[2, 2]] }),
    STEADY_PACE,
  );
  expect([batch.status, ...jsonLines(batch.stdout).map(({ optimal }) => optimal)]).toEqual([3, false, true]);
});

test('the output does not depend on the number of threads', () => {
  // The first proof is long enough to start the workers, which then serve the short ones too.
  const input = batchOf(
    ...mixedBoards(3, 10, [20]).map((board, index) => ({ board, moves: index ? 14 : 16 })),
  );
  const [one, ...more] = [1, 2, 5].map((threads) => solveBatchOnThreads(threads, input));
  expect([one.status, jsonLines(one.stdout).length, one.workerParts]).toEqual([0, 10, 0]);
  for (const { status, stdout, workerParts } of more) {
    expect([status, stdout]).toEqual([0, one.stdout]);
    expect(workerParts).toBeGreaterThan(0);
  }
});

test('the library starts threads that work for a long search, and none for a short one', () => {
  const script = `import { solveAsync } from './dist/node/index.js';
    const counts = { started: 0, jobs: 0 };
    process.on('worker', (worker) => {
      counts.started++;
      worker.on('message', ({ id }) => id && counts.jobs++).unref();
    });
    await solveAsync([[2, 2, 4]], { moves: 20, threads: 3 });
    console.log(counts.started);
    const controller = new AbortController();
    const onProgress = () => counts.jobs > 0 && controller.abort();
    await solveAsync(${JSON.stringify(HARD)}, { moves: 18, threads: 3, signal: controller.signal, onProgress });
    console.log(counts.started, counts.jobs > 0);`;
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      encoding: 'utf8',
      env: { NO_COLOR: '1', ...STEADY_PACE },
    }),
  ).toBe('0\n2 true\n');
});

test('an unproved --shortest gives the least number of moves beside its best path', () => {
  const flags = ['solve', '--moves', 'unlimited', '--shortest', '--time-limit', '1'];
  const board = JSON.stringify(randomBoard(new Random(1), 'dense', 16));
  const { status, stderr } = tilefold(flags, board, STEADY_PACE);
  const [, least, length, path] =
    /takes at least (\d+) moves, and the best path so far has (\d+): (\w+)/.exec(stderr);
  expect([status, path.length, Number(least) < path.length]).toEqual([3, Number(length), true]);
});
