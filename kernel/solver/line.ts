/**
 * Operations on one line, held in two vectors (`low`, `high`) or as a mask with one bit a cell.
 *
 * `groups` is the number of 8-cell groups in use: 2, 3 or 4. Callers pass a constant, so once these are
 * inlined a narrow board never touches its high vector.
 */

/** For each 8-bit mask, the swizzle that gathers the marked cells of a vector's first or second group. */
const GATHER_FIRST: usize = memory.data(256 * 8, 16);
const GATHER_SECOND: usize = memory.data(256 * 8, 16);
const NO_CELL: u8 = 0x80;
const EVEN_BITS: u32 = 0x55555555;

for (let mask = 0; mask < 256; mask++) {
  let remaining = mask;
  for (let slot = 0; slot < 8; slot++) {
    store<u8>(GATHER_FIRST + mask * 8 + slot, remaining ? <u8>ctz(remaining) : NO_CELL);
    store<u8>(GATHER_SECOND + mask * 8 + slot, remaining ? <u8>ctz(remaining) + 8 : NO_CELL);
    remaining &= remaining - 1;
  }
}

export class Line {
  /** A mask of the first `length` cells, for a length from 1 to 32. */
  @inline static span(length: i32): u32 {
    return <u32>-1 >> <u32>-length;
  }

  @inline static high(line: usize, groups: i32): v128 {
    return groups > 2 ? v128.load(line, 16) : i8x16.splat(0);
  }

  @inline static mask(low: v128, high: v128, groups: i32): u32 {
    return groups > 2 ? i8x16.bitmask(low) | (i8x16.bitmask(high) << 16) : i8x16.bitmask(low);
  }

  /** The cells that equal `value`, which has the same byte in every lane. */
  @inline static find(line: usize, value: v128, groups: i32): u32 {
    return Line.mask(i8x16.eq(v128.load(line), value), i8x16.eq(Line.high(line, groups), value), groups);
  }

  /** Each cell's successor, where `following` continues `cells`. */
  @inline static next(cells: v128, following: v128): v128 {
    return i8x16.shuffle(cells, following, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  }

  /** Each cell's predecessor, where `preceding` comes before `cells`. */
  @inline static previous(preceding: v128, cells: v128): v128 {
    return i8x16.shuffle(preceding, cells, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
  }

  /**
   * Given the cells that equal their successor, picks the first cell of each pair, pairing from the start
   * of the line: every other bit of each run. Adding 1 at the start of a run flips the whole run, which
   * turns the pattern of odd bits into that of even bits just for the runs that start on an even bit.
   */
  @inline static pairsFromStart(equalsNext: u32): u32 {
    const evenRunStarts = equalsNext & ~(equalsNext << 1) & EVEN_BITS;
    return equalsNext & (EVEN_BITS ^ (equalsNext + evenRunStarts));
  }

  /** Given the cells that equal their predecessor, picks the last cell of each pair, pairing from the end. */
  @inline static pairsFromEnd(equalsPrevious: u32): u32 {
    // A cell pairs unless its successor does. Each round settles one more cell of every run.
    let pairs = equalsPrevious;
    let before: u32;
    do {
      before = pairs;
      pairs = equalsPrevious & ~((equalsPrevious & ~(pairs >> 1)) >> 1);
    } while (pairs != before);
    return pairs;
  }

  /** Writes the cells marked in `keep` side by side at `to`, with zeros after them. */
  @inline static gather(low: v128, high: v128, keep: u32, to: usize, groups: i32): void {
    v128.store(to, i8x16.splat(0));
    v128.store(to, i8x16.splat(0), 16);
    const front = i8x16.swizzle(low, Line.gatherer(keep));
    v128.store64_lane(to, front, 0);
    v128.store64_lane(to + popcnt(keep & 0xff), front, 1);
    if (groups == 3) {
      const back = i8x16.swizzle(high, v128.load64_zero(GATHER_FIRST + ((keep >> 16) << 3)));
      v128.store64_lane(to + popcnt(keep & 0xffff), back, 0);
    } else if (groups == 4) {
      const back = i8x16.swizzle(high, Line.gatherer(keep >> 16));
      v128.store64_lane(to + popcnt(keep & 0xffff), back, 0);
      v128.store64_lane(to + popcnt(keep & 0xffffff), back, 1);
    }
  }

  @inline private static gatherer(keep: u32): v128 {
    const first = v128.load64_zero(GATHER_FIRST + ((keep & 0xff) << 3));
    return v128.load64_lane(GATHER_SECOND + ((keep >> 5) & 0x7f8), first, 1);
  }
}
