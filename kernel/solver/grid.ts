export const MAX_SIDE: i32 = 32;

/**
 * A line takes 64 bytes: 32 that stay zero, then its cells. Reading from before its start therefore
 * gives the line pushed toward its far end, at no cost.
 */
export const LINE_STRIDE: i32 = 64;
const LINE_PADDING: i32 = 32;

const HEADER_BYTES: i32 = 64;
const LENGTHS_OFFSET: i32 = HEADER_BYTES;
const LINES_OFFSET: i32 = LENGTHS_OFFSET + 4 * MAX_SIDE;
export const GRID_BYTES: i32 = LINES_OFFSET + (MAX_SIDE + 1) * LINE_STRIDE;

/**
 * A board as lines along one axis, with the gaps in each line closed. A cell is a byte that holds an
 * exponent, and the cells past a line's length are zero. Its memory must start out zeroed.
 */
@unmanaged
export class Grid {
  lineCount: i32;
  /** The length of the longest line. */
  width: i32;

  @inline line(index: i32): usize {
    return changetype<usize>(this) + <usize>(LINES_OFFSET + LINE_PADDING + index * LINE_STRIDE);
  }

  @inline length(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + <usize>(index << 2), LENGTHS_OFFSET);
  }

  @inline setLength(index: i32, length: i32): void {
    store<i32>(changetype<usize>(this) + <usize>(index << 2), length, LENGTHS_OFFSET);
  }
}
