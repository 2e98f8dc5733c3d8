import { type Board, type Cell, cellsOf, exponentOf, type Size, sizeOf } from '../rules/board.ts';

const SIDE = 4;
const WALL = 15;
/** Training downgrades any tile past this exponent, so the network knows no larger one. */
const LARGEST_TRAINED_EXPONENT = 13;
const LARGEST_KERNEL_EXPONENT = 14;
/**
 * A search soon makes a missing value below this. Had the board closed up over it, that tile would seem to merge
 * with the next larger one, and the coach would risk the game for a merge that is not there.
 */
const LEAST_GAP_EXPONENT = 6;

/** A board of up to 4×4 as the kernel takes it; kernel/coach/bitboard.ts has the layout. */
export function pack(board: Board): bigint {
  return packExponents(downgrade(cellsOf(board).map(exponentOf)), sizeOf(board));
}

/** With no downgrading, so for tiles up to 16384. */
export function packExactly(board: Board): bigint {
  return packExponents(cellsOf(board).map(exponentOf), sizeOf(board));
}

function packExponents(exponents: readonly number[], { rows, columns }: Size): bigint {
  let bits = 0n;
  for (let row = SIDE - 1; row >= 0; row--) {
    let line = 0;
    for (let column = SIDE - 1; column >= 0; column--)
      line = (line << 4) | (row < rows && column < columns ? exponents[row * columns + column]! : WALL);
    bits = (bits << 16n) | BigInt(line);
  }
  return bits;
}

export function withTile(bits: bigint, { row, column }: Cell, tile: number): bigint {
  return bits | (BigInt(exponentOf(tile)) << BigInt(4 * (row * SIDE + column)));
}

/**
 * Tile downgrading: halves every tile above the largest missing value, until the network knows them all. Equal
 * tiles stay equal and unequal ones unequal, so the same moves are legal and the same tiles merge.
 */
export function downgrade(exponents: readonly number[]): number[] {
  let lowered = [...exponents];
  for (let top = Math.max(...lowered); top > LARGEST_TRAINED_EXPONENT; top--) {
    let missing = top - 1;
    while (missing > 0 && lowered.includes(missing)) missing--;
    if (missing < (top > LARGEST_KERNEL_EXPONENT ? 1 : LEAST_GAP_EXPONENT)) break;
    lowered = lowered.map((exponent) => (exponent > missing ? exponent - 1 : exponent));
  }
  // With fifteen different tiles there is no value to spare, and the largest two have to look alike.
  return lowered.map((exponent) => Math.min(exponent, LARGEST_KERNEL_EXPONENT));
}
