import { Grid } from './grid';
import { Line } from './line';

/** What a move along a grid's lines gives. */
@unmanaged
export class MergeOutcome {
  /** A bit for each line with three equal tiles in a row: only there does the direction matter. */
  linesWithRuns: u32;
  merged: bool;
}

class Merge {
  @inline static towardStart(source: Grid, result: Grid, outcome: MergeOutcome, groups: i32): void {
    const lineCount = source.lineCount;
    let width = 0;
    let allPairs: u32 = 0;
    let linesWithRuns: u32 = 0;
    for (let index = lineCount - 1; index >= 0; index--) {
      const low = v128.load(source.line(index));
      const high = Line.high(source.line(index), groups);
      const lowEquals = i8x16.eq(low, Line.next(low, high));
      const highEquals = i8x16.eq(high, Line.next(high, i8x16.splat(0)));
      const tiles = Line.span(source.length(index));
      const equalsNext = Line.mask(lowEquals, highEquals, groups) & tiles;
      const pairs = Line.pairsFromStart(equalsNext);
      const keep = tiles ^ (pairs << 1);
      // A true lane is -1, so subtracting it doubles the tile. The kept tiles that equal their successor
      // are exactly the first of each pair.
      Line.gather(i8x16.sub(low, lowEquals), i8x16.sub(high, highEquals), keep, result.line(index), groups);
      const length = <i32>popcnt(keep);
      result.setLength(index, length);
      width = max(width, length);
      allPairs |= pairs;
      linesWithRuns = (linesWithRuns << 1) | <u32>(pairs != equalsNext);
    }
    result.lineCount = lineCount;
    result.width = width;
    outcome.linesWithRuns = linesWithRuns;
    outcome.merged = allPairs != 0;
  }

  @inline static towardEnd(source: Grid, result: Grid, lines: u32, groups: i32): void {
    for (let remaining = lines; remaining; remaining &= remaining - 1) {
      const index = <i32>ctz(remaining);
      const low = v128.load(source.line(index));
      const high = Line.high(source.line(index), groups);
      const lowEquals = i8x16.eq(low, Line.previous(i8x16.splat(0), low));
      const highEquals = i8x16.eq(high, Line.previous(low, high));
      const tiles = Line.span(source.length(index));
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

/** The score of a move along the lines: the sum of the tiles that it makes. */
export function mergeScore(grid: Grid): i64 {
  let score: i64 = 0;
  for (let index = 0; index < grid.lineCount; index++) {
    const line = grid.line(index);
    const low = v128.load(line);
    const high = v128.load(line, 16);
    const lowEquals = i8x16.eq(low, Line.next(low, high));
    const highEquals = i8x16.eq(high, Line.next(high, i8x16.splat(0)));
    const equalsNext = Line.mask(lowEquals, highEquals, 4) & Line.span(grid.length(index));
    for (let pairs = Line.pairsFromStart(equalsNext); pairs; pairs &= pairs - 1) {
      score += (<i64>2) << load<u8>(line + ctz(pairs));
    }
  }
  return score;
}
