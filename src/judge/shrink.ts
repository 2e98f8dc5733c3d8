/** Shrinking: the simpler boards to try in place of one on which a program fails. */
import { type Board, type Cell, cellsOf } from '../rules/board.ts';
import { DIRECTIONS } from '../rules/direction.ts';
import { applyMove } from '../rules/move.ts';
import { transpose } from '../rules/symmetry.ts';
import { bySimplicity, countTiles, LARGEST_TILE, squareBoard, sumOfTiles } from './boards.ts';

function tileCells(board: Board): Cell[] {
  return board.flatMap((tiles, row) => tiles.flatMap((tile, column) => (tile > 0 ? [{ row, column }] : [])));
}

function changed(board: Board, cells: readonly Cell[], change: (tile: number) => number): Board {
  const chosen = new Set(cells.map(({ row, column }) => row * board.length + column));
  return squareBoard(board.length, (row, column) =>
    chosen.has(row * board.length + column) ? change(board[row]![column]!) : board[row]![column]!,
  );
}

/** Without its empty rows and columns, as far as it can stay square. */
function cropped(board: Board): Board {
  const filled = (rows: Board): Board => rows.filter((tiles) => tiles.some((tile) => tile > 0));
  const core = transpose(filled(transpose(filled(board))));
  return squareBoard(Math.max(core.length, core[0]!.length), (row, column) => core[row]?.[column] ?? 0);
}

/** Without one row and one column, the emptiest first. */
function* narrowed(board: Board): Generator<Board> {
  const emptiest = (rows: Board): number[] =>
    rows
      .map((_, index) => index)
      .sort((a, b) => countTiles([rows[a]!]) - countTiles([rows[b]!]))
      .slice(0, board.length > 6 ? 2 : 4);
  for (const row of emptiest(board)) {
    for (const column of emptiest(transpose(board)))
      yield board.toSpliced(row, 1).map((tiles) => tiles.toSpliced(column, 1));
  }
}

/** Without half of its tiles, then a quarter, and so on down to each single one. */
function* thinned(board: Board): Generator<Board> {
  const cells = tileCells(board);
  for (let size = cells.length >> 1; size >= 1; size >>= 1) {
    for (let start = 0; start < cells.length; start += size)
      yield changed(board, cells.slice(start, start + size), () => 0);
  }
}

/** With two equal tiles joined in one of their places, which keeps the sum that the answer needs. */
function* joined(board: Board): Generator<Board> {
  const cells = tileCells(board);
  for (const kept of cells) {
    for (const gone of cells) {
      const tile = board[kept.row]![kept.column]!;
      if (kept !== gone && tile === board[gone.row]![gone.column])
        yield changed(
          changed(board, [gone], () => 0),
          [kept],
          () => 2 * tile,
        );
    }
  }
}

/** With every tile from some value up made smaller, the largest drops first. */
function* lowered(board: Board): Generator<Board> {
  const values = [...new Set(cellsOf(board))].filter((tile) => tile > 0).sort((a, b) => a - b);
  for (const [index, value] of values.entries()) {
    const cells = tileCells(board).filter(({ row, column }) => board[row]![column]! >= value);
    for (let divisor = value / (2 * (values[index - 1] ?? 1)); divisor >= 2; divisor /= 2)
      yield changed(board, cells, (tile) => tile / divisor);
  }
}

function* candidates(board: Board): Generator<Board> {
  yield cropped(board);
  yield* lowered(board);
  yield* narrowed(board);
  yield* thinned(board);
  for (const direction of DIRECTIONS) yield applyMove(board, direction).board;
  yield* joined(board);
}

/** Compares by tiles, then side, then sum, so that shrinking always ends. */
function isSimpler(a: Board, b: Board): boolean {
  return (bySimplicity(a, b) || sumOfTiles(a) - sumOfTiles(b)) < 0;
}

/** Simpler boards to try in place of this one, the boldest first. All are within the statement. */
export function* simplerBoards(board: Board): Generator<Board> {
  // One problem allows a larger tile than the others.
  const largest = Math.max(LARGEST_TILE, ...cellsOf(board));
  for (const candidate of candidates(board)) {
    const isAllowed = countTiles(candidate) > 0 && cellsOf(candidate).every((tile) => tile <= largest);
    if (isAllowed && isSimpler(candidate, board)) yield candidate;
  }
}
