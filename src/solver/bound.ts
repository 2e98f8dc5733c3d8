import { type Board, exponentOf } from '../rules/board.ts';

export interface ExponentRange {
  /** Of the largest tile on the board. */
  readonly present: number;
  /** Of the largest tile that the moves could make if any two equal tiles could always meet. */
  readonly ceiling: number;
}

/** The mass bound of the whole board. With no move limit it is the largest power of two within the tile sum. */
export function exponentRange(board: Board, moves: number): ExponentRange {
  const massByExponent = new Float64Array(64);
  let present = 0;
  for (const row of board) {
    for (let column = 0; column < row.length; column++) {
      const exponent = exponentOf(row[column]!);
      massByExponent[exponent]! += row[column]!;
      if (exponent > present) present = exponent;
    }
  }
  const usefulMass = (target: number): number =>
    massByExponent.subarray(Math.max(0, target - moves)).reduce((sum, mass) => sum + mass, 0);
  let ceiling = present;
  while (usefulMass(ceiling + 1) >= 2 ** (ceiling + 1)) ceiling++;
  return { present, ceiling };
}
