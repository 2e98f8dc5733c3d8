/** Bounds and estimates of what can follow a board, from its tiles alone and with no search. */
import { exponentOf } from '../rules/board.ts';
import { MOST_WHOLE_CELLS } from './limits.ts';
import type { Variant } from './variant.ts';

function sumOf(tiles: readonly number[]): number {
  return tiles.reduce((sum, tile) => sum + tile, 0);
}

/**
 * How far the sum of these cells can still rise. A sum takes a tile for each 1 in its binary form, and an
 * afterstate has an empty cell. So a multiple of 4 with a 1 for every cell is out of reach, and so is the sum
 * after it; no new tile jumps both.
 */
export function mostGrowth(tiles: readonly number[]): number {
  const sum = sumOf(tiles);
  let quarter = BigInt(Math.ceil(sum / 4));
  for (let ones = quarter.toString(2).replaceAll('0', '').length; ones < tiles.length; ones++)
    quarter |= quarter + 1n;
  return Math.max(4 * Number(quarter) - 2 - sum, 0);
}

/** False only if no play can merge these cells' smaller tiles, and new ones, into `tile`. */
export function mayMake(tiles: readonly number[], tile: number, growth: number = mostGrowth(tiles)): boolean {
  return sumOf(tiles.filter((smaller) => smaller < tile)) + growth >= tile;
}

/** In rising order, every exponent that these cells may ever hold, with 0 for an empty one. */
export function possibleExponents(tiles: readonly number[]): number[] {
  const growth = mostGrowth(tiles);
  const exponents = [0, 1, 2];
  for (let tile = 8; tile <= sumOf(tiles) + growth; tile *= 2)
    if (tiles.includes(tile) || mayMake(tiles, tile, growth)) exponents.push(exponentOf(tile));
  return exponents;
}

/**
 * About this share of the boards that have an empty cell are afterstates that play can reach. It was fitted to
 * whole games, and to endgames with their kept tiles in a corner. Other endgames have fewer.
 */
function reachedShare({ rows, columns }: Variant): number {
  if (rows === 1) return 0.01;
  return rows * columns <= MOST_WHOLE_CELLS ? 0.25 : 0.15;
}

const totalsByShape = new Map<string, Float64Array>();

/** Roughly how many afterstates a variant has with sums from `first` to `last`. */
export function estimateAfterstates(variant: Variant, first: number, last: number): number {
  const cells = variant.kept.filter((kept) => !kept).length;
  // No tile is larger than the sum.
  const codes = Math.min(variant.exponents.length - 1, 31 - Math.clz32(last));
  const shape = `${cells} ${codes}`;
  const totals = totalsByShape.get(shape) ?? countBoards(cells, codes);
  totalsByShape.set(shape, totals);
  const upTo = (sum: number): number => totals[Math.min(sum / 2, totals.length - 1)] ?? 0;
  return Math.ceil((reachedShare(variant) * (upTo(last) - upTo(first - 2))) / variant.symmetries.length);
}

/** By half the sum: how many boards with an empty cell have that sum or less. */
function countBoards(cells: number, codes: number): Float64Array {
  const length = cells * 2 ** Math.max(codes - 1, 0) + 1;
  let full = new Float64Array(length).fill(1);
  let withEmpty = new Float64Array(length);
  for (let cell = 0; cell < cells; cell++) {
    const nextFull = new Float64Array(length);
    const nextWithEmpty = withEmpty.map((count, half) => count + full[half]!);
    for (let step = 1; step < 2 ** codes; step *= 2) {
      for (let half = step; half < length; half++) {
        nextFull[half]! += full[half - step]!;
        nextWithEmpty[half]! += withEmpty[half - step]!;
      }
    }
    full = nextFull;
    withEmpty = nextWithEmpty;
  }
  return withEmpty;
}
