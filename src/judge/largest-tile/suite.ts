import { Random } from '../../base/random.ts';
import { type Board, cellsOf } from '../../rules/board.ts';
import { parseBoard } from '../../rules/read/parse.ts';
import { symmetriesOf, transpose } from '../../rules/symmetry.ts';
import {
  bySimplicity,
  LARGEST_SIDE,
  LARGEST_TILE,
  randomTiles,
  scatter,
  spread,
  squareBoard,
  sumOfTiles,
} from '../boards.ts';
import { criticalBoards } from './critical.ts';
import { EDGE_CASES, REVEALING, SMALLEST } from './fixed-boards.ts';
import { answerOf } from './statement.ts';

/** Each in all eight symmetries, so that a mistake in any single direction shows. */
export function aimedBoards(moves: number): Board[] {
  return (SMALLEST[moves] ?? []).flatMap((text) => symmetriesOf(parseBoard(text)));
}

function repeat<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function randomBoard(random: Random, side: number, share: number, values: number): Board {
  return scatter(random, side, randomTiles(random, Math.max(2, Math.round(share * side * side)), values));
}

/** Boards on which one more move would give more. Any mistake that makes moves too strong shows on them too. */
function nearMisses(random: Random, moves: number, count: number): Board[] {
  const boards: Board[] = [];
  while (boards.length < count) {
    const board = randomBoard(
      random,
      random.between(3, 4),
      0.4 + 0.6 * random.fraction(),
      random.between(3, 5),
    );
    if (answerOf(board, moves + 1) > answerOf(board, moves)) boards.push(board);
  }
  return boards;
}

/** Full boards with few merges, where one wrong pair locks the board or unlocks it for any number of moves. */
function crampedBoards(random: Random, moves: number, count: number): Board[] {
  const boards: Board[] = [];
  while (boards.length < count) {
    const board = randomBoard(random, 3, 0.8 + 0.2 * random.fraction(), random.between(4, 6));
    const hasRunOfThree = board.some(([a, b, c]) => a && a === b && b === c);
    const total = sumOfTiles(board);
    if (hasRunOfThree && (boards.length % 2 === 0 || 2 * answerOf(board, moves) <= total)) boards.push(board);
  }
  return boards;
}

/** A full 20×20 board that is locked but for one pair, which lies along an edge and ends in a corner. */
function lockedButForACorner(): Board {
  const last = LARGEST_SIDE - 1;
  return squareBoard(LARGEST_SIDE, (row, column) =>
    row === last && column >= last - 1 ? LARGEST_TILE : 2 ** (1 + ((row + 2 * column) % 7)),
  );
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

interface Selection {
  readonly small: readonly Board[];
  readonly larger: readonly Board[];
}

/** Mostly the boards that are known to reveal the most. Large boards cost a slow language dearly, so they are few. */
function quickSelection(moves: number, seed: number): Selection {
  const random = new Random(seed);
  const revealing = (REVEALING[moves] ?? []).map((text) => parseBoard(text));
  const critical = criticalBoards(random, moves, 600, 8);
  const spreadable = critical.length > 0 ? critical : revealing;
  return {
    small: [
      ...revealing,
      // One symmetry of each, and each time another.
      ...critical.filter((_, index) => index % 9 === 0),
      ...repeat(6, (index) => randomBoard(random, 2 + (index % 3), 0.5 + random.fraction() / 2, 3)),
    ],
    larger: [
      ...[6, 7].map((side) => randomBoard(random, side, 0.5 + random.fraction() / 2, random.between(2, 6))),
      ...[random.between(9, 13), LARGEST_SIDE].map((side) => spread(random, random.pick(spreadable), side)),
      squareBoard(moves <= 5 ? 8 : 16, () => LARGEST_TILE),
      randomBoard(random, LARGEST_SIDE, 1, 6),
      lockedButForACorner(),
      transpose(lockedButForACorner()),
    ],
  };
}

function thoroughSelection(moves: number, seed: number): Selection {
  const random = new Random(seed);
  const isShort = moves <= 5;
  const critical = isShort
    ? criticalBoards(random, moves, 6000, 44)
    : criticalBoards(random, moves, 10_000, 32);
  const small = [
    ...aimedBoards(moves),
    ...critical,
    ...[...nearMisses(random, moves, 2), ...crampedBoards(random, moves, 4)].flatMap(symmetriesOf),
    ...repeat(20, () => randomBoard(random, 2, 0.5 + random.fraction() / 2, 3)),
    ...repeat(60, () =>
      randomBoard(random, random.between(3, 4), 0.3 + 0.7 * random.fraction(), random.between(2, 5)),
    ),
  ];
  const sides = repeat(LARGEST_SIDE - 5, (index) => index + 6);
  const larger = [
    ...repeat(12, () =>
      randomBoard(random, random.between(5, 7), 0.5 + random.fraction() / 2, random.between(2, 6)),
    ),
    ...[...sides, LARGEST_SIDE, LARGEST_SIDE, LARGEST_SIDE].map((side) =>
      spread(random, random.pick(critical), side),
    ),
    ...[8, 16, LARGEST_SIDE].map((side) => squareBoard(side, () => LARGEST_TILE)),
    ...[9, 13, 19, LARGEST_SIDE, LARGEST_SIDE].map((side) =>
      randomBoard(random, side, 1, random.pick([3, 6, 10])),
    ),
    ...symmetriesOf(lockedButForACorner()),
  ];
  return { small, larger };
}

/** Those that can be checked by hand, then larger ones, and the slowest last. */
function inOrder(selections: readonly Selection[], moves: number, seed: number): Board[] {
  const random = new Random(seed);
  const ordered = [
    ...EDGE_CASES,
    ...selections.flatMap(({ small }) => small).sort(bySimplicity),
    ...selections.flatMap(({ larger }) => larger).sort((a, b) => a.length - b.length || bySimplicity(a, b)),
    ...(moves <= 5 ? [] : [randomBoard(random, LARGEST_SIDE, 1, 10), slowForPruning(random)]),
  ];
  return [...new Map(ordered.map((board) => [board.join('/'), board])).values()];
}

export function buildQuickSuite(moves: number, seed: number): Board[] {
  return inOrder([quickSelection(moves, seed)], moves, seed);
}

export function buildSuite(moves: number, seed: number): Board[] {
  return inOrder([thoroughSelection(moves, seed), quickSelection(moves, seed)], moves, seed);
}
