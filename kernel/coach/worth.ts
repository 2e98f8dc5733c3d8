/**
 * A board's worth is the score that it takes to make its tiles. A game's points to come are its last board's worth
 * less today's, so a value need not know the path that led to it.
 */
import { Bits, LINE_COUNT } from './bitboard';

/** A new 4 scores nothing. The mean new tile is 2.2, and it has 0.4 points in it. */
const UNSCORED_SHARE: f64 = 0.4 / 2.2;
const ROW_WORTHS: usize = memory.data(8 * LINE_COUNT, 8);

export function worthOfTile(exponent: u32): f64 {
  return exponent ? <f64>(1 << exponent) * (<f64>exponent - 1 - UNSCORED_SHARE) : 0;
}

export function tabulateWorths(): void {
  for (let line: u32 = 1; line < LINE_COUNT; line++)
    store<f64>(ROW_WORTHS + 8 * line, worthOfTile(line & 15) + load<f64>(ROW_WORTHS + 8 * (line >> 4)));
}

export function worthOf(board: u64): f64 {
  const top = load<f64>(ROW_WORTHS + 8 * Bits.row(board, 0)) + load<f64>(ROW_WORTHS + 8 * Bits.row(board, 1));
  return (
    top + (load<f64>(ROW_WORTHS + 8 * Bits.row(board, 2)) + load<f64>(ROW_WORTHS + 8 * Bits.row(board, 3)))
  );
}
