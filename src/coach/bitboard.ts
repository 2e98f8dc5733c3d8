import { type Board, type Cell, cellsOf, exponentOf, sizeOf } from '../rules/board.ts';
import { downgrade } from './downgrade.ts';

const SIDE = 4;
const WALL = 15;

/** A board of up to 4×4 as the kernel takes it; kernel/coach/bitboard.ts has the layout. */
export function pack(board: Board): bigint {
  const { rows, columns } = sizeOf(board);
  const exponents = downgrade(cellsOf(board).map(exponentOf));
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
