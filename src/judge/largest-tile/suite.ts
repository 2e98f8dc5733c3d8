import { Random } from '../../base/random.ts';
import { type Board, cellsOf } from '../../rules/board.ts';
import { rotationsOf, symmetriesOf } from '../../rules/symmetry.ts';
import { bySimplicity, LARGEST_SIDE, LARGEST_TILE, squareBoard } from '../boards.ts';
import { COVER_12094 } from './cover-12094.ts';
import { COVER_12100 } from './cover-12100.ts';
import { criticalBoards } from './critical.ts';
import { LARGEST_SMALL_SIDE, randomBoard, tightBoard, tightEvenBoard } from './families.ts';
import { EDGE_CASES } from './fixed-boards.ts';

/** Rows between slashes, with a hexadecimal exponent for each tile. A row leaves out its empty cells at the end. */
export function packBoard(board: Board): string {
  const digitOf = (tile: number): string => Math.log2(tile || 1).toString(16);
  return board.map((row) => row.map(digitOf).join('').replace(/0+$/, '')).join('/');
}

function unpackBoard(text: string): Board {
  const rows = text.split('/');
  return squareBoard(
    rows.length,
    (row, column) => (1 << Number.parseInt(rows[row]![column] ?? '0', 16)) & ~1,
  );
}

/** The boards that mutation testing chose, the simplest first. */
export function coveringBoards(moves: number): Board[] {
  return (moves <= 5 ? COVER_12100 : COVER_12094).map(unpackBoard);
}

/** The edge cases, the largest answer that there is, and a locked board whose answer is in the very last cell. */
function extremeBoards(moves: number): Board[] {
  return [
    ...EDGE_CASES,
    squareBoard(moves <= 5 ? 8 : 16, () => LARGEST_TILE),
    squareBoard(LARGEST_SIDE, (row, column) =>
      Math.min(row, column) === LARGEST_SIDE - 1 ? LARGEST_TILE : 2 ** (1 + ((row + 2 * column) % 7)),
    ),
  ];
}

/**
 * The usual pruning drops a position whose largest tile cannot double often enough. One large tile that has no
 * partner defeats it, while the small tiles around keep every move alive.
 */
function slowForPruning(random: Random): Board {
  const board = squareBoard(LARGEST_SIDE, () => 2 ** random.between(1, 3));
  return board.with(0, board[0]!.with(0, LARGEST_TILE));
}

export function isSlowForPruning(board: Board): boolean {
  const [first, ...others] = cellsOf(board);
  return (
    board.length === LARGEST_SIDE && first === LARGEST_TILE && others.every((tile) => tile > 0 && tile <= 8)
  );
}

function repeat<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The few that a seed adds to the covering set. */
function seededBoards(moves: number, seed: number): Board[] {
  const random = new Random(seed);
  return [
    ...repeat(2, () => randomBoard(random, 2, 0.5 + random.fraction() / 2, 3)),
    // One symmetry of each, and each time another.
    ...criticalBoards(random, moves, 600, 6).filter((_, index) => index % 9 === 0),
    ...[5, random.between(8, 13)].map((side) => tightBoard(random, side, moves)),
  ];
}

/** The covering set in its other symmetries, new boards of the families that it came from, and every side. */
function furtherBoards(moves: number, seed: number): Board[] {
  const random = new Random(seed);
  const isShort = moves <= 5;
  // A run of ten moves takes a right program far longer than starting it does.
  const turned = (board: Board): Board[] => (isShort ? symmetriesOf(board) : rotationsOf(board));
  const sides = repeat(LARGEST_SIDE - LARGEST_SMALL_SIDE, (index) => LARGEST_SIDE - index);
  return [
    ...coveringBoards(moves).flatMap(turned),
    ...criticalBoards(random, moves, 3000, isShort ? 24 : 10),
    ...repeat(isShort ? 120 : 12, (index) => tightEvenBoard(random, (isShort ? 4 : 5) + (index % 3), moves)),
    ...repeat(12, () => randomBoard(random, 2, 0.5 + random.fraction() / 2, 3)),
    ...repeat(isShort ? 100 : 20, () => tightBoard(random, random.between(4, LARGEST_SMALL_SIDE), moves)),
    // On these one more move would give more, so they show a move that is too strong.
    ...repeat(isShort ? 30 : 10, () => tightBoard(random, 4, moves + 1)),
    ...repeat(isShort ? 4 : 1, () => sides.map((side) => tightBoard(random, side, moves))).flat(),
  ];
}

/** Those that can be checked by hand, then larger ones, and the slowest last. */
function inOrder(moves: number, seed: number, further: readonly Board[]): Board[] {
  const random = new Random(seed);
  const sizeOf = ({ length }: Board): number => Math.max(length, LARGEST_SMALL_SIDE);
  const boards = [
    ...extremeBoards(moves),
    ...coveringBoards(moves),
    ...seededBoards(moves, seed),
    ...further,
  ];
  const ordered = [
    ...EDGE_CASES,
    ...boards.sort((a, b) => sizeOf(a) - sizeOf(b) || bySimplicity(a, b)),
    randomBoard(random, LARGEST_SIDE, 1, 10),
    ...(moves <= 5 ? [] : [slowForPruning(random)]),
  ];
  return [...new Map(ordered.map((board) => [board.join('/'), board])).values()];
}

export function buildQuickSuite(moves: number, seed: number): Board[] {
  return inOrder(moves, seed, []);
}

export function buildSuite(moves: number, seed: number): Board[] {
  return inOrder(moves, seed, furtherBoards(moves, seed));
}
