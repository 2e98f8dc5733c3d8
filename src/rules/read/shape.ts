import { isCellValue, MAX_SIDE, toRows } from '../board.ts';
import { BoardError, type TextPlace } from '../board-error.ts';
import { findUnevenRow } from '../check.ts';
import { isSquareOnOneLine, sideOfFlatList } from '../format.ts';
import { isBlank, numberOf, type Token } from './token.ts';

/** Arranges rows of cells as a board, by the size in front of them if there is one. */
export function shapeRows(rows: Token[][]): Token[][] {
  const [first, ...others] = rows;
  if (!first) throw new BoardError({ kind: 'empty' });
  const [head, ...restOfFirst] = first;
  if (restOfFirst.length === 0) return shapeSquare(head!, others);
  if (startsWithSize(rows)) return shapeSquare(head!, [restOfFirst, ...others]);
  if (!startsWithRowsAndColumns(rows)) return shapeUnsized(rows);
  // A blank is padding unless the rows use blanks too.
  const isPadded = first.some(isBlank) && !others.some((row) => row.some(isBlank));
  const passesForRow =
    first.length === others[0]!.length && first.every((cell) => isCellValue(numberOf(cell)));
  if (isPadded || !passesForRow) return shapeRectangle(others);
  throw new BoardError({ kind: 'size-or-row', rows: others.length, columns: first.length }, placeOf(first));
}

/** Whether the first line is two numbers that count the rows below it and their cells. */
function startsWithRowsAndColumns([first = [], ...others]: readonly Token[][]): boolean {
  const [rowCount, columnCount] = first.map(numberOf);
  return (
    first.slice(2).every(isBlank) &&
    others.length > 0 &&
    others.length === rowCount &&
    others.every((row) => row.length === columnCount)
  );
}

/** With no size, brackets or frame to give the shape, one list may be a square, and several may be several boards. */
export function shapeUnsized(rows: Token[][]): Token[][] {
  const [first = [], second] = rows;
  const side = sideOfFlatList(first.length);
  if (side && !second) return shapeRectangle(toRows(first, side));
  rejectSecondBoard(rows);
  const isBoard = (row: Token[]): boolean =>
    row.length === first.length && isSquareOnOneLine(row.map(numberOf));
  if (second && second[0]!.line > first[0]!.line && rows.length !== first.length && rows.every(isBoard))
    throw new BoardError(
      { kind: 'board-per-line', rows: rows.length, columns: first.length },
      placeOf(second),
    );
  return shapeRectangle(rows);
}

/** Square boards one after another, with a wider gap between them than inside, are not one tall board. */
function rejectSecondBoard(rows: readonly Token[][]): void {
  const side = rows[0]?.length ?? 0;
  const gapAbove = (index: number): number => rows[index]![0]!.line - rows[index - 1]![0]!.line;
  if (side < 2 || rows.length < 2 * side || rows.length % side !== 0 || gapAbove(side) <= gapAbove(1)) return;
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
  const count = first!.length;
  if (sideOfFlatList(count) && count !== size * size) return false;
  return rows.length === 1 && count > size + 1 && size > 1 && !isCellValue(size);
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
  if (problem) throw new BoardError(problem, placeOf(rows[problem.row - 1]!));
}

function placeOf(row: readonly Token[]): TextPlace {
  return { ...row[0]!, end: row.at(-1)!.end };
}
