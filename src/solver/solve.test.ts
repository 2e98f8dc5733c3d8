import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boards, grid, seeded } from '../../tests/arbitraries.ts';
import { largestTile } from '../rules/board.ts';
import { applyPath } from '../rules/move.ts';
import { solveByReference } from './reference.ts';
import { solve } from './solve.ts';

function expectSolved(board, moves, maxTile = solveByReference(board, moves).maxTile) {
  const solution = solve(board, { moves });
  expect(solution).toMatchObject({ maxTile, optimal: true, upperBound: maxTile });
  const steps = applyPath(board, solution.path);
  expect(steps.length).toBeLessThanOrEqual(moves);
  expect(steps.every(({ moved }) => moved)).toBe(true);
  expect(largestTile(steps.at(-1)?.board ?? board)).toBe(maxTile);
}

describe('solve agrees with the reference', () => {
  test.each([
    ['small boards', { most: 6 }, 8, 1500],
    ['boards around one vector wide', { least: 14, most: 18 }, 5, 100],
    ['boards up to the largest', { least: 22, most: 32 }, 4, 60],
  ])('on %s', (_name, shape, mostMoves, runs) => {
    fc.assert(
      fc.property(boards(shape), fc.noBias(fc.nat(mostMoves)), (board, moves) => expectSolved(board, moves)),
      seeded(runs),
    );
  });

  test('on boards that need their last move, and with one move fewer', () => {
    const property = fc.property(boards({ least: 3, most: 6, lowest: 3 }), (board) => {
      const { maxTile, path } = solveByReference(board, 9);
      expectSolved(board, path.length, maxTile);
      if (path.length > 0) expectSolved(board, path.length - 1, maxTile / 2);
    });
    fc.assert(property, seeded(300));
  });

  test('with many moves', () => {
    const moves = fc.constantFrom(15, 16, 20, 40, 1000);
    fc.assert(
      fc.property(boards({ least: 2, most: 4 }), moves, (board, limit) => expectSolved(board, limit)),
      seeded(300),
    );
  });
});

test.each([
  ['the sample', grid('2 2 2/4 4 4/8 8 8'), 5, 16],
  ['an empty board', grid('0 0/0 0'), 5, 0],
  ['a frozen board', grid('2 4/4 2'), 1000, 4],
  ['the largest result', Array(32).fill(Array(32).fill(2 ** 30)), 10, 2 ** 40],
])('solves %s', (_name, board, moves, maxTile) => {
  expectSolved(board, moves, maxTile);
});

test.each([-1, 1001, 2.5, '5', null])('refuses %j moves', (moves) => {
  expect(() => solve([[2]], { moves })).toThrow(/from 0 to 1000/);
});
