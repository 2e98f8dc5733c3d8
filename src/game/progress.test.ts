import { expect, test } from 'vitest';
import { progressOf, reviewNote } from './progress.ts';

const SIZE = { rows: 4, columns: 4 };
const outcome = (changes) => ({
  ...SIZE,
  over: true,
  assisted: false,
  largestTile: 256,
  updatedAt: 0,
  ...changes,
});

test('only finished games of the size count, played here without help', () => {
  const others = [{ over: false }, { assisted: true }, { imported: true, id: 'branch' }, { rows: 3 }].map(
    outcome,
  );
  expect(progressOf(others, SIZE)).toEqual({ games: 0, tiles: [], largestTile: 0 });
});

test('the last 20 games are set against the 20 before', () => {
  const tileAt = (age) => (age < 5 ? 1024 : age < 30 ? 512 : age < 40 ? 128 : 2048);
  const games = Array.from({ length: 45 }, (_, age) =>
    outcome({ largestTile: tileAt(age), updatedAt: 99 - age }),
  );
  const { tiles, ...totals } = progressOf(games.toReversed(), SIZE);
  expect(totals).toEqual({ games: 45, largestTile: 2048 });
  expect(
    tiles.map(({ tile, recent, earlier }) => [tile, recent.made, earlier.made, recent.of + earlier.of]),
  ).toEqual([
    [256, 20, 10, 40],
    [512, 20, 10, 40],
    [1024, 5, 0, 40],
    [2048, 0, 0, 40],
  ]);
});

test('a best time comes only from a game that has one', () => {
  const games = [undefined, [{ tile: 256 }], [{ tile: 256, ms: 10_000 }], [{ tile: 256, ms: 9000 }]];
  expect(
    progressOf(
      games.map((splits) => outcome({ splits })),
      SIZE,
    ).tiles[0].bestMs,
  ).toBe(9000);
});

test('the commonest kind is counted over the reviews that can be read', () => {
  const reviews = [
    reviewNote(['a', 'b']),
    reviewNote(['b']),
    reviewNote([]),
    { version: 2, kinds: ['a'] },
    null,
    undefined,
  ];
  const { commonestTurningPoint } = progressOf(
    reviews.map((review) => outcome({ review })),
    SIZE,
  );
  expect(commonestTurningPoint).toEqual({ kind: 'b', count: 2, games: 3 });
});
