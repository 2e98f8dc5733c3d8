import { describe, expect, test } from 'vitest';
import { playCornerGame, playLongGame, timedGame } from '../../testbed/sample-games.ts';
import { largestTile } from '../rules/board.ts';
import { Game } from './game.ts';
import { bigTiles } from './history.ts';
import { Stopwatch } from './stopwatch.ts';

describe('a stopwatch', () => {
  function watchWithHand() {
    let now = 5000;
    return { watch: new Stopwatch(() => now), wait: (ms) => (now += ms) };
  }

  test('gives no lap before it is started, even when resumed', () => {
    const { watch, wait } = watchWithHand();
    watch.resume();
    wait(100);
    expect([watch.readingMs, watch.lap()]).toEqual([0, undefined]);
  });

  test('leaves out pauses, however often it is told of them', () => {
    const { watch, wait } = watchWithHand();
    for (const act of ['start', 'pause', 'pause', 'resume', 'resume']) {
      watch[act]();
      wait(100);
    }
    expect([watch.readingMs, watch.lap(), watch.lap()]).toEqual([300, 300, 0]);
  });

  test('loses no fractions, and never runs backwards', () => {
    const { watch, wait } = watchWithHand();
    watch.start();
    expect([1.5, 1.5, -900].map((ms) => wait(ms) && watch.lap())).toEqual([1, 2, 0]);
  });
});

test.each([
  [2, 2, 8, 32],
  [2, 4, 32, 512],
  [3, 3, 64, 1024],
  [4, 4, 256, 131072],
  [8, 8, 1024, 2 ** 20],
])('the big tiles of %i×%i go from %i to %i', (rows, columns, first, last) => {
  const tiles = bigTiles({ rows, columns });
  expect([tiles[0], tiles.at(-1)]).toEqual([first, last]);
});

describe('splits', () => {
  const played = playLongGame(1500);
  const firstMade = (tile) => {
    const game = playCornerGame(played.setup, 0);
    for (const direction of played.path()) if (largestTile(game.board) < tile) game.move(direction);
    return game.position;
  };

  test('say when each big tile was first made, and follow an undo', () => {
    const game = timedGame(played, 10);
    const move = firstMade(1024);
    expect(game.splits[0]).toEqual({ tile: 1024, ms: 10 * (move - 1) });
    while (game.position >= move) game.undo();
    expect([game.splits, game.elapsedMs]).toEqual([[], 10 * (move - 2)]);
  });

  test('have no time after a move that has none, unless that is the first', () => {
    const timesWithout = (index) => Array.from(played.path(), (_, move) => (move === index ? null : 10));
    const splitWithout = (index) => new Game({ ...played.history, times: timesWithout(index) }).splits[0];
    expect([splitWithout(0), splitWithout(1)]).toEqual([
      { tile: 1024, ms: 10 * (firstMade(1024) - 1) },
      { tile: 1024 },
    ]);
  });
});
