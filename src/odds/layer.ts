/**
 * A layer of a table, and its stored form. Numbers are little-endian:
 *
 * - 4 bytes: the CRC-32 of the entry's name and of all that follows, so that no entry can pass for another
 * - 4 bytes each: "TFOD", the version, and the count of keys
 * - 4 bytes a key: the values as 32-bit floats, in rising order of key
 * - 1 to 5 bytes a key: each key less the one before it, in unsigned LEB128
 */
import { crc32 } from '@exodus/bytes/crc.js';

/** "TFOD", read as a little-endian number. */
const MAGIC = 0x444f4654;
/** Raise it when keys or values change their meaning. Older tables are then built again. */
const VERSION = 1;
/** The checksum, the magic number, the version and the count. */
const HEADER_BYTES = 16;
const CHECKSUM_BYTES = 4;
const LONGEST_GAP_BYTES = 5;

/** Afterstates of one tile sum with their values, in rising order of key. */
export interface Layer {
  readonly keys: Uint32Array;
  readonly values: Float32Array | Float64Array;
}

export function valueIn({ keys, values }: Layer, key: number): number | undefined {
  const index = countBelow(keys, key);
  return keys[index] === key ? values[index] : undefined;
}

export function bytesOf({ keys, values }: Layer): number {
  return keys.byteLength + values.byteLength;
}

/** The keys that the layer lacks. */
export function unknownTo(layer: Layer, keys: Uint32Array): Uint32Array {
  return keys.filter((key) => valueIn(layer, key) === undefined);
}

/** One layer from two that share no key, as precise as the first. */
export function joinLayers(first: Layer, second: Layer): Layer {
  const length = first.keys.length + second.keys.length;
  const keys = new Uint32Array(length);
  const values = first.values instanceof Float32Array ? new Float32Array(length) : new Float64Array(length);
  for (let to = 0, inFirst = 0, inSecond = 0; to < length; to++) {
    const takesFirst = inSecond === second.keys.length || first.keys[inFirst]! < second.keys[inSecond]!;
    keys[to] = takesFirst ? first.keys[inFirst]! : second.keys[inSecond]!;
    values[to] = takesFirst ? first.values[inFirst++]! : second.values[inSecond++]!;
  }
  return { keys, values };
}

function countBelow(keys: Uint32Array, key: number): number {
  let low = 0;
  for (let high = keys.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (keys[middle]! < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function encodeLayer(name: string, { keys, values }: Layer): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + (4 + LONGEST_GAP_BYTES) * keys.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(4, MAGIC, true);
  view.setUint32(8, VERSION, true);
  view.setUint32(12, keys.length, true);
  let end = HEADER_BYTES + 4 * keys.length;
  for (let index = 0; index < keys.length; index++) {
    view.setFloat32(HEADER_BYTES + 4 * index, values[index]!, true);
    let gap = keys[index]! - (index > 0 ? keys[index - 1]! : 0);
    for (; gap >= 0x80; gap >>>= 7) bytes[end++] = 0x80 | gap;
    bytes[end++] = gap;
  }
  view.setUint32(0, checksumOf(name, bytes.subarray(0, end)), true);
  return bytes.slice(0, end);
}

/** Undefined if the bytes are damaged, or of another version. */
export function decodeLayer(name: string, bytes: Uint8Array): Layer | undefined {
  if (bytes.length < HEADER_BYTES) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [checksum, magic, version, count = 0] = [0, 4, 8, 12].map((offset) => view.getUint32(offset, true));
  if (magic !== MAGIC || version !== VERSION || checksum !== checksumOf(name, bytes)) return undefined;
  let offset = HEADER_BYTES + 4 * count;
  if (offset + count > bytes.length) return undefined;
  const keys = new Uint32Array(count);
  const values = new Float32Array(count);
  for (let index = 0, key = 0; index < count; index++) {
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = bytes[offset++]!;
      key = (key + ((byte & 0x7f) << shift)) | 0;
      more = byte >= 0x80;
    }
    keys[index] = key;
    values[index] = view.getFloat32(HEADER_BYTES + 4 * index, true);
  }
  return { keys, values };
}

function checksumOf(name: string, entry: Uint8Array): number {
  const prefix = new TextEncoder().encode(name);
  const covered = new Uint8Array(prefix.length + entry.length - CHECKSUM_BYTES);
  covered.set(prefix);
  covered.set(entry.subarray(CHECKSUM_BYTES), prefix.length);
  return crc32(covered);
}
