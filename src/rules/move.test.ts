import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boards, direction, grid, seeded } from '../../tests/arbitraries.ts';
import { move } from './check.ts';
import { explainMove } from './explain.ts';
import { parsePath, withoutIdleMoves } from './path.ts';

const transpose = (board) => board[0].map((_, column) => board.map((row) => row[column]));
const mirror = (board) => board.map((row) => row.toReversed());

describe('move', () => {
  test.each([
    ['2 2 2 2', 'L', '4 4 0 0', 8],
    ['2 2 4 8', 'L', '4 4 8 0', 4],
    ['2 2 2 0', 'R', '0 0 2 4', 4],
    ['2 0 0 2', 'L', '4 0 0 0', 4],
    ['2/2/2', 'D', '0/2/4', 4],
    ['0 2 4 2/0 0 8 0/2 2 4 8/0 16 0 4', 'U', '2 4 4 2/0 16 8 8/0 0 4 4/0 0 0 0', 4],
  ])('%s moved %s is %s', (before, toward, after, score) => {
    expect(move(grid(before), toward)).toMatchObject({ board: grid(after), score, moved: true });
  });

  test('says when nothing moves', () => {
    expect(move(grid('2 4 0'), 'L')).toMatchObject({ board: grid('2 4 0'), score: 0, moved: false });
    expect(withoutIdleMoves(grid('2 2 0'), 'ULLDR')).toBe('LR');
  });

  test('stays exact past 2^30, and takes its own results', () => {
    const once = move([Array(4).fill(2 ** 30)], 'L').board;
    expect(move(once, 'R')).toMatchObject({ board: [[0, 0, 0, 2 ** 32]], score: 2 ** 32 });
  });

  test('is the same rule in every direction', () => {
    const left = (board) => move(board, 'L').board;
    const property = fc.property(boards(), (board) => {
      expect(move(board, 'R').board).toEqual(mirror(left(mirror(board))));
      expect(move(board, 'U').board).toEqual(transpose(left(transpose(board))));
      expect(move(board, 'D').board).toEqual(transpose(mirror(left(mirror(transpose(board))))));
    });
    fc.assert(property, seeded(300));
  });

  test('gives events that rebuild the board and the score', () => {
    const property = fc.property(boards(), direction, (board, toward) => {
      const result = move(board, toward);
      const rebuilt = board.map((row) => row.map(() => 0));
      for (const { from, to, tile } of result.slides) {
        expect(board[from.row][from.column]).toBe(tile);
        rebuilt[to.row][to.column] += tile;
      }
      expect(rebuilt).toEqual(result.board);
      expect(result.merges.reduce((sum, { at }) => sum + rebuilt[at.row][at.column], 0)).toBe(result.score);
    });
    fc.assert(property, seeded(300));
  });

  test.each([
    [[[2, 3]], 'L', /"3" at row 1, column 2/],
    [[[2, 2], [2]], 'L', /row 2 has 1 cell/],
    [[['2']], 'L', /"'2'" at row 1/],
    [[], 'L', /no board/],
    [[2, 2], 'L', /array of rows/],
    [[Array(33).fill(0)], 'L', /largest side is 32/],
    [[[2]], 'left', /not a direction/],
  ])('refuses %j moved %s', (board, toward, message) => {
    expect(() => move(board, toward)).toThrow(message);
  });
});

describe('explainMove', () => {
  test('shows the stages and the tile that may not merge again', () => {
    expect(explainMove(grid('2 0 2 4 8 8'), 'L')).toEqual({
      closed: grid('2 2 4 8 8 0'),
      merged: grid('4 0 4 16 0 0'),
      result: grid('4 4 16 0 0 0'),
      made: [
        { row: 0, column: 0 },
        { row: 0, column: 3 },
      ],
      spent: [{ row: 0, column: 0 }],
    });
  });

  test('gives stages that differ only by gaps where they should', () => {
    const property = fc.property(boards(), direction, (board, toward) => {
      const tiles = (stage) =>
        ('UD'.includes(toward) ? transpose(stage) : stage).map((line) => line.filter(Boolean));
      const { closed, merged, result } = explainMove(board, toward);
      expect(tiles(closed)).toEqual(tiles(board));
      expect(tiles(merged)).toEqual(tiles(result));
    });
    fc.assert(property, seeded(300));
  });
});

test('parsePath reads names and letters, and names a wrong letter', () => {
  expect(parsePath('Left').join('')).toBe('L');
  expect(parsePath('lur, down').join('')).toBe('LURD');
  expect(() => parsePath('LUX')).toThrow(/letter 3 is "X"/);
});
