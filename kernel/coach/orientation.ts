/** Turns a board so that its weight lies in the top left, and along the top. The network then learns one corner for all. */
import { Bits, columnCount, LINE_COUNT, rowCount } from './bitboard';

@unmanaged
class Row {
  sum: i32;
  /** Positive if its tiles lie to the left of the middle. */
  moment: i32;
}

const ROWS: usize = memory.data(offsetof<Row>() * LINE_COUNT, 8);

function rowAt(line: u32): Row {
  return changetype<Row>(ROWS + offsetof<Row>() * line);
}

export function tabulateMoments(): void {
  for (let line: u32 = 0; line < LINE_COUNT; line++) {
    for (let column: u32 = 0; column < columnCount; column++) {
      const tile = (1 << ((line >> (4 * column)) & 15)) & ~1;
      rowAt(line).sum += tile;
      rowAt(line).moment += tile * (columnCount - 1 - 2 * column);
    }
  }
}

function mirror(board: u64): u64 {
  return Bits.mirror(board) >> (16 - 4 * columnCount);
}

function flip(board: u64): u64 {
  return Bits.flip(board) >> (64 - 16 * rowCount);
}

export function orient(board: u64): u64 {
  let leftward = 0;
  let upward = 0;
  for (let index: u32 = 0; index < 4; index++) {
    const row = rowAt(Bits.row(board, index));
    leftward += row.moment;
    upward += row.sum * (rowCount - 1 - 2 * index);
  }
  if (leftward < 0) board = mirror(board);
  if (upward < 0) board = flip(board);
  leftward = abs(leftward);
  upward = abs(upward);
  // On a tie the larger number wins, so that boards which play alike are valued alike.
  if (leftward == 0) board = max(board, mirror(board));
  if (upward == 0) board = max(board, flip(board));
  if (rowCount != columnCount || leftward < upward) return board;
  return leftward > upward ? Bits.transpose(board) : max(board, Bits.transpose(board));
}
