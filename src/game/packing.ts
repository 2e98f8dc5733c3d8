// The pieces that link codes are made of. docs/formats.md gives the layouts.
import {
  type Board,
  cellsOf,
  exponentOf,
  MAX_RESULT_TILE,
  MAX_SIDE,
  type Size,
  tileOf,
  toRows,
} from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';
import { UnreadableError } from './record.ts';

const MOVES_PER_BYTE = 4;

export function packNumber(value: number, bytes: 1 | 2 | 4): number[] {
  return Array.from({ length: bytes }, (_, index) => (value >>> (8 * (bytes - 1 - index))) & 255);
}

export function packCells(board: Board): number[] {
  return cellsOf(board).map(exponentOf);
}

export function packPath(path: string): number[] {
  const packed = new Array<number>(Math.ceil(path.length / MOVES_PER_BYTE)).fill(0);
  for (let index = 0; index < path.length; index++) {
    packed[index >> 2]! |= DIRECTIONS.indexOf(path[index] as Direction) << (2 * (index & 3));
  }
  return packed;
}

/** Reads the pieces back in order, and throws an `UnreadableError` at the first that is missing or wrong. */
export class Unpacker {
  readonly #bytes: readonly number[];
  #offset = 0;

  constructor(bytes: readonly number[]) {
    this.#bytes = bytes;
  }

  number(bytes: 1 | 2 | 4): number {
    return this.#take(bytes).reduce((value, byte) => value * 256 + byte, 0);
  }

  size(): Size {
    const [rows, columns] = [this.number(1), this.number(1)];
    this.expect(Math.min(rows, columns) >= 1 && Math.max(rows, columns) <= MAX_SIDE);
    return { rows, columns };
  }

  cells({ rows, columns }: Size): Board {
    const tiles = this.#take(rows * columns).map(tileOf);
    this.expect(tiles.every((tile) => tile <= MAX_RESULT_TILE));
    return toRows(tiles, columns);
  }

  path(length: number): string {
    const packed = this.#take(Math.ceil(length / MOVES_PER_BYTE));
    return Array.from(
      { length },
      (_, index) => DIRECTIONS[(packed[index >> 2]! >> (2 * (index & 3))) & 3],
    ).join('');
  }

  expect(condition: boolean): void {
    if (!condition) throw new UnreadableError('damaged', 'the link holds something else');
  }

  end(): void {
    this.expect(this.#offset === this.#bytes.length);
  }

  #take(count: number): number[] {
    this.#offset += count;
    this.expect(this.#offset <= this.#bytes.length);
    return this.#bytes.slice(this.#offset - count, this.#offset);
  }
}
