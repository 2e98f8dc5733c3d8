import { exponentOf } from '../rules/board.ts';

/** A tile's bulk grows more slowly than its value, so that small tiles still count beside large ones. */
const BULK_POWER = 0.6;
const BULKS = Float64Array.from({ length: 64 }, (_, exponent) => exponent && 2 ** (BULK_POWER * exponent));
const ROUGHNESS_WEIGHT = 0.3;

/** A good game on a small board scores about 2^(cells + 3). No game on a large one is followed that far. */
const LARGEST_PROSPECT_EXPONENT = 20;

/**
 * A rough figure for the points still to come, for sizes that have no network. It falls as the board's sum is
 * split among more tiles, and as its lines grow disorderly, which draws large tiles together and into a corner.
 */
export function guessRemainingScore(cells: readonly number[], columns: number): number {
  const rows = cells.length / columns;
  let clutter = 0;
  let sum = 0;
  for (const tile of cells) {
    clutter += BULKS[exponentOf(tile)]!;
    sum += tile;
  }
  for (let row = 0; row < rows; row++) clutter += disorderOfLine(cells, row * columns, 1, columns);
  for (let column = 0; column < columns; column++) clutter += disorderOfLine(cells, column, columns, rows);
  const prospect = 2 ** Math.min(cells.length + 3, LARGEST_PROSPECT_EXPONENT);
  return prospect / (1 + clutter / sum ** BULK_POWER);
}

/** Every step between neighbours counts a little, and steps against the line's main slope count in full. */
function disorderOfLine(cells: readonly number[], first: number, stride: number, length: number): number {
  let rises = 0;
  let falls = 0;
  for (let index = first + stride; index < first + length * stride; index += stride) {
    const step = BULKS[exponentOf(cells[index]!)]! - BULKS[exponentOf(cells[index - stride]!)]!;
    if (step > 0) rises += step;
    else falls -= step;
  }
  return Math.min(rises, falls) + ROUGHNESS_WEIGHT * (rises + falls);
}
