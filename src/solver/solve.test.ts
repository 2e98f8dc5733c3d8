import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomBoard } from '../../testbed/sample-boards.ts';
import { boards, CRAMPED, grid, seeded } from '../../tests/arbitraries.ts';
import { Random } from '../base/random.ts';
import { largestTile } from '../rules/board.ts';
import { applyPath } from '../rules/path.ts';
import { solveByReference } from './reference.ts';
import { Search } from './search.ts';
import { solve } from './solve.ts';
import { solveAsync } from './solve-async.ts';

const endTile = (board, path) => largestTile(applyPath(board, path).at(-1)?.board ?? board);

function expectSolved(board, moves, maxTile = solveByReference(board, moves).maxTile) {
  const solution = solve(board, { moves });
  expect(solution).toMatchObject({ maxTile, optimal: true, upperBound: maxTile });
  const steps = applyPath(board, solution.path);
  expect(steps.length).toBeLessThanOrEqual(moves === 'unlimited' ? Infinity : moves);
  expect(steps.every(({ moved }) => moved)).toBe(true);
  expect(endTile(board, solution.path)).toBe(maxTile);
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
    const moves = fc.constantFrom(13, 14, 15, 16, 20, 40, 1000);
    fc.assert(
      fc.property(boards({ least: 2, most: 4 }), moves, (board, limit) => expectSolved(board, limit)),
      seeded(300),
    );
  });
});

test.each([
  ['the sample', grid('4 0 4/2 0 8/0 2 16'), 5, 32],
  ['an empty board', grid('0 0/0 0'), 5, 0],
  ['a frozen board', grid('2 4/4 2'), 1000, 4],
  ['the largest result', Array(32).fill(Array(32).fill(2 ** 30)), 10, 2 ** 40],
])('solves %s', (_name, board, moves, maxTile) => {
  expectSolved(board, moves, maxTile);
});

describe('the other questions agree with the reference', () => {
  test('no move limit, and the shortest path', () => {
    const property = fc.property(boards({ least: 2, most: 4 }), (board) => {
      const { maxTile, path } = solveByReference(board, Infinity);
      expectSolved(board, 'unlimited', maxTile);
      const shortest = solve(board, { moves: 'unlimited', shortest: true });
      expect([shortest.maxTile, shortest.path.length, shortest.shortest]).toEqual([
        maxTile,
        path.length,
        true,
      ]);
    });
    fc.assert(property, seeded(300));
  });

  test('the shortest path and a target, within a limit', () => {
    const property = fc.property(boards({ least: 2, most: 5 }), fc.noBias(fc.nat(14)), (board, moves) => {
      const { maxTile, path } = solveByReference(board, moves);
      expect(solve(board, { moves, shortest: true }).path).toHaveLength(path.length);
      const beyond = Math.max(2, 2 * maxTile);
      expect(solve(board, { moves, target: beyond })).toMatchObject({
        reachable: false,
        upperBound: maxTile,
      });
      if (maxTile === 0) return;
      const reached = solve(board, { moves, target: maxTile, shortest: true });
      expect([reached.reachable, reached.path.length, endTile(board, reached.path)]).toEqual([
        true,
        path.length,
        maxTile,
      ]);
    });
    fc.assert(property, seeded(200));
  });
});

describe('a search that is cut short stays honest', () => {
  const board = randomBoard(new Random(1), 'dense', 32);

  test('at a time limit', () => {
    const { maxTile, path, optimal, upperBound } = solve(board, { moves: 30, timeLimit: 0.05 });
    expect([optimal, endTile(board, path)]).toEqual([false, maxTile]);
    expect(upperBound).toBeGreaterThan(maxTile);
    expect(solve(board, { moves: 30, target: upperBound, timeLimit: 0 }).reachable).toBeNull();
  });

  test('when only the shortness is unproved', () => {
    const small = randomBoard(new Random(1), 'dense', 16);
    const search = new Search(small, { moves: 'unlimited', shortest: true });
    for (const _slice of search.run()) if (search.solution.maxTile === search.solution.upperBound) break;
    const result = search.solution;
    expect(result).toMatchObject({ optimal: false, shortest: false });
    expect(result.leastMoves).toBeLessThan(result.path.length);
  });

  test('wherever it stops, in the least number of moves that it gives', () => {
    const property = fc.property(boards({ least: 3, most: 4 }), (small) => {
      const truth = solveByReference(small, Infinity);
      const search = new Search(small, { moves: 'unlimited', shortest: true });
      for (const _slice of search.run()) {
        const { maxTile, path, leastMoves = path.length } = search.solution;
        if (leastMoves > 0) expect(solveByReference(small, leastMoves - 1).maxTile).toBeLessThan(maxTile);
      }
      expect(search.solution.path).toHaveLength(truth.path.length);
      expect(search.solution).not.toHaveProperty('leastMoves');
    });
    fc.assert(property, seeded(150));
  });

  test('and rules out more moves as it goes on, long before it could prove a path shortest', () => {
    const search = new Search(randomBoard(new Random(1), 'dense', 12), {
      moves: 'unlimited',
      shortest: true,
    });
    for (const _slice of search.run()) if (search.nodes > 2_000_000) break;
    const { maxTile, leastMoves, shortest } = search.solution;
    expect([shortest, leastMoves >= 12]).toEqual([false, true]);
    expect(solve(randomBoard(new Random(1), 'dense', 12), { moves: leastMoves - 1 }).maxTile).toBeLessThan(
      maxTile,
    );
  });

  test('at the memory cap', () => {
    const result = solve(CRAMPED, { moves: 'unlimited', memoryMb: 80 });
    expect(result).toMatchObject({
      optimal: false,
      upperBound: CRAMPED.flat().reduce((sum, tile) => sum + tile),
    });
    expect(endTile(CRAMPED, result.path)).toBe(result.maxTile);
  });

  test('when aborted, having let its caller run and told its progress', async () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (progress) => reports.push(progress) === 2 && setTimeout(() => controller.abort());
    const result = await solveAsync(board, { moves: 30, signal: controller.signal, onProgress });
    expect(result.optimal).toBe(false);
    expect(reports[1].positions).toBeGreaterThan(reports[0].positions);
  });
});

test.each([
  { target: 6 },
  { target: 0 },
  { timeLimit: -1 },
  { timeLimit: null },
  { memoryMb: 1 },
  { threads: 0 },
])('refuses %j', (options) => {
  expect(() => solve([[2]], options)).toThrow(Object.keys(options)[0]);
});

test.each([-1, 1001, 2.5, '5', null])('refuses %j moves', (moves) => {
  expect(() => solve([[2]], { moves })).toThrow(/from 0 to 1000/);
});
