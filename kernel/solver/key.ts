/** A position in its smallest form: its size in two bytes, then each line's length and tiles. */
import { Grid, LINE_STRIDE, MAX_SIDE } from './grid';
import { PLACES } from './line';

const HEADER_BYTES: i32 = 2;
/** 2^64 divided by the golden ratio. */
const MIXER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** Lines are copied as whole vectors, which may reach this far past the key's end. */
const OVERRUN_BYTES: i32 = 32;

/** Room to write the key of any position on a board of so many cells. */
export function keyCapacity(cells: i32): i32 {
  return HEADER_BYTES + MAX_SIDE + cells + OVERRUN_BYTES;
}

export function keyBytes(key: usize): i32 {
  return load<u16>(key);
}

/** Writes the grid's key and returns its hash. The hash only finds candidates; keys are compared whole. */
export function writeKey(grid: Grid, key: usize): u32 {
  const multiplier = i32x4.splat(0x9e3779b1);
  let lowHash = i32x4.splat(0);
  let highHash = lowHash;
  let to = key + HEADER_BYTES;
  for (let line = grid.line(0), end = grid.end; line < end; line += LINE_STRIDE) {
    const low = v128.load(line);
    const high = v128.load(line, 16);
    const length = Grid.length(line);
    store<u8>(to++, <u8>length);
    v128.store(to, low);
    v128.store(to, high, 16);
    to += length;
    lowHash = i32x4.mul(i32x4.add(lowHash, low), multiplier);
    highHash = i32x4.mul(i32x4.add(highHash, high), multiplier);
  }
  store<u16>(key, <u16>(to - key));
  let hash = mix(i64x2.extract_lane(lowHash, 0));
  hash = mix(hash + i64x2.extract_lane(lowHash, 1));
  hash = mix(hash + i64x2.extract_lane(highHash, 0));
  return <u32>mix(hash + i64x2.extract_lane(highHash, 1));
}

function mix(value: u64): u64 {
  const product = (value ^ (value >> 32)) * MIXER;
  return product ^ (product >> 32);
}

export function sameKey(a: usize, b: usize): bool {
  let remaining = keyBytes(a);
  for (; remaining > 16; remaining -= 16, a += 16, b += 16) {
    if (v128.any_true(v128.xor(v128.load(a), v128.load(b)))) return false;
  }
  const differing = i8x16.bitmask(i8x16.ne(v128.load(a), v128.load(b)));
  return (differing & ((1 << remaining) - 1)) == 0;
}

export function readKey(key: usize, grid: Grid): void {
  let lineCount = 0;
  let width = 0;
  for (let from = key + HEADER_BYTES, end = key + keyBytes(key); from < end; lineCount++) {
    const line = grid.line(lineCount);
    const length = <i32>load<u8>(from++);
    v128.store(line, v128.and(v128.load(from), i8x16.lt_s(PLACES, i8x16.splat(<i8>length))));
    v128.store(line, v128.and(v128.load(from, 16), i8x16.lt_s(PLACES, i8x16.splat(<i8>(length - 16)))), 16);
    Grid.setLength(line, length);
    width = max(width, length);
    from += length;
  }
  grid.lineCount = lineCount;
  grid.width = width;
}
