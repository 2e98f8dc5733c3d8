import { Random, shuffled } from '../../base/random.ts';
import { type Board, toRows } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { mirror, transpose } from '../../rules/symmetry.ts';
import { LARGEST_SIDE, randomTiles, scatter, squareBoard } from '../boards.ts';
import { CLASSIC_SIDE, MOST_QUERIES, type MoveQueries, type MoveQuery, type Statement } from './statement.ts';

/** A row or a column, from the side moved toward. */
type TileLine = readonly number[];

/** A line for each of the four wrong rules. */
const FIRST_LINES: Board = [
  [2, 2, 4, 0],
  [4, 4, 4, 0],
  [8, 0, 0, 8],
  [2, 2, 2, 2],
];
/** Keeps an answer well within what the judge reads of an output. */
const MOST_CELLS_AN_INPUT = 4000;

/** The query in which these are the lines that move. */
function toward(direction: Direction, lines: Board): MoveQuery {
  const rows = direction === 'R' || direction === 'D' ? mirror(lines) : lines;
  return { board: direction === 'U' || direction === 'D' ? transpose(rows) : rows, direction };
}

function everyWay(lines: Board): MoveQuery[] {
  return DIRECTIONS.map((direction) => toward(direction, lines));
}

/**
 * Every line in which each tile is half of, equal to or twice the one before, with its gaps anywhere. These are
 * all the ways in which a tile can meet its neighbour, before or after a merge.
 */
function allPatterns(length: number): TileLine[] {
  if (length === 0) return [[]];
  return allPatterns(length - 1).flatMap((line) => {
    const last = line.findLast((tile) => tile > 0);
    return (last ? [0, last / 2, last, 2 * last] : [0, 1]).map((tile) => [...line, tile]);
  });
}

/** The pattern in tiles of a random height, since some programs fail only on large ones. */
function inTiles(random: Random, pattern: TileLine, largestTile: number): TileLine {
  const tiles = pattern.filter((tile) => tile > 0);
  if (tiles.length === 0) return pattern;
  const [least, most] = [2 / Math.min(...tiles), largestTile / Math.max(...tiles)];
  const scale = 2 ** random.between(Math.log2(least), Math.log2(most));
  return pattern.map((tile) => tile * scale);
}

/** Every pattern of this length, in every direction. */
function patternQueries(random: Random, side: number, largestTile: number): MoveQuery[] {
  const patterns = allPatterns(side);
  const filled = Array.from(
    { length: Math.ceil(patterns.length / side) * side },
    (_, index) => patterns[index] ?? random.pick(patterns),
  );
  return DIRECTIONS.flatMap((direction) => {
    const lines = shuffled(random, filled).map((pattern) => inTiles(random, pattern, largestTile));
    return toRows(lines, side).map((board) => toward(direction, board));
  });
}

/** A board of one tile, one that cannot move, and one whose lines end as their neighbours start. */
function edgeQueries(side: number, largestTile: number): MoveQuery[] {
  return [
    squareBoard(side, () => largestTile),
    squareBoard(side, (row, column) => ((row + column) % 2 === 0 ? 2 : 4)),
    squareBoard(side, (_row, column) => (column === side - 1 ? 2 : 0)),
  ].flatMap(everyWay);
}

/** Lines that need the whole length: a slide from end to end, a merge across it, and an odd run along it. */
function longQueries(random: Random, side: number): MoveQuery[] {
  const line = (tileAt: (place: number) => number): TileLine =>
    Array.from({ length: side }, (_, at) => tileAt(at));
  const aimed = [
    line((place) => (place === side - 1 ? 2 : 0)),
    line((place) => (place === 0 || place === side - 1 ? 256 : 0)),
    line((place) => (place >= 1 - (side % 2) ? 8 : 0)),
    line((place) => (place >= side - 2 ? 16 : 2 + 2 * (place % 2))),
  ];
  return DIRECTIONS.map((direction) => {
    const others = randomLines(random, side).slice(aimed.length);
    return toward(direction, shuffled(random, [...aimed, ...others]));
  });
}

function randomLines(random: Random, side: number): Board {
  const count = Math.max(2, Math.round((0.3 + 0.7 * random.fraction()) * side * side));
  return scatter(random, side, randomTiles(random, count, random.between(2, 4)));
}

function randomQueries(random: Random, count: number, leastSide: number, mostSide: number): MoveQuery[] {
  return Array.from({ length: count }, (_, index) => ({
    board: randomLines(random, random.between(leastSide, mostSide)),
    direction: DIRECTIONS[index % DIRECTIONS.length]!,
  }));
}

/** As few inputs as hold the queries, in their order. */
function inInputs(queries: MoveQueries): MoveQueries[] {
  const inputs: MoveQuery[][] = [];
  let cells = Infinity;
  for (const query of queries) {
    const size = query.board.length ** 2;
    cells += size;
    if (cells > MOST_CELLS_AN_INPUT || inputs.at(-1)!.length === MOST_QUERIES) {
      inputs.push([]);
      cells = size;
    }
    inputs.at(-1)!.push(query);
  }
  return inputs;
}

function alone(queries: MoveQueries): MoveQueries[] {
  return queries.map((query) => [query]);
}

/** The inputs to judge by, the smallest first. */
export function buildSuite({ isClassic, largestTile }: Statement, seed: number): MoveQueries[] {
  const random = new Random(seed);
  const first = everyWay(FIRST_LINES);
  const classic = [
    ...edgeQueries(CLASSIC_SIDE, largestTile),
    ...patternQueries(random, CLASSIC_SIDE, largestTile),
  ];
  if (isClassic)
    return alone([...first, ...classic, ...randomQueries(random, 16, CLASSIC_SIDE, CLASSIC_SIDE)]);

  const sides = Array.from({ length: LARGEST_SIDE - CLASSIC_SIDE }, (_, index) => CLASSIC_SIDE + 1 + index);
  return [
    // A program that hangs is not shrunk, so it should first meet a small input.
    ...alone(first),
    ...[
      [[[0]], [[2]], [[largestTile]], squareBoard(CLASSIC_SIDE, () => 0)].flatMap(everyWay),
      [2, 3].flatMap((side) => patternQueries(random, side, largestTile)),
      classic,
      // Sides in no order, so that a board follows a larger one whose remains may be left.
      randomQueries(random, MOST_QUERIES, 2, 6),
      sides.flatMap((side) => longQueries(random, side)),
      [...edgeQueries(LARGEST_SIDE, largestTile), ...randomQueries(random, 16, 7, LARGEST_SIDE)],
    ].flatMap(inInputs),
  ];
}
