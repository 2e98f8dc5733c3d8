import { describe, expect, test } from 'vitest';
import { loadShipped } from '../../testbed/networks.ts';
import { grid } from '../../tests/arbitraries.ts';
import { Coach } from '../coach/coach.ts';
import { CORNERS, upright } from '../coach/review/corner.ts';
import { assess } from '../drills/assess.ts';
import { cellsOf, withTile } from '../rules/board.ts';
import { deal } from './deal.ts';
import { FORMATIONS, formationNamed, freeCells, isExact, pictureOf } from './formations.ts';
import { exerciseOf, newRun, playMove } from './run.ts';
import { buildsInSeconds, taskFrom } from './task.ts';

const coach = new Coach(loadShipped);
const [corner] = CORNERS;

describe('the formations', () => {
  test('have the shapes that players know by their names', () => {
    expect(pictureOf({ formation: 'L3', target: 512, corner })).toEqual(
      grid('16384 8192 4096 0/512 1024 2048 0/0 0 0 0/0 0 0 0'),
    );
    expect(pictureOf({ formation: '442', target: 256, corner })).toEqual(
      grid('8192 4096 2048 1024/0 0 256 512/0 0 0 0/0 0 0 0'),
    );
    expect(FORMATIONS.map(freeCells)).toEqual([10, 10, 9, 8, 7, 9, 8, 7, 9, 8]);
  });

  test.each(['442', '3x4-43'])('%s lies in any corner, either way round', (formation) => {
    const pictures = CORNERS.map((corner) => pictureOf({ formation, target: 64, corner }));
    expect(new Set(pictures.map((picture) => JSON.stringify(picture))).size).toBe(8);
    for (const [index, picture] of pictures.entries())
      expect(upright(picture, CORNERS[index])).toEqual(pictures[0]);
  });

  test.each(FORMATIONS)('$name is exact just where its table builds in seconds', (formation) => {
    expect(formation.targets).toContain(formation.usualTarget);
    for (const target of formation.targets) {
      const picture = pictureOf({ formation: formation.name, target, corner });
      const board = withTile(picture, { row: picture.length - 1, column: 0 }, 2);
      expect([target, isExact(formation, target)]).toEqual([target, buildsInSeconds(board, target)]);
    }
  });
});

describe('a deal', () => {
  test.each([
    ['43', 32],
    ['44', 64],
    ['3x4-43', 64],
    ['L3', 512],
    ['442', 128],
    ['3x4-441', 512],
    ['2x4', 64],
  ])(
    'of %s to %i keeps the formation, and leaves a choice and most of the way',
    async (formation, target) => {
      const starts = new Set();
      for (const [seed, corner] of CORNERS.entries()) {
        const endgame = { formation, target, corner };
        const { start, measure } = await deal(coach, endgame, seed);
        const tiles = cellsOf(start);
        expect(tiles.map((tile) => (tile >= target ? tile : 0))).toEqual(cellsOf(pictureOf(endgame)));
        expect(Math.max(...tiles.filter((tile) => tile < target))).toBeLessThanOrEqual(target / 2);
        const { moves, estimate } = await assess(coach, { board: start, measure });
        expect(estimate).toBe(!isExact(formationNamed(formation), target));
        expect(Object.values(moves).filter(({ value }) => value > 0).length).toBeGreaterThan(1);
        starts.add(String(upright(start, corner)));
      }
      expect(starts.size).toBeGreaterThan(4);
    },
  );

  test('is refused for a target that the formation lacks, and stops when it is aborted', async () => {
    await expect(deal(coach, { formation: '43', target: 4096, corner }, 1)).rejects.toThrow(
      'no formation 43',
    );
    const signal = AbortSignal.abort();
    await expect(deal(coach, { formation: 'L3', target: 512, corner }, 1, { signal })).rejects.toThrow(
      /abort/,
    );
  });

  test('is played out by best moves with an accuracy of 1, whatever the tiles do', async () => {
    const results = new Set();
    for (let seed = 0; seed < 12; seed++) {
      let run = newRun(await deal(coach, { formation: '43', target: 64, corner }, seed), 0, seed);
      while (!run.result) {
        const assessment = await assess(coach, exerciseOf(run));
        run = playMove(run, assessment.best, assessment, 0);
      }
      expect(run).toMatchObject({ accuracy: 1, mistakes: [], estimate: false });
      results.add(run.result === 'made');
    }
    expect(results.size).toBe(2);
  });
});

test.each([
  ['a whole chain', '16384 8192 4096 2048/128 256 512 1024/4 2 0 0/0 0 0 2', {}, 'exact', 256],
  [
    'the same with a target',
    '16384 8192 4096 2048/128 256 512 1024/4 2 0 0/0 0 0 2',
    { target: 128 },
    'exact',
    128,
  ],
  ['a chain with a gap', '16384 8192 4096 2048/64 128 512 1024/4 2 0 0/0 0 0 2', {}, 'coach', 32768],
  ['a chain that must move', '16384 8192 4096 2048/128 256 512 1024/2 4 8 16/0 0 0 0', {}, 'coach', 32768],
  ['a middle game', '1024 32 16 4/2 4 8 2/0 0 2 0/0 0 0 2', { target: 2048 }, 'coach', 2048],
  ['a first move', '2 0 0 0/0 0 0 0/0 0 2 0/0 0 0 0', {}, 'coach', 128],
  ['a small board', '128 16 8 0/2 0 0 2', { target: 64 }, 'exact', 256],
  ['the smallest board', '2 0/0 2', {}, 'exact', 16],
])('%s can be trained from', (_name, board, options, kind, target) => {
  expect(taskFrom(grid(board), options)).toMatchObject({ measure: { kind }, target });
});

test('a short task has a limit only where its target is far', () => {
  const limitOf = (board) => taskFrom(grid(board), { short: true }).moveLimit;
  expect(limitOf('1024 32 16 4/2 4 8 2/0 0 2 0/0 0 0 2')).toBe(50);
  expect(limitOf('1024 512 256 4/2 4 8 2/0 0 2 0/0 0 0 2')).toBeUndefined();
});
