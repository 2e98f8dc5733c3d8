/**
 * The look ahead. While a move is made, line by line, it counts the tiles on the floor that the next move of each
 * branch would leave single, and so lose. It follows all columns at once, a bit each.
 */
import { ALL_BRANCHES, KEEP_AXIS, TOWARD_END } from './branch';
import { Halves } from './halves';
import { Line } from './line';

/** Above every tile, so nothing is on it. */
const NO_FLOOR: i32 = 127;

const COUNT_BITS: u64 = 16;
const ALONG_SHIFT: u64 = KEEP_AXIS * COUNT_BITS;
const AT_END_SHIFT: u64 = TOWARD_END * COUNT_BITS;
const BOTH_ENDS: u64 = 1 + (1 << AT_END_SHIFT);
const EVERY_BRANCH: u64 = BOTH_ENDS + (BOTH_ENDS << ALONG_SHIFT);
/** Added to each allowance, so that its top bit is set until it is negative. */
const BIAS: u64 = 1 << (COUNT_BITS - 1);

/** How many more tiles each branch can afford to lose. Their four counts share a word, as do their losses. */
export class Allowances {
  @inline static each(tiles: i32): u64 {
    return (BIAS + tiles) * EVERY_BRANCH;
  }

  @inline static left(allowances: u64, branch: i32): i32 {
    return <i32>(<u16>(allowances >> (branch * COUNT_BITS))) - <i32>BIAS;
  }

  @inline static anyLeft(allowances: u64): bool {
    return (allowances & (BIAS * EVERY_BRANCH)) != 0;
  }

  /** The branches that can afford their losses. */
  @inline static branches(allowances: u64): i32 {
    return i16x8.bitmask(i64x2.splat(allowances)) & ALL_BRANCHES;
  }

  /** What the moves along a line lose of its tiles on the floor. */
  @inline static lostAlong(onFloor: u64): u64 {
    let lost = <u64>popcnt(Halves.atStart(onFloor)) * BOTH_ENDS;
    if (onFloor & (onFloor >> 1)) {
      const pairsAtEnd = <u64>Line.pairCount(Halves.atEnd(onFloor));
      lost -= 2 * (<u64>Line.pairCount(Halves.atStart(onFloor)) + (pairsAtEnd << AT_END_SHIFT));
    }
    return lost << ALONG_SHIFT;
  }

  /** What the moves across lose: a tile in each of these columns. */
  @inline static lostAcross(columns: u64): u64 {
    return <u64>popcnt(Halves.atStart(columns)) + ((<u64>popcnt(Halves.atEnd(columns))) << AT_END_SHIFT);
  }
}

@unmanaged
export class Look {
  allowances: u64;
  /** The columns whose latest tile is on the floor and has no partner yet. */
  waiting: u64;
  floor: i32;

  @inline start(floor: i32, affordable: i32): void {
    this.allowances = Allowances.each(affordable);
    this.waiting = 0;
    this.floor = floor >= 1 ? floor : NO_FLOOR;
  }

  /** After the last line. Returns the branches that can afford their losses. */
  @inline finish(): i32 {
    this.allowances -= Allowances.lostAcross(this.waiting);
    return Allowances.branches(this.allowances);
  }
}
