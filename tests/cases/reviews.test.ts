// Each real game gets a review that shows why it ended. Nothing here depends on what a network says.
import { expect, test } from 'vitest';
import { jsonLines, scratchFolder, tilefold } from '../cli/run.ts';
import { pathOf } from './folder.ts';

/** One builds the table of 3×3. This only ends a hang. */
const HANG_MS = 20 * 60_000;

function reviewer(name) {
  const env = { XDG_CACHE_HOME: scratchFolder() };
  const run = (...flags) => tilefold(['review', pathOf(`replays/${name}`), ...flags], '', env).stdout;
  return { json: () => jsonLines(run('--json'))[0], text: run };
}

test.each([
  ['verse-2x4-5228.vrs', 343, [91], 335],
  ['verse-3x3-11976.vrs', 691, [], 688],
])(
  '%s is graded exactly, and the tiles ended it',
  { timeout: HANG_MS },
  (name, length, mistakes, lastChance) => {
    const { json, text } = reviewer(name);
    const { estimate, moves, turningPoints, ending, balance, score } = json();
    expect([estimate, moves.length]).toEqual([false, length]);
    expect(moves[0].values[moves[0].best] - balance.givenUp + balance.fromTiles).toBeCloseTo(score, 0);
    expect(turningPoints).toMatchObject(mistakes.map((number) => ({ basis: 'exact', number })));
    expect(ending).toMatchObject({ number: lastChance, cause: 'tiles' });
    expect(text()).toMatch(
      /Every move is graded exactly[\s\S]*The tiles ended it[\s\S]*cut the points to come from/,
    );
  },
);

test('the 3×4 game was lost to the tiles, in an endgame that was played well', { timeout: HANG_MS }, () => {
  const { estimate, moves, ending } = reviewer('verse-3x4-71356.vrs').json();
  expect(estimate).toBe(true);
  expect(moves.slice(-8).map(({ grade }) => grade)).toEqual(Array(8).fill('best'));
  expect(ending).toMatchObject({
    number: 3241,
    cause: 'tiles',
    unluckyTile: { number: 3242, goal: 256, before: expect.closeTo(0.495), after: expect.closeTo(0.1) },
  });
});

test('the 4×4 game was lost to a 4 and to its last move, long after 16384', { timeout: HANG_MS }, () => {
  const { turningPoints, ending } = reviewer('verse-old-4x4-629680.txt').json();
  expect(turningPoints.find(({ number }) => number === 22_070)).toMatchObject({
    basis: 'endgame',
    played: 'L',
    better: 'U',
    chance: { played: expect.closeTo(0.615), better: 1 },
  });
  expect(ending).toMatchObject({
    number: 22_283,
    cause: 'move',
    best: 'D',
    unluckyTile: {
      number: 22_281,
      tile: 4,
      goal: 128,
      before: expect.closeTo(0.834),
      after: expect.closeTo(0.074),
    },
  });
});
