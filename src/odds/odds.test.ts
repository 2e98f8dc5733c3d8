import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { grid, seeded } from '../../tests/arbitraries.ts';
import { NEW_TILES } from '../game/history.ts';
import { cellsOf, emptyCells, sizeOf, tileOf, toRows, withTile } from '../rules/board.ts';
import { DIRECTIONS } from '../rules/direction.ts';
import { applyMove, NO_MOVE, slideCells } from '../rules/move.ts';
import { symmetriesOf } from '../rules/symmetry.ts';
import { forecastOdds } from './forecast.ts';
import { MOST_MEGABYTES } from './limits.ts';
import { Odds } from './odds.ts';
import { pose } from './question.ts';
import { Table } from './table.ts';

const bestOf = (values) => Math.max(0, ...Object.values(values));

const ENDGAME = grid('16384 8192 1024 0/4096 2048 512 0/256 128 64 2/0 0 2 0');
const TWO_BY_FOUR = { rows: 2, columns: 4 };

/** A memoised search of the rules themselves, with no symmetry, codes or layers. */
function reference(board, target) {
  const size = sizeOf(board);
  const isEndgame = size.rows * size.columns > 9;
  const memo = new Map();
  const valuesOf = (cells) => {
    const values = {};
    for (const direction of DIRECTIONS) {
      const after = [...cells];
      const score = slideCells(after, size, direction);
      if (score === NO_MOVE) continue;
      if (!target) values[direction] = score + valueAfter(after);
      else if (isEndgame && shiftsKept(cells, direction)) values[direction] = 0;
      else values[direction] = large(after) > (isEndgame ? large(cells) : 0) ? 1 : valueAfter(after);
    }
    return values;
  };
  const large = (cells) => cells.filter((tile) => tile >= target).length;
  const shiftsKept = (cells, direction) =>
    applyMove(toRows(cells, size.columns), direction).slides.some(
      ({ from, to, tile }) => tile >= target && (from.row !== to.row || from.column !== to.column),
    );
  const valueAfter = (cells) => {
    const key = cells.join();
    if (!memo.has(key)) {
      const empties = [...cells.keys()].filter((cell) => cells[cell] === 0);
      let sum = 0;
      for (const cell of empties)
        for (const { tile, chance } of NEW_TILES) sum += chance * bestOf(valuesOf(cells.with(cell, tile)));
      memo.set(key, sum / empties.length);
    }
    return memo.get(key);
  };
  return valuesOf(cellsOf(board));
}

function expectClose(values, truth, tolerance = 1e-6) {
  expect(Object.keys(values)).toEqual(Object.keys(truth));
  for (const direction in truth)
    expect(Math.abs(values[direction] - truth[direction])).toBeLessThan(tolerance);
}

function boardsOf(rows, columns, exponents) {
  const cells = fc.array(fc.constantFrom(...exponents), {
    minLength: rows * columns,
    maxLength: rows * columns,
  });
  return cells.map((chosen) => toRows(chosen.map(tileOf), columns));
}

async function meanOverNewTiles(board, valueOfBoard) {
  const empties = emptyCells(board);
  let sum = 0;
  for (const cell of empties)
    for (const { tile, chance } of NEW_TILES)
      sum += chance * (await valueOfBoard(withTile(board, cell, tile)));
  return sum / empties.length;
}

function valueOfNewGame(odds, { rows, columns }, target) {
  return meanOverNewTiles(toRows(Array(rows * columns).fill(0), columns), (first) =>
    meanOverNewTiles(first, async (board) => bestOf(await odds.values(board, { target }))),
  );
}

/** A signal that aborts once it has been asked so many times. */
function abortAfter(checks) {
  let left = checks;
  return {
    throwIfAborted() {
      if (left-- <= 0) throw new Error('stopped');
    },
  };
}

describe('it agrees with a plain search', () => {
  // Shared, so that most answers come from tables that other boards have begun.
  const odds = new Odds();
  const SMALL = [0, 0, 1, 2, 3, 4, 5, 6];
  const HUGE = [0, 1, 2, 13, 14, 15, 16, 29, 30];

  test.each([
    [1, 1],
    [1, 4],
    [5, 1],
    [1, 6],
    [2, 2],
    [2, 3],
    [3, 2],
  ])('on %i×%i, with tiles that no game has', async (rows, columns) => {
    const property = fc.asyncProperty(
      fc.oneof(boardsOf(rows, columns, SMALL), boardsOf(rows, columns, HUGE)),
      fc.constantFrom(undefined, undefined, 8, 64, 128, 2 ** 16, 2 ** 31),
      async (board, target) => {
        const truth = reference(board, target);
        const { values, chances } = await odds.outlook(board, { target });
        expectClose(values, truth, target ? 1e-6 : 1e-4);
        const goal = 2 * Math.max(...board.flat());
        if (!target && goal >= 8) expectClose(chances ?? {}, reference(board, goal), 1e-4);
      },
    );
    await fc.assert(property, seeded(rows * columns < 6 ? 40 : 10));
  });

  test.each([
    ['2 0 4/0 2 0/0 0 4', 16],
    ['0 2/8 0/0 0/2 4', 16],
    ['2 0 0 4 0 0 8 2 0', 32],
    ['2 8 16/1073741824 65536 1024/0 4096 262144', undefined],
    ['32768 32768 4 0/1048576 512 128 2048', undefined],
    ['2 2 2/4 4 4/0 256 0', 128],
  ])('on %s with the target %s', async (text, target) => {
    expectClose(await odds.values(grid(text), { target }), reference(grid(text), target), 1e-4);
  });

  test.each([
    ['a block in a corner', '64 128 256 0/512 1024 2048 0/4096 8192 16384 2/0 4 2 0', 16],
    ['two rows', '0 2 0 4/2 0 8 0/32 64 128 256/4096 2048 1024 512', 16],
    ['equal kept tiles in a row', '64 64 128 256/512 1024 2048 32/0 2 4 0/2 0 0 8', 16],
    ['equal kept tiles in a column', '64 32 128 256/64 1024 2048 32/0 2 4 0/2 0 0 8', 16],
    ['kept tiles in the middle', '2 4 2 4/0 64 128 0/256 512 32 1024/2048 4096 8192 16384', 16],
    ['a move that makes the target but shifts a kept tile', '8 8 32 64/128 256 512 1024/2 4 0 0', 16],
    ['4×3', '1024 512 0/256 128 2/64 32 0/2 0 4', 32],
    ['a huge target', '65536 32768 32768 2/131072 262144 524288 0/1048576 2097152 4 8', 65536],
  ])('in an endgame with %s, however it is turned', async (_name, text, target) => {
    const board = grid(text);
    const truth = reference(board, target);
    expectClose(await odds.values(board, { target }), truth);
    for (const turned of symmetriesOf(board)) {
      const values = Object.values(await odds.values(turned, { target })).toSorted((a, b) => a - b);
      expectClose(
        values,
        Object.values(truth).toSorted((a, b) => a - b),
      );
    }
  });
});

test('new games of 2×2 and 2×4 have their known values', async () => {
  const odds = new Odds();
  expect(await valueOfNewGame(odds, { rows: 2, columns: 2 })).toBeCloseTo(66.964149, 6);
  expect(await valueOfNewGame(odds, TWO_BY_FOUR)).toBeCloseTo(2641.87, 2);
  expect(await valueOfNewGame(odds, { rows: 4, columns: 2 }, 256)).toBeCloseTo(0.8698, 4);
  expect(await valueOfNewGame(odds, TWO_BY_FOUR, 512)).toBeCloseTo(0.0246, 4);
  expect(await valueOfNewGame(odds, TWO_BY_FOUR, 1024)).toBe(0);
});

test('one solved endgame answers all its later positions, in any corner and under other tiles', async () => {
  const odds = new Odds();
  let board = ENDGAME;
  let values = await odds.values(board, { target: 64 });
  for (let move = 0; move < 15; move++) {
    const best = DIRECTIONS.find((direction) => values[direction] === bestOf(values));
    const after = applyMove(board, best).board;
    board = withTile(after, emptyCells(after).at(-1), 2);
    const other = symmetriesOf(board)[move % 8].map((row) =>
      row.map((tile) => (tile > 64 ? 4 * tile : tile)),
    );
    expect(await odds.forecast(other, 64)).toMatchObject({ afterstates: 0 });
    values = await odds.values(board, { target: 64 });
  }
});

describe('limits', () => {
  test.each([
    ['2 0/0 2', undefined, 'instant'],
    ['2 0 0 0/0 0 0 2', undefined, 'seconds'],
    ['2 0 0/0 0 0/0 0 2', undefined, 'table'],
    ['2 0 0/0 0 0/0 0 2', 32, 'instant'],
    ['2 0 0/0 0 0/0 0 2', 2048, 'instant'],
    ['1024 512 256/32 64 128/0 0 2', undefined, 'instant'],
    ['2048 0 0/0 0 0/0 0 2', undefined, 'seconds'],
    ['2 0 0 0/0 0 0 0/128 256 512 1024/16384 8192 4096 2048', 128, 'instant'],
    ['2 0 0 0/0 0 0 0/0 256 512 1024/16384 8192 4096 2048', 256, 'seconds'],
  ])('%s with the target %s is forecast as %s', (text, target, cost) => {
    expect(forecastOdds(grid(text), target)).toMatchObject({ possible: true, cost });
  });

  test.each([
    ['2 0 0 0 0/0 0 0 0 2', 64, 'size'],
    ['2 0 0 0/0 0 0 0/0 0 0 2', undefined, 'needs-target'],
    ['2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2', 2048, 'too-large'],
    ['2 0 0 0/0 0 0 0/0 0 512 1024/16384 8192 4096 2048', 128, 'too-large'],
    ['65536 65536 131072/262144 524288 1048576/2097152 4194304 0', undefined, 'tile-values'],
  ])('%s with the target %s is refused before any work: %s', async (text, target, reason) => {
    expect(forecastOdds(grid(text), target)).toMatchObject({ possible: false, reason });
    await expect(new Odds().values(grid(text), { target, signal: abortAfter(1) })).rejects.toMatchObject({
      reason,
    });
  });

  test('a large table is not built against the caller’s word', async () => {
    const answer = new Odds().values(grid('2 0 0/0 0 0/0 0 2'), { buildTable: false });
    await expect(answer).rejects.toMatchObject({ reason: 'needs-table' });
  });

  test('a table that has taken all its memory grows no further', async () => {
    const { subgame } = pose(ENDGAME, 64);
    const table = Object.assign(new Table(subgame.variant), { bytes: MOST_MEGABYTES * 2 ** 20 });
    await expect(table.extend(subgame, {})).rejects.toThrow('the limit of 320 MB');
  });

  test('work that passes its limit is stopped, and spoils no later answer', async () => {
    const odds = new Odds();
    const stopped = odds.values(ENDGAME, { target: 64, mostAfterstates: 1000 });
    await expect(stopped).rejects.toMatchObject({ reason: 'too-large' });
    expect(await odds.values(ENDGAME, { target: 64 })).toEqual(
      await new Odds().values(ENDGAME, { target: 64 }),
    );
  });
});
