import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mixedBoards, randomBoard } from '../../testbed/sample-boards.ts';
import { boards, seeded } from '../../tests/arbitraries.ts';
import { Random } from '../base/random.ts';
import { exponentOf, largestTile } from '../rules/board.ts';
import { applyPath } from '../rules/path.ts';
import { Kernel } from './kernel.ts';
import { solveByReference } from './reference.ts';
import { Search } from './search.ts';

const kernel = new Kernel();

/** Runs one method alone, a node at a time, so that every place to pause is also a place to resume. */
function climbAlone(board, method) {
  let best = { exponent: exponentOf(largestTile(board)), status: 'paused' };
  while (best.status === 'paused' || best.status === 'found') {
    const status = kernel[method](best.exponent + 1, 1);
    best = { exponent: best.exponent + Number(status === 'found'), status };
    if (status === 'found')
      expect(largestTile(applyPath(board, kernel.path).at(-1).board)).toBe(2 ** best.exponent);
  }
  expect(best.status).toBe('exhausted');
  return 2 ** best.exponent;
}

test.each([
  ['small', { least: 2, most: 6, lowest: 3 }, 8, 250],
  ['wide', { least: 15, most: 26, lowest: 3 }, 5, 40],
])(
  'the search, its parts and the beam each agree with the reference on %s boards that need their last move',
  (_name, shape, limit, runs) => {
    const property = fc.property(boards(shape), (board) => {
      const { maxTile, path } = solveByReference(board, limit);
      fc.pre(path.length >= 3);
      kernel.load(board);
      for (const [moves, expected] of [
        [path.length, maxTile],
        [path.length - 1, maxTile / 2],
      ]) {
        kernel.startSearch(moves);
        expect(climbAlone(board, 'runSearch')).toBe(expected);
        kernel.startBeam(moves, 2 ** 15, 2 ** 26);
        expect(climbAlone(board, 'runBeam')).toBe(expected);
        const byPart = Array.from({ length: 32 }, (_, part) => {
          kernel.startSearch(moves, 2, part);
          return climbAlone(board, 'runSearch');
        });
        expect(Math.max(...byPart)).toBe(expected);
      }
    });
    fc.assert(property, seeded(runs));
  },
);

test('a narrow beam never calls a tile impossible that the last move can make', () => {
  const statuses = new Set();
  const property = fc.property(boards({ least: 3, most: 6, lowest: 3 }), fc.nat(4), (board, doublings) => {
    const { maxTile, path } = solveByReference(board, 8);
    fc.pre(path.length >= 3);
    kernel.load(board);
    kernel.startBeam(path.length, 2 << doublings, 2 ** 20);
    statuses.add(kernel.runBeam(exponentOf(maxTile), 2 ** 30));
  });
  fc.assert(property, seeded(250));
  expect(statuses).toEqual(new Set(['found', 'gave-up']));
});

test('with a move limit, a beam needs no room for its old layers, even for a long path', () => {
  const board = randomBoard(new Random(1), 'dense', 20);
  const run = (moves, bytes) => {
    kernel.load(board);
    kernel.startBeam(moves, 512, bytes);
    const status = kernel.runBeam(exponentOf(65536), 2 ** 30);
    return status === 'found' ? kernel.path : status;
  };
  const path = run(100, 2 ** 19);
  expect(path.length).toBeGreaterThan(32);
  expect(largestTile(applyPath(board, path).at(-1).board)).toBe(65536);
  expect([run(100, 2 ** 24), run(Infinity, 2 ** 19)]).toEqual([path, 'out-of-memory']);
});

// Any change to the search changes these. Update them in the commit that means to, and say why.
test.each([
  [10, 20, 55_463],
  [14, 10, 1_700_747],
  ['unlimited', 20, 8_823],
])('%s moves on %i fixed boards visit %i nodes', (moves, count, nodes) => {
  const searches = mixedBoards(1, count, [20, 10]).map((board) => new Search(board, { moves }));
  for (const search of searches) Array.from(search.run());
  expect(searches.reduce((sum, search) => sum + search.nodes, 0)).toBe(nodes);
});
