import { Grid, LINE_STRIDE, MAX_SIDE } from './grid';
import { Line } from './line';

/** The columns of the grid being transposed, gaps and all, 32 bytes each. */
const COLUMNS: usize = memory.data(MAX_SIDE * MAX_SIDE, 64);

class Interleave {
  @inline static low8(a: v128, b: v128): v128 {
    return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  }
  @inline static high8(a: v128, b: v128): v128 {
    return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  }
  @inline static low16(a: v128, b: v128): v128 {
    return i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
  }
  @inline static high16(a: v128, b: v128): v128 {
    return i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  }
}

class Transpose {
  /** Where a line's cells begin once it is pushed to the end (`pushed` all ones) or not (zero). */
  @inline static start(grid: Grid, index: i32, width: i32, pushed: i32): usize {
    return grid.line(index) - <usize>((width - Grid.length(grid.line(index))) & pushed);
  }

  /** Transposes lines `first` to `first + 7`. Lines past the last hold leftovers, which `closeGaps` drops. */
  @inline static transposeEightLines(grid: Grid, first: i32, pushed: i32): void {
    const width = grid.width;
    const line0 = Transpose.start(grid, first, width, pushed);
    const line1 = Transpose.start(grid, first + 1, width, pushed);
    const line2 = Transpose.start(grid, first + 2, width, pushed);
    const line3 = Transpose.start(grid, first + 3, width, pushed);
    const line4 = Transpose.start(grid, first + 4, width, pushed);
    const line5 = Transpose.start(grid, first + 5, width, pushed);
    const line6 = Transpose.start(grid, first + 6, width, pushed);
    const line7 = Transpose.start(grid, first + 7, width, pushed);
    for (let column = 0; column < width; column += 16) {
      const a = v128.load(line0 + column);
      const b = v128.load(line1 + column);
      const c = v128.load(line2 + column);
      const d = v128.load(line3 + column);
      const e = v128.load(line4 + column);
      const f = v128.load(line5 + column);
      const g = v128.load(line6 + column);
      const h = v128.load(line7 + column);
      const to = COLUMNS + <usize>(column * MAX_SIDE + first);
      Transpose.storeEightColumns(
        Interleave.low8(a, b),
        Interleave.low8(c, d),
        Interleave.low8(e, f),
        Interleave.low8(g, h),
        to,
      );
      if (column + 8 >= width) break;
      Transpose.storeEightColumns(
        Interleave.high8(a, b),
        Interleave.high8(c, d),
        Interleave.high8(e, f),
        Interleave.high8(g, h),
        to + 8 * MAX_SIDE,
      );
    }
  }

  @inline static storeEightColumns(ab: v128, cd: v128, ef: v128, gh: v128, to: usize): void {
    Transpose.storeFourColumns(Interleave.low16(ab, cd), Interleave.low16(ef, gh), to);
    Transpose.storeFourColumns(Interleave.high16(ab, cd), Interleave.high16(ef, gh), to + 4 * MAX_SIDE);
  }

  @inline static storeFourColumns(abcd: v128, efgh: v128, to: usize): void {
    const firstTwo = i32x4.shuffle(abcd, efgh, 0, 4, 1, 5);
    const lastTwo = i32x4.shuffle(abcd, efgh, 2, 6, 3, 7);
    v128.store64_lane(to, firstTwo, 0);
    v128.store64_lane(to, firstTwo, 1, MAX_SIDE);
    v128.store64_lane(to, lastTwo, 0, 2 * MAX_SIDE);
    v128.store64_lane(to, lastTwo, 1, 3 * MAX_SIDE);
  }

  @inline static closeGaps(lineCount: i32, cellCount: i32, result: Grid, groups: i32): void {
    const cells = Line.span(cellCount);
    const zero = i8x16.splat(0);
    let width = 0;
    const end = COLUMNS + <usize>(lineCount * MAX_SIDE);
    for (let column = COLUMNS, to = result.line(0); column < end; column += MAX_SIDE, to += LINE_STRIDE) {
      const low = v128.load(column);
      const high = Line.high(column, groups);
      const tiles = Line.mask(i8x16.gt_s(low, zero), i8x16.gt_s(high, zero), groups) & cells;
      Line.gather(low, high, tiles, to, groups);
      Grid.setLength(to, popcnt(tiles));
      width = max(width, <i32>popcnt(tiles));
    }
    result.lineCount = lineCount;
    result.width = width;
  }
}

/** Gives the lines of the other axis, with the lines of `source` lying at their start or pushed to their end. */
export function transpose(source: Grid, pushedToEnd: bool, result: Grid): void {
  const lineCount = source.lineCount;
  for (let first = 0; first < lineCount; first += 8)
    Transpose.transposeEightLines(source, first, -(<i32>pushedToEnd));
  if (lineCount <= 16) Transpose.closeGaps(source.width, lineCount, result, 2);
  else if (lineCount <= 24) Transpose.closeGaps(source.width, lineCount, result, 3);
  else Transpose.closeGaps(source.width, lineCount, result, 4);
}
