// Formats that travel in a link, as a code. docs/formats.md gives the layouts.
import { fromBase64, toBase64 } from '../base/base64.ts';
import { checksum } from '../base/random.ts';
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
import { type Codec, type Format, UnreadableError } from './versions.ts';

const BITS_PER_MOVE = 2;
const CHECKSUM_BYTES = 4;

type Bytes = readonly number[];

/** `unpack` must use up every byte. */
export function decodeLink<Value>(unpack: (bytes: Unpacker) => Value, stored: Bytes): Value {
  const bytes = new Unpacker(stored);
  const value = unpack(bytes);
  bytes.end();
  return value;
}

export function linkCodec<Value>(
  pack: (value: Value) => Bytes,
  unpack: (bytes: Unpacker) => Value,
): Codec<Value, Bytes> {
  return { encode: pack, decode: (stored) => decodeLink(unpack, stored) };
}

export function writeLink<Value>(format: Format<Value, Bytes>, value: Value): string {
  return seal(format.version, format.write(value));
}

/** Throws an `UnreadableError` for a code that was cut short, altered or is newer. */
export function readLink<Value>(format: Format<Value, Bytes>, code: string): Value {
  const damaged = new UnreadableError('damaged', 'the link was cut short or altered');
  if (!/^[\w-]{7,}$/.test(code) || code.length % 4 === 1) throw damaged;
  const bytes = Array.from(fromBase64(code.replaceAll('-', '+').replaceAll('_', '/')));
  const body = bytes.slice(0, -CHECKSUM_BYTES);
  if (checksum(body) !== new Unpacker(bytes.slice(-CHECKSUM_BYTES)).number(4)) throw damaged;
  return format.read(body[0]!, body.slice(1));
}

/** A version, the payload and a checksum, in base64url. */
export function seal(version: number, payload: Bytes): string {
  const body = [version, ...payload];
  const base64 = toBase64([...body, ...packNumber(checksum(body), CHECKSUM_BYTES)]);
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function packNumber(value: number, bytes: 1 | 2 | 4): number[] {
  return Array.from({ length: bytes }, (_, index) => (value >>> (8 * (bytes - 1 - index))) & 255);
}

export function packCells(board: Board): number[] {
  return cellsOf(board).map(exponentOf);
}

export function packPath(path: string): number[] {
  return packBits(
    Array.from(path, (move) => DIRECTIONS.indexOf(move as Direction)),
    BITS_PER_MOVE,
  );
}

/** Numbers of `width` bits each, at most 8, low bits first. */
export function packBits(numbers: readonly number[], width: number): number[] {
  const packed = new Uint8Array(Math.ceil((numbers.length * width) / 8));
  for (const [index, number] of numbers.entries()) {
    const bit = index * width;
    const shifted = number << (bit & 7);
    packed[bit >> 3]! |= shifted;
    if (shifted > 255) packed[(bit >> 3) + 1] = shifted >> 8;
  }
  return [...packed];
}

/** Reads the pieces back in order, and throws an `UnreadableError` at the first that is missing or wrong. */
export class Unpacker {
  readonly #bytes: Bytes;
  #offset = 0;

  constructor(bytes: Bytes) {
    this.#bytes = bytes;
  }

  number(bytes: 1 | 2 | 4): number {
    return this.#take(bytes).reduce((value, byte) => value * 256 + byte, 0);
  }

  /** A flag outside `known` was set by a later release, and the link would be misread without it. */
  flags(known: number): number {
    const flags = this.number(1);
    if (flags & ~known) throw new UnreadableError('newer');
    return flags;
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
    return this.bits(length, BITS_PER_MOVE)
      .map((number) => DIRECTIONS[number])
      .join('');
  }

  bits(length: number, width: number): number[] {
    const packed = this.#take(Math.ceil((length * width) / 8));
    return Array.from({ length }, (_, index) => {
      const bit = index * width;
      const pair = packed[bit >> 3]! | ((packed[(bit >> 3) + 1] ?? 0) << 8);
      return (pair >> (bit & 7)) & (2 ** width - 1);
    });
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
