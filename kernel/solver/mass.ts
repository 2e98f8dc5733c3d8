/**
 * The mass bound. A tile at most doubles in a move, so with r moves left only tiles of at least T / 2^r
 * can become part of a tile T. Their sum is the useful mass, and it must reach T.
 *
 * Each move raises that floor by one step: the tiles on it that do not merge in the move are lost.
 */
import { Grid, LINE_STRIDE } from './grid';
import { Line } from './line';

/** How many tiles on the floor each possible next move would leave single. */
@unmanaged
export class Losses {
  along: i32;
  /** Across the lines as they lie at their start. */
  across: i32;
  /** Across the lines once they are pushed to their end. */
  acrossAtEnd: i32;
}

/** The sum of the tiles with an exponent of at least `floor`. */
export function massFrom(grid: Grid, floor: i32): i64 {
  const below = i8x16.splat(<i8>max(0, floor - 1));
  let mass: i64 = 0;
  for (let line = grid.line(0), end = grid.end; line < end; line += LINE_STRIDE) {
    let useful = Line.mask(i8x16.gt_s(v128.load(line), below), i8x16.gt_s(v128.load(line, 16), below), 4);
    for (; useful; useful &= useful - 1) mass += (<i64>1) << load<u8>(line + ctz(useful));
  }
  return mass;
}

export function holds(grid: Grid, exponent: i32): bool {
  const value = i8x16.splat(<i8>exponent);
  let found = i8x16.splat(0);
  for (let line = grid.line(0), end = grid.end; line < end; line += LINE_STRIDE) {
    found = v128.or(found, v128.or(i8x16.eq(v128.load(line), value), i8x16.eq(v128.load(line, 16), value)));
  }
  return v128.any_true(found);
}

class Look {
  /**
   * Follows all columns at once, a bit each. The low half of each word sees the lines at their start, and
   * the high half sees them pushed to their end.
   */
  @inline static ahead(grid: Grid, floor: i32, losses: Losses, groups: i32): void {
    const value = i8x16.splat(<i8>floor);
    const endOfHighHalf = 32 + grid.width;
    let tiles = 0;
    let pairsAlong = 0;
    let pairsAcross = 0;
    let pairsInBothHalves = 0;
    // The columns whose latest tile is on the floor and has no partner yet.
    let waiting: u64 = 0;
    for (let line = grid.line(0), end = grid.end; line < end; line += LINE_STRIDE) {
      const onFloor = Line.find(line, value, groups);
      const length = Grid.length(line);
      tiles += popcnt(onFloor);
      const neighbours = onFloor & (onFloor >> 1);
      if (neighbours) pairsAlong += popcnt(Line.pairsFromStart(neighbours));

      const inBothHalves = ((<u64>1) << (endOfHighHalf - length)) | 1;
      const marked = <u64>onFloor * inBothHalves;
      const occupied = (inBothHalves << length) - inBothHalves;
      const met = waiting & marked;
      pairsAcross += popcnt(<u32>met);
      pairsInBothHalves += <i32>popcnt(met);
      waiting = (waiting & ~occupied) | (marked ^ met);
    }
    losses.along = tiles - 2 * pairsAlong;
    losses.across = tiles - 2 * pairsAcross;
    losses.acrossAtEnd = tiles - 2 * (pairsInBothHalves - pairsAcross);
  }
}

/** Counts what each next move would lose, without making any of them. */
export function lookAhead(grid: Grid, floor: i32, losses: Losses): void {
  // No cell holds -1, so a floor below the smallest tile loses nothing.
  const exponent = floor >= 1 ? floor : -1;
  if (grid.width <= 16) Look.ahead(grid, exponent, losses, 2);
  else Look.ahead(grid, exponent, losses, 4);
}
