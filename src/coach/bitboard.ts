import { type Board, cellsOf, exponentOf, type Size, sizeOf } from '../rules/board.ts';

const SIDE = 4;
/** Tiles from 256 up are large; kernel/coach/features.ts says what that means. */
export const LARGE_EXPONENT = 8;

/** A board of up to 4×4 as the kernel takes it; kernel/coach/bitboard.ts has the layout. */
export function pack(board: Board, largestExponent: number): bigint {
  return packExponents(downgrade(cellsOf(board).map(exponentOf), largestExponent), sizeOf(board));
}

/** With no downgrading, so for tiles up to 32768. */
export function packExactly(board: Board): bigint {
  return packExponents(cellsOf(board).map(exponentOf), sizeOf(board));
}

export function packExponents(exponents: readonly number[], { rows, columns }: Size): bigint {
  let bits = 0n;
  for (let row = rows - 1; row >= 0; row--) {
    let line = 0;
    for (let column = columns - 1; column >= 0; column--)
      line = (line << 4) | exponents[row * columns + column]!;
    bits = (bits << BigInt(4 * SIDE)) | BigInt(line);
  }
  return bits;
}

/**
 * Tile downgrading: halves every tile above the largest missing value, until none is larger than `largest`. Equal
 * tiles stay equal and unequal ones unequal, so the same moves are legal and the same tiles merge.
 */
export function downgrade(exponents: readonly number[], largest: number): number[] {
  let lowered = [...exponents];
  for (let top = Math.max(...lowered); top > largest; top--) {
    let missing = top - 1;
    while (missing > 0 && lowered.includes(missing)) missing--;
    if (missing === 0) break;
    lowered = lowered.map((exponent) => (exponent > missing ? exponent - 1 : exponent));
  }
  // With too many different tiles there is no value to spare, and the largest have to look alike.
  return lowered.map((exponent) => Math.min(exponent, largest));
}
