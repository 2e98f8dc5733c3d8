import { Grid, MAX_SIDE } from './grid';

/** The board to solve: 32 rows of 32 exponents, zero where there is no tile. The driver writes it. */
export const BOARD: usize = memory.data(MAX_SIDE * MAX_SIDE, 16);

export enum Axis {
  Rows,
  Columns,
}

/** Reads the board's lines along an axis. Empty lines never matter, so they are left out. */
export function readBoard(axis: Axis, result: Grid): void {
  const betweenLines = axis == Axis.Rows ? MAX_SIDE : 1;
  const withinLine = axis == Axis.Rows ? 1 : MAX_SIDE;
  result.lineCount = 0;
  result.width = 0;
  for (let index = 0; index < MAX_SIDE; index++) {
    const line = result.line(result.lineCount);
    v128.store(line, i8x16.splat(0));
    v128.store(line, i8x16.splat(0), 16);
    let length = 0;
    for (let cell = 0; cell < MAX_SIDE; cell++) {
      const exponent = load<u8>(BOARD + index * betweenLines + cell * withinLine);
      if (exponent) store<u8>(line + length++, exponent);
    }
    if (length == 0) continue;
    Grid.setLength(line, length);
    result.lineCount++;
    result.width = max(result.width, length);
  }
}
