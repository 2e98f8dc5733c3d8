import { InputError } from '../base/errors.ts';
import { quote } from '../base/text.ts';
import {
  type Board,
  cellsOf,
  copyOf,
  isCellValue,
  MAX_INPUT_TILE,
  MAX_RESULT_TILE,
  MAX_SIDE,
} from './board.ts';
import { BoardError, type BoardProblem } from './board-error.ts';
import { type Direction, isDirection } from './direction.ts';
import { formatBoard } from './format.ts';
import { applyMove, type MoveResult } from './move.ts';

/** Why `value` may not stand in a cell, if it may not. */
export function cellFault(value: unknown, largest: number): 'bad-tile' | 'huge-tile' | undefined {
  if (typeof value !== 'number' || !isCellValue(value)) return 'bad-tile';
  return value > largest ? 'huge-tile' : undefined;
}

/** Moves keep the sum of the tiles, so a limit on the sum admits all that they can make of a valid board. */
export function largestAllowed(cells: readonly unknown[]): number {
  const sum = cells.reduce<number>((total, cell) => total + (typeof cell === 'number' ? cell : 0), 0);
  return sum > MAX_RESULT_TILE ? MAX_INPUT_TILE : MAX_RESULT_TILE;
}

/** The first row whose length differs from `expected`, which defaults to the commonest length. */
export function findUnevenRow(
  rows: readonly (readonly unknown[])[],
  expected: number = commonestLength(rows),
): Extract<BoardProblem, { kind: 'uneven-row' }> | undefined {
  const index = rows.findIndex((row) => row.length !== expected);
  return index < 0 ? undefined : { kind: 'uneven-row', row: index + 1, found: rows[index]!.length, expected };
}

function commonestLength(rows: readonly (readonly unknown[])[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Returns `value` as a board, or throws a `BoardError` that says what is wrong and where. */
export function checkBoard(value: unknown, largest?: number): Board {
  if (!Array.isArray(value) || value.findIndex((row) => !Array.isArray(row)) >= 0) {
    throw new BoardError({ kind: 'not-rows' });
  }
  const rows: unknown[][] = value;
  if (rows.every((row) => row.length === 0)) throw new BoardError({ kind: 'empty' });
  const columns = rows[0]!.length;
  if (rows.some((row) => row.length !== columns)) throw new BoardError(findUnevenRow(rows)!);
  if (rows.length > MAX_SIDE || columns > MAX_SIDE) {
    throw new BoardError({ kind: 'too-large', rows: rows.length, columns });
  }
  // Any board may hold tiles up to `MAX_INPUT_TILE`, so the sum is seldom needed.
  let limit = largest;
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = rows[row]![column];
      if (!cellFault(cell, limit ?? MAX_INPUT_TILE)) continue;
      limit ??= largestAllowed(cellsOf(rows as Board));
      const kind = cellFault(cell, limit);
      if (kind) throw new BoardError({ kind, text: spell(cell), row: row + 1, column: column + 1 });
    }
  }
  return rows as Board;
}

/**
 * Makes one move, or each move of a path such as `solve` gives, with no new tiles. `score` and `moved` are those
 * of the whole path, and the events those of its last move. Throws an `InputError` for a bad board or path.
 */
export function move(board: Board, path: Direction | (string & {})): MoveResult {
  if (typeof path !== 'string' || ![...path].every(isDirection))
    throw new InputError(
      `${quote(String(path))} is not a direction or a path: use the letters L, R, U and D`,
    );
  const start = copyOf(checkBoard(board, MAX_RESULT_TILE));
  let result: MoveResult = { board: start, score: 0, moved: false, slides: [], merges: [] };
  for (const letter of path) {
    const next = applyMove(result.board, letter as Direction);
    result = { ...next, score: result.score + next.score, moved: result.moved || next.moved };
  }
  return result;
}

/** Text that `parseBoard` reads back as the same board. Throws an `InputError` for a bad board. */
export function formatCheckedBoard(board: Board): string {
  return formatBoard(checkBoard(board, Number.POSITIVE_INFINITY));
}

function spell(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'string') return `'${value}'`;
  return typeof value === 'object' && value !== null ? '{…}' : String(value);
}
