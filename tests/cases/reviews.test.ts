// Real games get true reviews.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonLines, scratchFolder, tilefold } from '../cli/run.ts';
import { pathOf } from './folder.ts';

/** One builds the table of 3×3. This only ends a hang. */
const HANG_MS = 20 * 60_000;

function reviewer(name, ...args) {
  const env = { XDG_CACHE_HOME: scratchFolder() };
  const run = (...flags) => tilefold(['review', pathOf(name), ...args, ...flags], '', env).stdout;
  return { json: () => jsonLines(run('--json'))[0], text: run };
}

test.each([
  ['verse-2x4-5228.vrs', 343, [91], 335, 'The board ran out of room'],
  ['verse-3x3-11976.vrs', 691, [], 688, 'The tiles ended it'],
])(
  '%s is graded exactly, and no move ended it',
  { timeout: HANG_MS },
  (name, length, mistakes, lastChance, verdict) => {
    const { json, text } = reviewer(`replays/${name}`);
    const { estimate, moves, turningPoints, ending, balance, score } = json();
    expect([estimate, moves.length]).toEqual([false, length]);
    expect(moves[0].values[moves[0].best] - balance.givenUp + balance.fromTiles).toBeCloseTo(score, 0);
    expect(turningPoints).toMatchObject(mistakes.map((number) => ({ basis: 'exact', number, reason: {} })));
    expect(ending).toMatchObject({ number: lastChance, cause: 'tiles' });
    expect(text()).toMatch(new RegExp(`${verdict}[^]*cut the points to come from`));
  },
);

test('the 3×4 game was lost to the tiles', { timeout: HANG_MS }, () => {
  expect(reviewer('replays/verse-3x4-71356.vrs').json().ending).toMatchObject({
    number: 3241,
    cause: 'tiles',
  });
});

test('the 4×4 game was lost to its last move, and its best endgame moves are not blamed', {
  timeout: HANG_MS,
}, () => {
  const { turningPoints, ending } = reviewer('replays/verse-old-4x4-629680.txt').json();
  expect(ending).toMatchObject({ number: 22_283, cause: 'move', best: 'D' });
  expect(turningPoints.filter(({ fatal }) => fatal)).toMatchObject([{ number: 22_283 }]);
  // By exact odds the first is the one good move, and the second is as good as any.
  expect(turningPoints.filter(({ number }) => number === 7216 || number === 7248)).toEqual([]);
});

test.each(Object.entries(JSON.parse(readFileSync(pathOf('cases/reviews/facts.json'), 'utf8'))))(
  '%s agrees with its proof',
  (name, { move, truth }) => {
    const { turningPoints, ending } = reviewer(`cases/reviews/${name}`).json();
    const point = turningPoints.find(({ number }) => number === move);
    if (truth.certainToLast) {
      expect([ending.cause, point.fatal]).toEqual(['move', true]);
      expect(truth.certainToLast).toContain(point.better);
    } else expect(point).toBeUndefined();
  },
);

test("people's games have reasons, and no sure chain is called a mistake", { timeout: HANG_MS }, () => {
  const sureChains = { 5: 229, 8: 411, 10: 745, 12: 129 };
  const points = Array.from({ length: 16 }, (_, index) => {
    const { turningPoints, ending } = reviewer('games/people.json', '--game', String(index + 1)).json();
    expect(turningPoints.map(({ number }) => number)).not.toContain(sureChains[index + 1]);
    expect(turningPoints.some(({ fatal }) => fatal)).toBe(ending?.cause === 'move');
    return turningPoints;
  }).flat();
  expect(points.filter(({ reason }) => reason).length / points.length).toBeGreaterThanOrEqual(0.9);
});
