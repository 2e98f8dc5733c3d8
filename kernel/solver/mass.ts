/**
 * The mass bound. A tile at most doubles in a move, so with r moves left only tiles of at least T / 2^r
 * can become part of a tile T. Their sum is the useful mass, and it must reach T.
 *
 * Each move raises that floor by one step: the tiles on it that do not merge in the move are lost.
 */
import { Grid, MAX_SIDE } from './grid';
import { Line } from './line';

/** For each line of the grid last given to `markTiles`, a mask of the marked cells. */
const MARKS: usize = memory.data(4 * MAX_SIDE, 16);

/** The sum of the tiles with an exponent of at least `floor`. */
export function massFrom(grid: Grid, floor: i32): i64 {
  let mass: i64 = 0;
  for (let index = 0; index < grid.lineCount; index++) {
    const length = grid.length(index);
    for (let cell = 0; cell < length; cell++) {
      const exponent = <i32>load<u8>(grid.line(index) + cell);
      mass += (<i64>(exponent >= floor)) << exponent;
    }
  }
  return mass;
}

class Marks {
  @inline static write(grid: Grid, exponent: i32, groups: i32): i32 {
    const value = i8x16.splat(<i8>exponent);
    const lineCount = grid.lineCount;
    let count: u32 = 0;
    for (let index = 0; index < lineCount; index++) {
      const marks = Line.find(grid.line(index), value, groups);
      store<u32>(MARKS + (index << 2), marks);
      count += popcnt(marks);
    }
    return <i32>count;
  }
}

/** Marks the tiles with an exponent of 1 or more, for the two counts below, and says how many there are. */
export function markTiles(grid: Grid, exponent: i32): i32 {
  return grid.width <= 16 ? Marks.write(grid, exponent, 2) : Marks.write(grid, exponent, 4);
}

export function holds(grid: Grid, exponent: i32): bool {
  return markTiles(grid, exponent) > 0;
}

/** How many pairs of marked tiles a move along the lines would merge. */
export function pairsAlong(grid: Grid): i32 {
  const lineCount = grid.lineCount;
  let pairs: u32 = 0;
  for (let index = 0; index < lineCount; index++) {
    const marks = load<u32>(MARKS + (index << 2));
    pairs += popcnt(Line.pairsFromStart(marks & (marks >> 1)));
  }
  return <i32>pairs;
}

/** How many pairs of marked tiles a move across the lines would merge. All columns are followed at once. */
export function pairsAcross(grid: Grid, pushedToEnd: bool): i32 {
  const lineCount = grid.lineCount;
  const width = grid.width;
  const pushed = -(<i32>pushedToEnd);
  let pairs: u32 = 0;
  // The columns whose latest tile is marked and has no partner yet.
  let waiting: u32 = 0;
  for (let index = 0; index < lineCount; index++) {
    const length = grid.length(index);
    const shift = <u32>((width - length) & pushed);
    const marks = load<u32>(MARKS + (index << 2)) << shift;
    const met = waiting & marks;
    pairs += popcnt(met);
    waiting = (waiting & ~(Line.span(length) << shift)) | (marks ^ met);
  }
  return <i32>pairs;
}
