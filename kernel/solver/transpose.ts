/**
 * Gives the lines across the result of a move, whose own lines lie at their start or are pushed to their end.
 *
 * The columns are taken from the side where the lines lie, so the longest come first and tell the look ahead most.
 * From the end, that mirrors the board, which changes nothing but the names of two moves.
 */
import { Grid, LINE_STRIDE } from './grid';
import { LANES, Line, PLACES } from './line';

/** So many columns are transposed at once. */
export const BLOCK: i32 = LANES;
/** Between the two steps: a square of 16 × 16 cells as 4 × 4 vectors, each a small square that is already transposed. */
const SQUARES: usize = memory.data(LANES * LANES, 64);

/** Once these are inlined, `atEnd` and the numbers of rows and columns are constants. */
class Transpose {
  /** Sixteen cells of a row, `first` cells in from its start or its end. `top` is row 0. */
  @inline static cells(top: usize, row: usize, first: i32, atEnd: bool): v128 {
    const start = atEnd ? top - (first + BLOCK) + Grid.length(top + row * LINE_STRIDE) : top + first;
    return v128.load(start + row * LINE_STRIDE);
  }

  @inline static zipLow(a: v128, b: v128): v128 {
    return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  }

  @inline static zipHigh(a: v128, b: v128): v128 {
    return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  }

  @inline static zipLowFours(a: v128, b: v128): v128 {
    return i32x4.shuffle(a, b, 0, 4, 1, 5);
  }

  @inline static zipHighFours(a: v128, b: v128): v128 {
    return i32x4.shuffle(a, b, 2, 6, 3, 7);
  }

  @inline static square(row: usize, column: usize): usize {
    return SQUARES + row * LANES + column * 4;
  }

  @inline static readFourRows(top: usize, row: usize, first: i32, atEnd: bool): void {
    const a = Transpose.cells(top, row, first, atEnd);
    const b = Transpose.cells(top, row + 1, first, atEnd);
    const c = Transpose.cells(top, row + 2, first, atEnd);
    const d = Transpose.cells(top, row + 3, first, atEnd);
    const lowAC = Transpose.zipLow(a, c);
    const lowBD = Transpose.zipLow(b, d);
    const highAC = Transpose.zipHigh(a, c);
    const highBD = Transpose.zipHigh(b, d);
    v128.store(Transpose.square(row, 0), Transpose.zipLow(lowAC, lowBD));
    v128.store(Transpose.square(row, 4), Transpose.zipHigh(lowAC, lowBD));
    v128.store(Transpose.square(row, 8), Transpose.zipLow(highAC, highBD));
    v128.store(Transpose.square(row, 12), Transpose.zipHigh(highAC, highBD));
  }

  @inline static writeFourColumns(to: usize, column: usize, rows: i32, atEnd: bool, isTop: bool): void {
    const a = v128.load(Transpose.square(0, column));
    const b = v128.load(Transpose.square(4, column));
    const c = v128.load(Transpose.square(8, column));
    const d = v128.load(Transpose.square(12, column));
    const lowAC = Transpose.zipLowFours(a, c);
    const lowBD = Transpose.zipLowFours(b, d);
    const highAC = Transpose.zipHighFours(a, c);
    const highBD = Transpose.zipHighFours(b, d);
    Transpose.write(Transpose.zipLowFours(lowAC, lowBD), to, column, rows, atEnd, isTop);
    Transpose.write(Transpose.zipHighFours(lowAC, lowBD), to, column + 1, rows, atEnd, isTop);
    Transpose.write(Transpose.zipLowFours(highAC, highBD), to, column + 2, rows, atEnd, isTop);
    Transpose.write(Transpose.zipHighFours(highAC, highBD), to, column + 3, rows, atEnd, isTop);
  }

  /** Writes half a line. The top half also makes the line as long as `rows`, with nothing after it. */
  @inline static write(cells: v128, to: usize, column: usize, rows: i32, atEnd: bool, isTop: bool): void {
    const half = to + (atEnd ? <usize>BLOCK - 1 - column : column) * LINE_STRIDE;
    // Rows past the last hold leftovers.
    v128.store(half, v128.and(cells, i8x16.lt_s(PLACES, i8x16.splat(<i8>rows))));
    if (!isTop) return;
    v128.store(half, i8x16.splat(0), LANES);
    Grid.setLength(half, rows);
  }

  /** Transposes up to sixteen of the `rows` lines from `top` on. */
  @inline static half(top: usize, rows: i32, first: i32, atEnd: bool, to: usize, isTop: bool): void {
    Transpose.readFourRows(top, 0, first, atEnd);
    if (rows > 4) Transpose.readFourRows(top, 4, first, atEnd);
    if (rows > 8) Transpose.readFourRows(top, 8, first, atEnd);
    if (rows > 12) Transpose.readFourRows(top, 12, first, atEnd);
    Transpose.writeFourColumns(to, 0, rows, atEnd, isTop);
    Transpose.writeFourColumns(to, 4, rows, atEnd, isTop);
    Transpose.writeFourColumns(to, 8, rows, atEnd, isTop);
    Transpose.writeFourColumns(to, 12, rows, atEnd, isTop);
  }

  /** Writes the block's columns as lines, gaps and all. */
  @inline static block(source: Grid, first: i32, atEnd: bool, to: usize): void {
    const rows = source.lineCount;
    Transpose.half(source.line(0), rows, first, atEnd, to, true);
    if (rows > LANES) Transpose.half(source.line(LANES), rows - LANES, first, atEnd, to + LANES, false);
  }

  @inline static closeGaps(line: usize, wide: bool): void {
    const low = v128.load(line);
    const high = Line.high(line, wide);
    const tiles = Line.mask(Line.tiles(low), Line.tiles(high), wide);
    Line.close(low, high, ~tiles, line, i8x16.splat(0), wide);
    Grid.setLength(line, popcnt(tiles));
  }
}

/** Gives `result` its size. */
export function startTranspose(source: Grid, result: Grid): void {
  result.lineCount = source.width;
  result.width = source.lineCount;
}

/** Writes a block of lines from `first` on. */
export function transposeBlock(source: Grid, atEnd: bool, first: i32, result: Grid): void {
  if (atEnd) Transpose.block(source, first, true, result.line(first));
  else Transpose.block(source, first, false, result.line(first));

  // Only the columns past the shortest line have gaps.
  const end = result.line(min(first + BLOCK, result.lineCount));
  const wide = source.lineCount > LANES;
  for (let line = result.line(max(first, source.shortest)); line < end; line += LINE_STRIDE) {
    if (wide) Transpose.closeGaps(line, true);
    else Transpose.closeGaps(line, false);
  }
}

export function transpose(source: Grid, atEnd: bool, result: Grid): void {
  startTranspose(source, result);
  for (let first = 0; first < result.lineCount; first += BLOCK) transposeBlock(source, atEnd, first, result);
}
