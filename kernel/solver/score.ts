/**
 * What the beam makes of a move: each merge counts about the square root of its tile. That finds shorter paths than
 * the game's score does, since small merges clear the way between large tiles.
 */
import { Grid, LINE_STRIDE } from './grid';
import { LANES, Line } from './line';

/** Of the merges whose tiles are marked among the cells from `first` on. */
function scoreMerges(first: usize, marks: u32): i64 {
  let score: i64 = 0;
  for (; marks; marks &= marks - 1) {
    const exponent = <i64>load<u8>(first + ctz(marks));
    score += (5 + 2 * (exponent & 1)) << (exponent >> 1);
  }
  return score;
}

/** Of a move along the lines. */
export function scoreAlong(grid: Grid): f32 {
  let score: i64 = 0;
  for (let line = grid.line(0), end = grid.end; line < end; line += LINE_STRIDE) {
    const low = v128.load(line);
    const high = v128.load(line, LANES);
    const lowEquals = Line.equal(low, Line.next(low, high));
    const highEquals = Line.equal(high, Line.next(high, i8x16.splat(0)));
    score += scoreMerges(line, Line.pairsFromStart(Line.mask(lowEquals, highEquals, true)));
  }
  return <f32>score;
}

/** Of a move across the lines, as they lie at their start or their end. It follows a vector of columns at once. */
export function scoreAcross(grid: Grid, atEnd: bool): f32 {
  let score: i64 = 0;
  for (let column = 0; column < grid.width; column += LANES) {
    // The latest tile of each column, unless it has merged.
    let waiting = i8x16.splat(0);
    for (let line = grid.line(0), end = grid.end; line < end; line += LINE_STRIDE) {
      const first = atEnd ? line + Grid.length(line) - (column + LANES) : line + column;
      const cells = v128.load(first);
      const merging = Line.equal(cells, waiting);
      waiting = v128.or(v128.andnot(cells, merging), v128.andnot(waiting, Line.tiles(cells)));
      score += scoreMerges(first, i8x16.bitmask(merging));
    }
  }
  return <f32>score;
}
