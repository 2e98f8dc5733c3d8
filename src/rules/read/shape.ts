import { isCellValue, MAX_SIDE, toRows } from '../board.ts';
import { BoardError } from '../board-error.ts';
import { findUnevenRow } from '../check.ts';
import { isBlank, numberOf, type Token } from './token.ts';

/** Arranges rows of cells as a board, by the size in front of them if there is one. */
export function shapeRows(rows: Token[][]): Token[][] {
  const [first, ...others] = rows;
  if (!first) throw new BoardError({ kind: 'empty' });
  const [head, ...restOfFirst] = first;
  if (restOfFirst.length === 0) return shapeSquare(head!, others);
  if (startsWithSize(rows)) return shapeSquare(head!, [restOfFirst, ...others]);
  // A line that also passes for a row of tiles is one.
  const passesForRow =
    first.length === others[0]?.length && first.every((cell) => isCellValue(numberOf(cell)));
  if (startsWithRowsAndColumns(rows) && !passesForRow) return shapeRectangle(others);
  rejectSecondBoard(rows);
  return shapeRectangle(rows);
}

/** Whether the first line is two numbers that count the rows below it and their cells. */
export function startsWithRowsAndColumns([first = [], ...others]: readonly Token[][]): boolean {
  const [rowCount, columnCount] = first.map(numberOf);
  return (
    first.slice(2).every(isBlank) &&
    others.length > 0 &&
    others.length === rowCount &&
    others.every((row) => row.length === columnCount)
  );
}

/** Square boards printed one after another, with a gap between them and none inside, are not one tall board. */
function rejectSecondBoard(rows: readonly Token[][]): void {
  const side = rows[0]!.length;
  const followsGap = (index: number): boolean => rows[index]![0]!.line > rows[index - 1]![0]!.line + 1;
  if (rows.length < 2 * side || rows.length % side !== 0 || followsGap(1) || !followsGap(side)) return;
  const [next] = rows[side]!;
  throw new BoardError({ kind: 'extra', text: next!.text }, next);
}

export function shapeRectangle(rows: Token[][]): Token[][] {
  if (rows.length === 0) throw new BoardError({ kind: 'empty' });
  rejectUneven(rows);
  const columns = rows[0]!.length;
  if (rows.length > MAX_SIDE || columns > MAX_SIDE) {
    const place = rows[0]![MAX_SIDE] ?? rows[MAX_SIDE]![0];
    throw new BoardError({ kind: 'too-large', rows: rows.length, columns }, place);
  }
  return rows;
}

/** The judge's format with the size on the same line as the first tiles. */
function startsWithSize(rows: readonly Token[][]): boolean {
  const size = numberOf(rows[0]![0]!);
  const isRectangle = rows.length > 1 && !findUnevenRow(rows);
  if (!isSize(size)) return false;
  // Rows and columns, above the wrong number of rows, may add up to a square by chance.
  const [first, ...others] = rows;
  const columns = first!.length === 2 ? numberOf(first![1]!) : 0;
  if (columns > 2 && others.every((row) => row.length === columns)) return false;
  if (rows.flat().length === size * size + 1) return !(isRectangle && isCellValue(size));
  // A long single line that starts with no tile is the same format with numbers missing or to spare.
  return rows.length === 1 && rows[0]!.length > size + 1 && size > 1 && !isCellValue(size);
}

function isSize(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= MAX_SIDE;
}

function shapeSquare(sizeCell: Token, rows: Token[][]): Token[][] {
  const size = numberOf(sizeCell);
  if (!isSize(size)) throw new BoardError({ kind: 'bad-size', text: sizeCell.text }, sizeCell);
  const cells = rows.flat();
  if (cells.length === size * size) return toRows(cells, size);

  // Line breaks mean nothing to the judge, but where they follow the rows they show where the fault is.
  const boardRows = rows.slice(0, size);
  const followsRows = 2 * boardRows.filter((row) => row.length === size).length >= boardRows.length;
  if (followsRows || rows.length === size) rejectUneven(boardRows, size);
  const extra = cells[size * size];
  if (extra) throw new BoardError({ kind: 'extra', text: extra.text }, extra);
  const place = cells.at(-1) ?? sizeCell;
  if (followsRows) throw new BoardError({ kind: 'missing-rows', size, found: rows.length }, place);
  throw new BoardError({ kind: 'missing-cells', size, found: cells.length }, place);
}

function rejectUneven(rows: readonly Token[][], expected?: number): void {
  const problem = findUnevenRow(rows, expected);
  if (!problem) return;
  const row = rows[problem.row - 1]!;
  throw new BoardError(problem, { ...row[0]!, end: row.at(-1)!.end });
}
