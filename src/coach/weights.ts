/** The network's weights, and the file that holds them. docs/coach.md gives the layout. */
import { checksum } from '../base/random.ts';
import { UnreadableError } from '../format/versions.ts';

const VERSION = 1;
const HEADER_BYTES = 5;

export const BLOCK_SIZE = 256;
export const BLOCK_COUNT = 4 * 2 ** 16;

/** The weights that share four of their six cells. Each is the block's base plus its own offset, if it has one. */
export interface Block {
  readonly base: number;
  /** Places within the block, rising, each with its offset. */
  readonly kept: readonly (readonly [place: number, offset: number])[];
}

/** A weights file that has passed its checks. */
export interface Network {
  /** The points that one unit of a weight stands for. */
  readonly unit: number;
  /** How many weights `unpack` writes. */
  readonly length: number;
  /** Writes straight into the kernel's memory; kernel/coach/network.ts describes the layout. */
  unpack(directory: Uint32Array, weights: Int16Array): void;
}

/** Signed numbers in seven-bit groups, so that small ones take one byte. */
class NumberWriter {
  readonly bytes: number[] = [];

  write(value: number): void {
    let rest = value < 0 ? -2 * value - 1 : 2 * value;
    for (; rest >= 128; rest >>>= 7) this.bytes.push((rest & 127) | 128);
    this.bytes.push(rest);
  }
}

class NumberReader {
  readonly #bytes: Uint8Array;
  offset: number;

  constructor(bytes: Uint8Array, offset: number) {
    this.#bytes = bytes;
    this.offset = offset;
  }

  read(): number {
    let value = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = this.#bytes[this.offset++] ?? 0;
      value |= (byte & 127) << shift;
    }
    return (value >>> 1) ^ -(value & 1);
  }
}

/** Numbers of one kind stand together, which lets gzip make the most of them. */
export function encodeWeights(unit: number, blockAt: (index: number) => Block): Uint8Array {
  const streams = Array.from({ length: 4 }, () => new NumberWriter());
  const [counts, bases, places, offsets] = streams as [
    NumberWriter,
    NumberWriter,
    NumberWriter,
    NumberWriter,
  ];
  for (let index = 0; index < BLOCK_COUNT; index++) {
    const { base, kept } = blockAt(index);
    counts.write(kept.length);
    bases.write(base);
    kept.forEach(([place, offset], rank) => {
      places.write(place - (kept[rank - 1]?.[0] ?? 0));
      offsets.write(offset);
    });
  }
  const start = new NumberWriter();
  for (const value of [unit, counts.bytes.length, bases.bytes.length, places.bytes.length])
    start.write(value);
  const body = Uint8Array.from(start.bytes.concat(...streams.map(({ bytes }) => bytes)));
  const file = new Uint8Array(HEADER_BYTES + body.length);
  file[0] = VERSION;
  new DataView(file.buffer).setUint32(1, checksum(body));
  file.set(body, HEADER_BYTES);
  return file;
}

/** Throws an `UnreadableError` unless the file is whole. */
export function openWeights(file: Uint8Array): Network {
  const isWhole =
    file.length > HEADER_BYTES &&
    new DataView(file.buffer, file.byteOffset).getUint32(1) === checksum(file.subarray(HEADER_BYTES));
  if (!isWhole) throw new UnreadableError('damaged', 'the weights do not match their checksum');
  if (file[0]! > VERSION) throw new UnreadableError('newer');

  const start = new NumberReader(file, HEADER_BYTES);
  const [unit, countBytes, baseBytes, placeBytes] = [start.read(), start.read(), start.read(), start.read()];
  const streamAfter = (bytes: number): NumberReader => new NumberReader(file, start.offset + bytes);
  let length = 0;
  for (let block = 0, counts = streamAfter(0); block < BLOCK_COUNT; block++)
    length += counts.read() > 0 ? BLOCK_SIZE : 1;

  const unpack = (directory: Uint32Array, weights: Int16Array): void => {
    const counts = streamAfter(0);
    const bases = streamAfter(countBytes);
    const places = streamAfter(countBytes + baseBytes);
    const offsets = streamAfter(countBytes + baseBytes + placeBytes);
    for (let block = 0, end = 0; block < BLOCK_COUNT; block++) {
      const count = counts.read();
      let position = end;
      end += count > 0 ? BLOCK_SIZE : 1;
      directory[block] = 2 * position + Number(count > 0);
      weights.fill(bases.read(), position, end);
      for (let left = count; left > 0; left--) {
        position += places.read();
        weights[position]! += offsets.read();
      }
    }
  };
  return { unit, length, unpack };
}
