/**
 * A network, and the file that holds it: a version byte, a 4-byte checksum of the rest, the byte lengths of the next
 * two parts, the `WeightsHeader` as JSON, the gaps between the places of the weights that are not 0, and those weights.
 * Lengths, gaps and weights are zigzag varints. The file is shipped gzipped.
 */
import { checksum } from '../base/random.ts';
import { UnreadableError } from '../format/versions.ts';
import type { Layout } from './layout.ts';

const VERSION = 2;
const PREFIX_BYTES = 5;

/** A weights file that has passed its checks. */
export interface Network {
  readonly layout: Layout;
  /** The remaining score that a value of 1 stands for. Without it, values are of survival. */
  readonly mostPoints?: number | undefined;
  /** The value, from 0 to 1, of an afterstate whose weights have this sum. */
  valueOfSum(sum: number): number;
  /** Writes the weights straight into the kernel's memory, which is all zeros. */
  unpack(weights: Int16Array): void;
}

interface WeightsHeader extends Pick<Network, 'layout' | 'mostPoints'> {
  /** So many units of a weight add 1 to the logarithm of the odds. */
  readonly resolution: number;
}

/** Numbers of one kind stand together, which lets gzip make the most of them. */
export function encodeWeights(header: WeightsHeader, weights: Int16Array): Uint8Array {
  const [sizes, gaps, values] = [new VarintWriter(), new VarintWriter(), new VarintWriter()];
  let last = 0;
  weights.forEach((weight, index) => {
    if (!weight) return;
    gaps.write(index - last);
    values.write(weight);
    last = index;
  });
  const text = new TextEncoder().encode(JSON.stringify(header));
  sizes.write(text.length);
  sizes.write(gaps.bytes.length);
  const body = Uint8Array.from(sizes.bytes.concat([...text], gaps.bytes, values.bytes));
  const file = new Uint8Array(PREFIX_BYTES + body.length);
  file[0] = VERSION;
  new DataView(file.buffer).setUint32(1, checksum(body));
  file.set(body, PREFIX_BYTES);
  return file;
}

/** Throws an `UnreadableError` unless the file is whole. */
export function openWeights(file: Uint8Array): Network {
  const body = file.subarray(PREFIX_BYTES);
  const isWhole =
    body.length > 0 && new DataView(file.buffer, file.byteOffset).getUint32(1) === checksum(body);
  if (!isWhole) throw new UnreadableError('damaged', 'the weights do not match their checksum');
  if (file[0]! > VERSION) throw new UnreadableError('newer');
  if (file[0] !== VERSION)
    throw new UnreadableError('damaged', `weights of version ${file[0]} must be trained again`);

  const sizes = new VarintReader(body, 0);
  const [textBytes, gapBytes] = [sizes.read(), sizes.read()];
  const gapsStart = sizes.offset + textBytes;
  const text = new TextDecoder().decode(body.subarray(sizes.offset, gapsStart));
  const { resolution, ...header }: WeightsHeader = JSON.parse(text);
  return {
    ...header,
    valueOfSum: (sum) => 1 / (1 + Math.exp(-sum / resolution)),
    unpack(weights) {
      const [gaps, values] = [
        new VarintReader(body, gapsStart),
        new VarintReader(body, gapsStart + gapBytes),
      ];
      for (let index = 0; values.offset < body.length; ) {
        index += gaps.read();
        weights[index] = values.read();
      }
    },
  };
}

/** Signed numbers in seven-bit groups, so that small ones take one byte. */
class VarintWriter {
  readonly bytes: number[] = [];

  write(value: number): void {
    let rest = value < 0 ? -2 * value - 1 : 2 * value;
    for (; rest >= 128; rest >>>= 7) this.bytes.push((rest & 127) | 128);
    this.bytes.push(rest);
  }
}

class VarintReader {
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
