import { Grid, LINE_STRIDE } from './grid';
import { Line } from './line';

/** What a move along a grid's lines gives. */
@unmanaged
export class MergeOutcome {
  /** A bit for each line with three equal tiles in a row, the last line lowest. Only there does the end matter. */
  linesWithRuns: u32;
  merged: bool;
}

class Merge {
  @inline static towardStart(source: Grid, result: Grid, outcome: MergeOutcome, groups: i32): void {
    let allPairs: u32 = 0;
    let width = 0;
    let linesWithRuns: u32 = 0;
    let to = result.line(0);
    for (let line = source.line(0), end = source.end; line < end; line += LINE_STRIDE, to += LINE_STRIDE) {
      const low = v128.load(line);
      const high = Line.high(line, groups);
      const lowEquals = i8x16.eq(low, Line.next(low, high));
      const highEquals = i8x16.eq(high, Line.next(high, i8x16.splat(0)));
      const tiles = Line.span(Grid.length(line));
      const equalsNext = Line.mask(lowEquals, highEquals, groups) & tiles;
      const pairs = Line.pairsFromStart(equalsNext);
      const keep = tiles ^ (pairs << 1);
      allPairs |= pairs;
      linesWithRuns = (linesWithRuns << 1) | <u32>(pairs != equalsNext);
      // A true lane is -1, so subtracting it doubles the tile. The kept tiles that equal their successor
      // are exactly the first of each pair.
      Line.gather(i8x16.sub(low, lowEquals), i8x16.sub(high, highEquals), keep, to, groups);
      Grid.setLength(to, popcnt(keep));
      width = max(width, <i32>popcnt(keep));
    }
    result.lineCount = source.lineCount;
    result.width = width;
    outcome.linesWithRuns = linesWithRuns;
    outcome.merged = allPairs != 0;
  }

  @inline static towardEnd(source: Grid, result: Grid, lines: u32, groups: i32): void {
    for (let remaining = lines; remaining; remaining &= remaining - 1) {
      const index = source.lineCount - 1 - ctz(remaining);
      const line = source.line(index);
      const low = v128.load(line);
      const high = Line.high(line, groups);
      const lowEquals = i8x16.eq(low, Line.previous(i8x16.splat(0), low));
      const highEquals = i8x16.eq(high, Line.previous(low, high));
      const tiles = Line.span(Grid.length(line));
      const pairs = Line.pairsFromEnd(Line.mask(lowEquals, highEquals, groups) & tiles);
      const keep = tiles ^ (pairs >> 1);
      Line.gather(i8x16.sub(low, lowEquals), i8x16.sub(high, highEquals), keep, result.line(index), groups);
    }
  }
}

/** Merges every line of `source` into `result`, as a move toward the start of the lines does. */
export function mergeTowardStart(source: Grid, result: Grid, outcome: MergeOutcome): void {
  if (source.width <= 16) Merge.towardStart(source, result, outcome, 2);
  else if (source.width <= 24) Merge.towardStart(source, result, outcome, 3);
  else Merge.towardStart(source, result, outcome, 4);
}

/** Turns the result of `mergeTowardStart` into that of the opposite move, by redoing the lines with runs. */
export function mergeTowardEnd(source: Grid, result: Grid, linesWithRuns: u32): void {
  if (source.width <= 16) Merge.towardEnd(source, result, linesWithRuns, 2);
  else Merge.towardEnd(source, result, linesWithRuns, 4);
}

/** Whether any of the lines with runs has a run of tiles with at least this exponent. */
export function hasRunFrom(grid: Grid, linesWithRuns: u32, exponent: i32): bool {
  const below = i8x16.splat(<i8>max(0, exponent - 1));
  const zero = i8x16.splat(0);
  let middles = zero;
  for (let remaining = linesWithRuns; remaining; remaining &= remaining - 1) {
    const line = grid.line(grid.lineCount - 1 - ctz(remaining));
    const low = v128.load(line);
    const high = v128.load(line, 16);
    middles = i8x16.max_s(middles, middleOfRuns(Line.previous(zero, low), low, Line.next(low, high)));
    middles = i8x16.max_s(middles, middleOfRuns(Line.previous(low, high), high, Line.next(high, zero)));
  }
  return v128.any_true(i8x16.gt_s(middles, below));
}

/** The cells that equal both their neighbours, and zero elsewhere. */
function middleOfRuns(previous: v128, cells: v128, next: v128): v128 {
  return v128.and(cells, v128.and(i8x16.eq(cells, previous), i8x16.eq(cells, next)));
}

/** The score of a move along the lines: the sum of the tiles that it makes. */
export function mergeScore(grid: Grid): i64 {
  let score: i64 = 0;
  for (let line = grid.line(0), end = grid.end; line < end; line += LINE_STRIDE) {
    const low = v128.load(line);
    const high = v128.load(line, 16);
    const lowEquals = i8x16.eq(low, Line.next(low, high));
    const highEquals = i8x16.eq(high, Line.next(high, i8x16.splat(0)));
    const equalsNext = Line.mask(lowEquals, highEquals, 4) & Line.span(Grid.length(line));
    for (let pairs = Line.pairsFromStart(equalsNext); pairs; pairs &= pairs - 1) {
      score += (<i64>2) << load<u8>(line + ctz(pairs));
    }
  }
  return score;
}
