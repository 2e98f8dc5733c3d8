/** Families of random boards on which a small fault is likely to change the answer. */
import type { Random } from '../../base/random.ts';
import { type Board, cellsOf, toRows } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { slideCells } from '../../rules/move.ts';
import { symmetriesOf } from '../../rules/symmetry.ts';
import { LARGEST_TILE, partsOfOneTile, randomTiles, scatter, spread, squareBoard } from '../boards.ts';
import { answerOf } from './statement.ts';

export function randomBoard(random: Random, side: number, share: number, values: number): Board {
  return scatter(random, side, randomTiles(random, Math.max(2, Math.round(share * side * side)), values));
}

/** A few tiles that all have to meet, perhaps with small ones in their way. */
export function partsBoard(random: Random, side: number, moves: number): Board {
  const count = random.between(4, Math.min(side * side, moves + 7));
  const blockers = [2, 4].slice(0, random.between(0, 2));
  return scatter(random, side, [...partsOfOneTile(random, count - blockers.length), ...blockers]);
}

/** Mostly one tile, so that the largest doubles move after move, which a bound must allow for. */
export function evenBoard(random: Random, side: number): Board {
  const [tile, noise] = [2 ** random.between(2, 10), 0.5 * random.fraction()];
  return squareBoard(side, (row, column) =>
    row + column > 0 && random.fraction() < noise
      ? random.pick([0, 0, tile / 2, tile < LARGEST_TILE ? 2 * tile : 2])
      : tile,
  );
}

/** A row of small tiles that is hard to move left: all pairs, no pair, no pair behind a gap, or a far tile or two. */
export function hardRow(random: Random, side: number): number[] {
  const [kind, shift, gap] = [random.between(0, 3), random.between(0, 2), random.pick([1, 1, side >> 1])];
  return Array.from({ length: side }, (_, column) => {
    if (kind === 0) return 2 << (((column >> 1) + shift) % 3);
    if (kind < 3) return kind === 2 && column < gap ? 0 : 2 << ((column + shift) % 3);
    return random.fraction() < (column === side - 1 ? 0.8 : 0.8 / side) ? 2 << shift : 0;
  });
}

/** A few hard rows, most often along the edges. Ten moves on a crowded board are too slow for many right programs. */
function backdrop(random: Random, side: number, moves: number): Board {
  const innerRows = random.pick(moves <= 5 ? [1, 2, 4, 8] : [1, 2]);
  return squareBoard(side, () => 0).map((empty, row) =>
    random.fraction() < (row % (side - 1) === 0 ? 0.8 : innerRows / side) ? hardRow(random, side) : empty,
  );
}

/** Makes a move on cells, and on the places where their tiles began. A tile that was made by a merge has none. */
function trace(cells: number[], origins: number[], side: number, direction: Direction): void {
  slideCells(cells, { rows: side, columns: side }, direction, (from, to, _tile, merges) => {
    const origin = origins[from]!;
    origins[from] = -1;
    origins[to] = merges ? -1 : origin;
  });
}

/**
 * Plants a chain of large tiles among small ones, along a random path. Before a move, the tile that lies next to the
 * chain's head is given the head's value. So the answer hangs on where tiles land after every move.
 */
function planted(random: Random, small: Board, moves: number): Board {
  const side = small.length;
  const start = cellsOf(small);
  const [cells, origins] = [[...start], start.map((tile, place) => (tile > 0 ? place : -1))];
  const filled = origins.filter((place) => place >= 0);
  const atEdge = filled.filter((place) => place % side >= side - 2);
  let links = Math.min(moves, random.between(5, 8));
  let head = random.pick(atEdge.length > 0 && random.fraction() < 0.7 ? atEdge : filled);
  if (head === undefined) return squareBoard(side, () => 2);
  start[head] = cells[head] = (2 * LARGEST_TILE) >> links;

  for (let left = moves; left > 0; left--) {
    const direction = left === moves ? 'L' : random.pick(DIRECTIONS);
    const tile: number = cells[head]!;
    const line = cells
      .map((_, place) => place)
      .filter((place) =>
        direction === 'L' || direction === 'R'
          ? Math.floor(place / side) === Math.floor(head / side)
          : place % side === head % side,
      )
      .filter((place) => cells[place]! > 0);
    const partner = line[line.indexOf(head) + random.pick([-1, 1])] ?? -1;
    const origin = origins[partner] ?? -1;
    const isLinked = origin >= 0 && links > 0 && (left <= links || random.fraction() < (links - 1) / left);
    if (isLinked) {
      start[origin] = cells[partner] = tile;
      links--;
    }
    trace(cells, origins, side, direction);
    head = cells.lastIndexOf(isLinked ? 2 * tile : tile);
  }
  return toRows(start, side);
}

function smallBoard(random: Random, side: number, moves: number): Board {
  const kind = random.fraction();
  if (kind < 0.35) return partsBoard(random, side, moves);
  if (kind < 0.85) return randomBoard(random, side, 0.3 + 0.7 * random.fraction(), random.between(2, 6));
  return evenBoard(random, side);
}

export const LARGEST_SMALL_SIDE = 6;

/** A board of any family that suits this side, which is 3 or more. */
function drawBoard(random: Random, side: number, moves: number): Board {
  if (side <= LARGEST_SMALL_SIDE) return smallBoard(random, side, moves);
  if (random.fraction() < 0.1) return spread(random, smallBoard(random, random.between(3, 5), moves), side);
  return random.pick(symmetriesOf(planted(random, backdrop(random, side, moves), moves)));
}

/** Whether the answer takes every move. With a move to spare, most faults heal. */
export function isTight(board: Board, moves: number): boolean {
  return answerOf(board, moves - 1) < answerOf(board, moves);
}

function firstTight(draw: () => Board, moves: number): Board {
  for (;;) {
    const board = draw();
    if (isTight(board, moves)) return board;
  }
}

export function tightBoard(random: Random, side: number, moves: number): Board {
  return firstTight(() => drawBoard(random, side, moves), moves);
}

/** Its many paths to the same positions try a visited set. */
export function tightEvenBoard(random: Random, side: number, moves: number): Board {
  return firstTight(() => evenBoard(random, side), moves);
}
