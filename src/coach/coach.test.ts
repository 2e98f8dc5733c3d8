import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { weightsFile } from '../../testbed/networks.ts';
import { playCornerGame } from '../../testbed/sample-games.ts';
import { grid } from '../../tests/arbitraries.ts';
import { Game } from '../game/game.ts';
import { autoplay, hint, InputError, review } from '../node/index.ts';
import { rankMoves } from './evaluator.ts';
import { intervalOfMean, intervalOfRate, meanOf } from './intervals.ts';
import { NetworkEvaluator } from './network-evaluator.ts';
import { coverageOf, isReviewable } from './registry.ts';
import { deepenWithin } from './time-control.ts';
import { openWeights } from './weights.ts';

const classic = (seed) => ({ rows: 4, columns: 4, seed });

const evaluators = {};

function evaluatorFor(name) {
  evaluators[name] ??= new NetworkEvaluator(openWeights(gunzipSync(weightsFile(name))));
  return evaluators[name];
}

/** The coach's play on a budget of nodes, which unlike time gives the same game on every machine. */
function playWithin(name, nodes, setup, moves = Number.POSITIVE_INFINITY) {
  const evaluator = evaluatorFor(name);
  const game = new Game(setup);
  while (!game.over && game.position < moves)
    game.move(rankMoves(deepenWithin(evaluator, game.board, nodes, () => evaluator.nodes).values)[0]);
  return game;
}

test.each([
  ['2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 65536', '4x4', 'learnt', true],
  ['2 0 0/0 0 0/0 0 1024', '3x3', 'learnt', true],
  ['2 0 0/0 0 0/0 0 2048', 'general', 'rough', true],
  ['2 0/0 0/0 2', 'exhaustive', 'exact', true],
  ['2 0 0 0/0 0 0 2', '2x4', 'learnt', true],
  ['2 0/0 0/0 0/0 2', '2x4', 'learnt', true],
  ['2 0 0 0/0 0 0 1024', 'general', 'rough', true],
  ['2 0 0/0 0 0/0 0 0/0 0 2', '3x4', 'learnt', true],
  ['2 0 0 0 0/0 0 0 0 2', 'general', 'rough', false],
])('the registry serves %s by %s', (text, evaluator, quality, reviewable) => {
  const board = grid(text);
  const size = { rows: board.length, columns: board[0].length };
  expect(coverageOf(board)).toMatchObject({ evaluator, quality });
  expect([isReviewable(size, 0), isReviewable(size, 1)]).toEqual([false, reviewable]);
});

describe('a hint', () => {
  test('has the legal moves only, and none on a dead board', async () => {
    const { best, values } = await hint(grid('0 0 0 2/0 0 2 4/0 4 8 16/2 32 64 128'));
    expect(Object.keys(values)).toEqual(['L', 'U']);
    expect(values[best]).toBe(Math.max(values.L, values.U));
    expect(await hint(grid('2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2'))).toEqual({
      best: null,
      values: {},
      estimate: true,
    });
    expect(await hint(grid('0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0'))).toEqual({
      best: null,
      values: {},
      estimate: true,
    });
  });

  test('plays tiles past 32768 as it plays smaller ones', async () => {
    const withTop = (tiles) => hint(grid(`0 0 2 2/0 4 8 4/64 32 16 8/128 ${tiles}`), { ms: 0 });
    const [larger, smaller] = [await withTop('256 65536 131072'), await withTop('256 8192 16384')];
    expect(rankMoves(larger.values)).toEqual(rankMoves(smaller.values));
  });

  test.each([2 ** 14, 2 ** 16, 2 ** 30])('counts the full score of merging two tiles of %i', async (tile) => {
    const { values } = await hint(grid(`${tile} ${tile} 0 0/4 2 0 0/0 0 0 0/0 0 0 0`));
    expect(values.L / (2 * tile)).toBeGreaterThan(0.99);
    expect(values.L).toBeLessThan(2.1 * tile + 500_000);
  });

  test('says whether it is an estimate', async () => {
    const boards = [
      '2 0/0 2',
      '2 0 4/0 2 0',
      '2 0 0/0 0 0/0 0 2',
      '4096 0 0/0 0 0/0 0 2',
      '2 0 0 0 0/0 0 0 0 2',
      '2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2',
    ];
    const hints = await Promise.all(boards.map((board) => hint(grid(board), { ms: 0 })));
    expect(hints.map(({ estimate }) => estimate)).toEqual([false, false, true, true, true, true]);
  });

  test('refuses bad arguments', async () => {
    const calls = [
      hint([[3]]),
      hint([[2]], { ms: -1 }),
      autoplay({ games: 0 }),
      autoplay({ size: { rows: 9, columns: 4 } }),
      review({}),
      review(playCornerGame({ rows: 2, columns: 5, seed: 1 }).toRecord()),
    ];
    for (const { reason } of await Promise.allSettled(calls)) expect(reason).toBeInstanceOf(InputError);
  });
});

describe('the shipped networks', () => {
  const meanScore = (count, play) => meanOf(Array.from({ length: count }, (_, seed) => play(seed).score));

  test('score over 250,000 on 4×4 with 200 nodes a move', () => {
    expect(meanScore(5, (seed) => playWithin('4x4', 200, classic(seed)))).toBeGreaterThan(250_000);
  });

  test.each([
    [3, 3, 0.85, 5468.49, 60],
    [2, 4, 0.85, 2641.87, 80],
    [4, 3, 0.45, 50_724.26, 12],
  ])(
    'score on %i×%i over %f of the optimum with 200 nodes a move',
    (rows, columns, share, optimum, games) => {
      const name = [rows, columns].sort().join('x');
      const mean = meanScore(games, (seed) => playWithin(name, 200, { rows, columns, seed }));
      expect(mean).toBeGreaterThan(share * optimum);
    },
  );

  test('see what is at stake in the chain before 32768', () => {
    const values = evaluatorFor('4x4').atDepth(grid('0 0 0 2/0 0 4 2/8 16 32 1024/16384 8192 4096 2048'), 2);
    expect(Math.max(...Object.values(values))).toBeGreaterThan(100_000);
  });
});

describe('autoplay', () => {
  const size = { rows: 2, columns: 2 };

  test('gives records that replay, and an interval around the exact mean of 2×2', async () => {
    const { mean, interval, records, tileRates } = await autoplay({ size, games: 500, seed: 2 ** 32 - 1 });
    const games = records.map((record) => Game.fromRecord(record));
    expect(games.every((game) => game.over && game.assisted)).toBe(true);
    expect(records.slice(0, 2).map(({ seed }) => seed)).toEqual([2 ** 32 - 1, 0]);
    expect(mean).toBe(meanOf(games.map(({ score }) => score)));
    expect(interval[0] < 66.964 && interval[1] > 66.964).toBe(true);
    expect([tileRates[0].rate, tileRates.at(-1).tile]).toEqual([1, 32]);
  });

  test('stops a game at its limit, and gives the complete games when aborted', async () => {
    const endless = { size: { rows: 8, columns: 8 }, ms: 0, maxMoves: 200 };
    expect(await autoplay({ ...endless, games: 1 })).toMatchObject({ unfinished: 1, interval: null });
    const stop = new AbortController();
    const onProgress = ({ games }) => games >= 2 && stop.abort();
    const { games, records } = await autoplay({
      ...endless,
      games: 100_000,
      signal: stop.signal,
      onProgress,
    });
    expect(games >= 2 && games < 100_000).toBe(true);
    expect(records.every(({ moves }) => moves.length === 200)).toBe(true);
  });

  test('intervals match the tables', () => {
    expect(intervalOfMean([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])).toEqual([
      expect.closeTo(3.334, 2),
      expect.closeTo(7.666, 2),
    ]);
    expect(intervalOfRate(0.7, 100)).toEqual([expect.closeTo(0.604, 3), expect.closeTo(0.781, 3)]);
  });
});

test('a review leaves out undone moves, reports progress and can be aborted', async () => {
  const game = playCornerGame({ rows: 2, columns: 3, seed: 1 });
  while (game.position > 5) game.undo();
  expect(await review(game.toRecord())).toMatchObject({ score: game.score, moves: { length: 5 } });

  // Progress is due by the clock, so here every look at the clock finds it a second later.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  const stop = new AbortController();
  const onProgress = ({ done, total }) => stop.abort(new Error(`${done < total} of ${total}`));
  await expect(
    review(playCornerGame(classic(1), 60).toRecord(), { signal: stop.signal, onProgress }),
  ).rejects.toThrow('true of 60');
});
