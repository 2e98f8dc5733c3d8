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
import { isReviewable, networkFor } from './registry.ts';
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
  [4, 4, '4x4', true],
  [4, 3, '3x4', true],
  [3, 3, '3x3', true],
  [2, 4, undefined, true],
  [2, 5, undefined, false],
])('%i×%i has the network %s', (rows, columns, name, reviewable) => {
  const size = { rows, columns };
  expect([networkFor(size), isReviewable(size, 0), isReviewable(size, 1)]).toEqual([name, false, reviewable]);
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

  test('plays tiles past 32768 as it plays smaller ones, and gives no chance of what it has not learnt', async () => {
    const withTop = (tiles) => hint(grid(`0 0 2 2/0 4 8 4/64 32 16 8/128 ${tiles}`), { ms: 0 });
    const [larger, smaller] = [await withTop('256 65536 131072'), await withTop('256 16384 32768')];
    expect(larger).toEqual({ best: smaller.best, values: smaller.values, estimate: true });
    expect(smaller).toMatchObject({ goal: 65536, chances: { L: expect.any(Number) } });
  });

  test('is certain of a goal that the move makes, and sees none on a doomed board', async () => {
    expect(await hint(grid('1024 1024 2 4/2 8 16 32/4 16 32 64/8 32 64 128'))).toMatchObject({
      goal: 2048,
      chances: { L: 1, R: 1 },
    });
    expect(await hint(grid('1024 16 64 8/16 64 8 16/32 8 128 64/16 32 256 0'))).toMatchObject({
      chances: { R: 0 },
      values: { R: 0 },
    });
  });

  test.each([
    '2 0/0 2',
    '2 0 4/0 2 0',
    '8 8 4/0 2 0',
    '32 16 2/2 0 4',
    '256 128 64 32/2 0 4 8',
    '1024 512 256/32 64 128/4 2 0',
  ])('on %s has the exact chances of the next tile', async (text) => {
    const { goal, chances, estimate } = await hint(grid(text));
    const { values } = await hint(grid(text), { exact: true, target: Math.max(8, goal) });
    expect([estimate, goal]).toEqual([false, 2 * Math.max(...grid(text).flat())]);
    for (const [move, chance] of Object.entries(values))
      expect(chances[move]).toBeCloseTo(goal < 8 ? 1 : chance, 4);
  });

  test.each([2 ** 14, 2 ** 16, 2 ** 30])('counts the full score of merging two tiles of %i', async (tile) => {
    const { values } = await hint(grid(`${tile} ${tile} 0 0/4 2 0 0/0 0 0 0/0 0 0 0`));
    expect(values.L / (2 * tile)).toBeGreaterThan(0.99);
    expect(values.L).toBeLessThan(2.1 * tile + 700_000);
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

  test('make 32768 from the chain in most games, with 200 nodes a move', () => {
    const start = grid('16384 8192 4096 2048/0 0 0 1024/0 0 0 0/0 0 0 2');
    const scores = Array.from(
      { length: 40 },
      (_, seed) => playWithin('4x4', 200, { ...classic(seed), start }, 520).score,
    );
    expect(scores.filter((score) => score > 60_000).length).toBeGreaterThan(20);
  });

  test.each([
    [3, 3, 0.85, 5468.49, 100],
    [4, 3, 0.62, 50_724.26, 40],
  ])(
    'score on %i×%i over %f of the optimum with the least search, where coarse weights tell most',
    (rows, columns, share, optimum, games) => {
      const name = [rows, columns].sort().join('x');
      const mean = meanScore(games, (seed) => playWithin(name, 0, { rows, columns, seed }));
      expect(mean).toBeGreaterThan(share * optimum);
    },
  );

  test.each([128, 1024, 16384])('do not put off merging two tiles of %i on a roomy board', async (tile) => {
    const { best } = await hint(grid(`${tile} ${tile} 8 2/4 2 0 0/0 0 0 0/0 0 0 0`), { ms: 0 });
    expect(best).toMatch(/L|R/);
  });

  test('find little to choose in a textbook endgame, whose exact chances all lie between 80% and 82%', () => {
    const board = grid('4 2 2 0/256 64 32 8/2048 1024 512 8/16384 8192 4096 16');
    const chances = Object.values(evaluatorFor('4x4').atDepth(board, 3).chances);
    expect(Math.min(...chances)).toBeGreaterThan(0.9 * Math.max(...chances));
    expect(Math.max(...chances)).toBeGreaterThan(0.6);
  });

  test('promise what they go on to score near the end of a game, within 15%', () => {
    const start = grid('0 2 4 2/4 8 16 64/4096 2048 512 256');
    const promised = Math.max(...Object.values(evaluatorFor('3x4').atDepth(start, 3).values));
    const scored = meanScore(200, (seed) => playWithin('3x4', 200, { rows: 3, columns: 4, seed, start }));
    expect(promised / scored).toBeLessThan(1.15);
    expect(promised / scored).toBeGreaterThan(0.85);
  });
});

describe('autoplay', () => {
  const size = { rows: 2, columns: 2 };

  test('plays 2×2 with its exact value', async () => {
    const starts = [
      ['2 2/0 0', 2 / 3],
      ['2 0/0 2', 1 / 3],
    ].flatMap(([text, share]) =>
      [
        [2, 2, 0.81],
        [2, 4, 0.18],
        [4, 4, 0.01],
      ].map(([one, other, chance]) => [text.replace(/2(.*)2/, `${one}$1${other}`), share * chance]),
    );
    let value = 0;
    for (const [text, chance] of starts)
      value += chance * Math.max(...Object.values((await hint(grid(text))).values));
    expect(value).toBeCloseTo(66.964149, 6);
  });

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
