export const MAX_SIDE: i32 = 32;

/**
 * A line takes 80 bytes: 32 that stay zero, 32 cells, and its length. Reading from before its first cell
 * therefore gives the line pushed toward its far end, at no cost.
 */
export const LINE_STRIDE: usize = 80;
const LINE_PADDING: usize = 32;
const HEADER_BYTES: usize = 32;
export const GRID_BYTES: i32 = <i32>(HEADER_BYTES + <usize>MAX_SIDE * LINE_STRIDE);

/**
 * A board as lines along one axis, with the gaps in each line closed. A cell is a byte that holds an
 * exponent, and the cells past a line's length are zero. Its memory must start out zeroed.
 */
@unmanaged
export class Grid {
  lineCount: i32;
  /** The length of the longest line. */
  width: i32;
  /** After a move: the length of the shortest line. */
  shortest: i32;
  /** Of the move that gave this grid: how many pairs it merged. */
  merges: i32;
  /** Of that move: a bit for each line with an odd run, of 3, 5, 7… equal tiles. Only there did the end matter. */
  linesWithRuns: u32;

  /** The address of a line's first cell. */
  @inline line(index: i32): usize {
    return changetype<usize>(this) + HEADER_BYTES + LINE_PADDING + <usize>index * LINE_STRIDE;
  }

  @inline indexOf(line: usize): i32 {
    return <i32>((line - this.line(0)) / LINE_STRIDE);
  }

  /** Where a loop that steps from `line(0)` by `LINE_STRIDE` ends. */
  @inline get end(): usize {
    return this.line(this.lineCount);
  }

  @inline static length(line: usize): i32 {
    return load<i32>(line, MAX_SIDE);
  }

  @inline static setLength(line: usize, length: i32): void {
    store<i32>(line, length, MAX_SIDE);
  }
}
