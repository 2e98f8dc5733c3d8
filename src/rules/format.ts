import { type Board, cellsOf, sizeOf } from './board.ts';

/** Plain rows: tiles split by spaces, a row a line. */
export function formatRows(board: Board): string {
  return board.map((row) => row.join(' ')).join('\n');
}

/** The reverse of `formatRows`, for text that the project wrote itself. */
export function readRows(text: string): Board {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' ').map(Number));
}

/** The side of the square that a flat list of so many numbers means. Four are too often meant as a row. */
export function sideOfFlatList(count: number): number | undefined {
  const side = Math.sqrt(count);
  return side > 2 && Number.isInteger(side) ? side : undefined;
}

/** Whether a line of these numbers would be a square board by itself: a flat list, or a size and its cells. */
export function isSquareOnOneLine(numbers: readonly number[]): boolean {
  const [first = 0] = numbers;
  return sideOfFlatList(numbers.length) !== undefined || (first > 0 && first ** 2 === numbers.length - 1);
}

/** Plain rows where `parseBoard` reads them back as the same board, and an array literal where it would not. */
export function formatRowsOrArray(board: Board): string {
  const { rows, columns } = sizeOf(board);
  const [first, second] = cellsOf(board);
  const startsWithSize = columns === 1 || (columns === 2 && first === rows - 1 && second === 2);
  const hasBoardPerLine = rows !== columns && board.every(isSquareOnOneLine);
  return startsWithSize || hasBoardPerLine ? JSON.stringify(board) : formatRows(board);
}

/** Text that `parseBoard` reads back as the same board. A square is in the judge's format. */
export function formatBoard(board: Board): string {
  const { rows, columns } = sizeOf(board);
  if (rows === columns) return `${rows}\n${formatRows(board)}`;
  return rows === 1 ? JSON.stringify(board) : formatRowsOrArray(board);
}
