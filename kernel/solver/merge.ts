/**
 * Merging one line. A true lane is -1, so subtracting a comparison doubles the tiles that it marks. Of those, the
 * ones that are kept are exactly one of each pair.
 */
import { Grid, MAX_SIDE } from './grid';
import { Halves } from './halves';
import { Line } from './line';

const UNUSED_LINE: usize = memory.data(MAX_SIDE, 16);

export class Merge {
  /**
   * Merges `line` toward its start into `to`, a line of `result`, which notes if it has an odd run. Returns the tiles that are
   * then on the `floor`, and those that would be after the opposite move, as `Halves`.
   */
  @inline static towardStart(line: usize, to: usize, result: Grid, floor: v128, wide: bool): u64 {
    const low = v128.load(line);
    const high = Line.high(line, wide);
    const lowEquals = Line.equal(low, Line.next(low, high));
    const highEquals = Line.equal(high, Line.next(high, i8x16.splat(0)));
    const lowDoubled = i8x16.sub(low, lowEquals);
    const highDoubled = i8x16.sub(high, highEquals);
    const equalsNext = Line.mask(lowEquals, highEquals, wide);
    if (equalsNext & (equalsNext << 1)) {
      const pairs = Line.pairsFromStart(equalsNext);
      // In each odd run, the cell before the one that stays single.
      const oddRuns = equalsNext & ~(pairs | (pairs >> 1));
      result.linesWithRuns |= (<u32>(oddRuns != 0)) << result.indexOf(to);
      const length = Merge.shorten(line, pairs, to);
      const atStart = Line.close(lowDoubled, highDoubled, pairs << 1, to, floor, wide);
      // The opposite move only reorders each odd run's tiles, which matters to the look if they can reach the floor.
      const tooSmall = Line.mask(i8x16.lt_s(lowDoubled, floor), i8x16.lt_s(highDoubled, floor), wide);
      if (!(oddRuns & ~tooSmall)) return Halves.both(atStart, length);
      return Halves.of(atStart, Merge.towardEnd(line, UNUSED_LINE, floor, wide), length);
    }
    const length = Merge.shorten(line, equalsNext, to);
    return Halves.both(Line.close(lowDoubled, highDoubled, equalsNext << 1, to, floor, wide), length);
  }

  @inline static towardEnd(line: usize, to: usize, floor: v128, wide: bool): u32 {
    const low = v128.load(line);
    const high = Line.high(line, wide);
    const lowEquals = Line.equal(low, Line.previous(i8x16.splat(0), low));
    const highEquals = Line.equal(high, Line.previous(low, high));
    const pairs = Line.pairsFromEnd(Line.mask(lowEquals, highEquals, wide));
    return Line.close(i8x16.sub(low, lowEquals), i8x16.sub(high, highEquals), pairs >> 1, to, floor, wide);
  }

  @inline private static shorten(line: usize, pairs: u32, to: usize): i32 {
    const length = Grid.length(line) - <i32>popcnt(pairs);
    Grid.setLength(to, length);
    return length;
  }
}
