/** The square boards of every problem: their limits, their order of simplicity, and random ones. */

import { pickPlaces, type Random } from '../base/random.ts';
import { type Board, cellsOf, toRows } from '../rules/board.ts';

/** The limits that the statements set. */
export const LARGEST_SIDE = 20;
export const LARGEST_TILE = 1024;

export function squareBoard(side: number, tileAt: (row: number, column: number) => number): Board {
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => tileAt(row, column)),
  );
}

export function countTiles(board: Board): number {
  return board.reduce((count, row) => count + row.filter((tile) => tile > 0).length, 0);
}

/** Orders boards by how easy they are to check by hand. */
export function bySimplicity(a: Board, b: Board): number {
  return countTiles(a) - countTiles(b) || a.length - b.length;
}

export function sumOfTiles(board: Board): number {
  return cellsOf(board).reduce((sum, tile) => sum + tile, 0);
}

export function scatter(random: Random, side: number, tiles: readonly number[]): Board {
  const cells = new Array<number>(side * side).fill(0);
  for (const [index, place] of pickPlaces(random, cells.length, tiles.length).entries())
    cells[place] = tiles[index]!;
  return toRows(cells, side);
}

/** Tiles of `values` neighbouring values. The fewer values, the more merges and runs of three. */
export function randomTiles(random: Random, count: number, values: number): number[] {
  const least = random.between(1, 11 - values);
  return Array.from({ length: count }, () => 2 ** (least + random.between(0, values - 1)));
}

/** Tiles that add up to a power of two, so that the best result needs every one of them. */
export function partsOfOneTile(random: Random, count: number): number[] {
  const tiles = [2048];
  while (tiles.length < count) {
    const index = random.between(0, tiles.length - 1);
    if (tiles[index]! <= 8) continue;
    tiles[index]! /= 2;
    tiles.push(tiles[index]!);
  }
  return tiles;
}

/**
 * Spreads a board's rows and columns over a larger one, always out to its edges. Empty lines change nothing,
 * so the answer and the best paths stay the same.
 */
export function spread(random: Random, board: Board, side: number): Board {
  const chooseLines = (): number[] =>
    [0, side - 1, ...pickPlaces(random, side - 2, board.length - 2).map((place) => place + 1)].sort(
      (a, b) => a - b,
    );
  const [rows, columns] = [chooseLines(), chooseLines()];
  return squareBoard(side, (row, column) => board[rows.indexOf(row)]?.[columns.indexOf(column)] ?? 0);
}
