/**
 * A layer of a table, and its stored form. Numbers are little-endian:
 *
 * - 4 bytes: the CRC-32 of the entry's name and of all that follows, so that no entry can pass for another
 * - 4 bytes each: "TFOD", the version, the count of keys, and whether there are chances
 * - 4 bytes a key: the values as 32-bit floats, in rising order of key
 * - 2 bytes a key, if there are chances: each chance, in 65,535ths
 * - 1 to 5 bytes a key: each key less the one before it, in unsigned LEB128
 */
import { crc32 } from '@exodus/bytes/crc.js';

/** "TFOD", read as a little-endian number. */
const MAGIC = 0x444f4654;
/** Raise it when keys or values change their meaning. Older tables are then built again. */
const VERSION = 2;
/** The checksum, the magic number, the version, the count and the flag. */
const HEADER_BYTES = 20;
const CHECKSUM_BYTES = 4;
const LONGEST_GAP_BYTES = 5;
/** A chance is a whole number up to this. It is stored in its upper 16 bits. */
export const CERTAIN = 0xffffff;
const STORED_CERTAIN = 0xffff;

/** Afterstates of one tile sum with their values, in rising order of key. */
export interface Layer {
  readonly keys: Uint32Array;
  readonly values: Float32Array | Float64Array;
  /** Only beside scores: each afterstate's best chance of the tile above its largest. */
  readonly chances?: Uint32Array | undefined;
}

export const NO_KEYS: Uint32Array = new Uint32Array(0);

/** Where a layer has the key, or undefined. */
export function indexIn({ keys }: Layer, key: number): number | undefined {
  const index = countBelow(keys, key);
  return keys[index] === key ? index : undefined;
}

export function bytesOf({ keys, values, chances }: Layer): number {
  return keys.byteLength + values.byteLength + (chances?.byteLength ?? 0);
}

/** The keys that the layer lacks. */
export function unknownTo(layer: Layer, keys: Uint32Array): Uint32Array {
  return keys.filter((key) => indexIn(layer, key) === undefined);
}

/** Of two rising lists of keys. */
export function unionOf(first: Uint32Array, second: Uint32Array): Uint32Array {
  if (second.length === 0) return first;
  const keys = new Uint32Array(first.length + second.length);
  let [to, inFirst, inSecond] = [0, 0, 0];
  while (inFirst < first.length && inSecond < second.length) {
    const one = first[inFirst]!;
    const other = second[inSecond]!;
    keys[to++] = Math.min(one, other);
    inFirst += Number(one <= other);
    inSecond += Number(other <= one);
  }
  const rest = inFirst < first.length ? first.subarray(inFirst) : second.subarray(inSecond);
  keys.set(rest, to);
  return keys.slice(0, to + rest.length);
}

/** One layer from two that share no key, as precise as the first. */
export function joinLayers(first: Layer, second: Layer): Layer {
  const length = first.keys.length + second.keys.length;
  const keys = new Uint32Array(length);
  const values = first.values instanceof Float32Array ? new Float32Array(length) : new Float64Array(length);
  const chances = first.chances && new Uint32Array(length);
  for (let to = 0, inFirst = 0, inSecond = 0; to < length; to++) {
    const takesFirst = inSecond === second.keys.length || first.keys[inFirst]! < second.keys[inSecond]!;
    const source = takesFirst ? first : second;
    const from = takesFirst ? inFirst++ : inSecond++;
    keys[to] = source.keys[from]!;
    values[to] = source.values[from]!;
    if (chances) chances[to] = source.chances![from]!;
  }
  return { keys, values, chances };
}

/** The same, where all keys of the second are larger. Copying in blocks saves a long sweep 7% of its time. */
export function concatLayers(first: Layer, second: Layer): Layer {
  const joined = layerOf(new Uint32Array(first.keys.length + second.keys.length), !!first.chances);
  for (const field of ['keys', 'values', 'chances'] as const) {
    joined[field]?.set(first[field]!);
    joined[field]?.set(second[field]!, first.keys.length);
  }
  return joined;
}

/** Room for the values of these keys. */
export function layerOf(keys: Uint32Array, hasChances: boolean): Layer {
  const { length } = keys;
  return {
    keys,
    values: new Float64Array(length),
    chances: hasChances ? new Uint32Array(length) : undefined,
  };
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

export function encodeLayer(name: string, { keys, values, chances }: Layer): Uint8Array<ArrayBuffer> {
  const chancesStart = HEADER_BYTES + 4 * keys.length;
  let end = chancesStart + (chances ? 2 * keys.length : 0);
  const bytes = new Uint8Array(end + LONGEST_GAP_BYTES * keys.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(4, MAGIC, true);
  view.setUint32(8, VERSION, true);
  view.setUint32(12, keys.length, true);
  view.setUint32(16, chances ? 1 : 0, true);
  for (let index = 0; index < keys.length; index++) {
    view.setFloat32(HEADER_BYTES + 4 * index, values[index]!, true);
    if (chances)
      view.setUint16(
        chancesStart + 2 * index,
        Math.round((chances[index]! / CERTAIN) * STORED_CERTAIN),
        true,
      );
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
  const [checksum, magic, version, count = 0, hasChances] = [0, 4, 8, 12, 16].map((offset) =>
    view.getUint32(offset, true),
  );
  if (magic !== MAGIC || version !== VERSION || checksum !== checksumOf(name, bytes)) return undefined;
  const chancesStart = HEADER_BYTES + 4 * count;
  let offset = chancesStart + (hasChances ? 2 * count : 0);
  if (offset + count > bytes.length) return undefined;
  const keys = new Uint32Array(count);
  const values = new Float32Array(count);
  const chances = hasChances ? new Uint32Array(count) : undefined;
  for (let index = 0, key = 0; index < count; index++) {
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = bytes[offset++]!;
      key = (key + ((byte & 0x7f) << shift)) | 0;
      more = byte >= 0x80;
    }
    keys[index] = key;
    values[index] = view.getFloat32(HEADER_BYTES + 4 * index, true);
    if (chances)
      chances[index] = Math.round(
        (view.getUint16(chancesStart + 2 * index, true) / STORED_CERTAIN) * CERTAIN,
      );
  }
  return { keys, values, chances };
}

function checksumOf(name: string, entry: Uint8Array): number {
  const prefix = new TextEncoder().encode(name);
  const covered = new Uint8Array(prefix.length + entry.length - CHECKSUM_BYTES);
  covered.set(prefix);
  covered.set(entry.subarray(CHECKSUM_BYTES), prefix.length);
  return crc32(covered);
}
