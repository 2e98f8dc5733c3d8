/**
 * A board of up to 4×4 in 64 bits: an exponent in each nibble, four nibbles a row, from the lowest. Two tiles of the
 * largest exponent merge into another of the same.
 */

export const LINE_COUNT: u32 = 1 << 16;
export const LARGEST_EXPONENT: u32 = 15;
export const LOW_BITS: u64 = ((<u64>0x11111111) << 32) | 0x11111111;

/** Directions are numbered in the order of `DIRECTIONS` in src/rules: left, right, up, down. */
const UP: i32 = 2;
export const DIRECTION_COUNT: i32 = 4;

/** For each direction, every line after that move. */
const MOVED_LINES: usize = memory.data(2 * LINE_COUNT * DIRECTION_COUNT, 2);

export let rowCount: u32 = 0;
export let columnCount: u32 = 0;
/** The lowest bit of each cell that the board has. */
let boardCells: u64 = 0;

/** It must be called before any move. */
export function useSize(rows: u32, columns: u32): void {
  rowCount = rows;
  columnCount = columns;
  boardCells = Bits.inEveryRow(0x1111 >> (16 - 4 * columns)) >> (64 - 16 * rows);
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const length = direction < UP ? columns : rows;
    for (let line: u32 = 0; line < (<u32>1) << (4 * length); line++)
      store<u16>(tableOf(direction) + 2 * line, <u16>slideLine(line, length, (direction & 1) == 1));
  }
}

function tableOf(direction: i32): usize {
  return MOVED_LINES + 2 * LINE_COUNT * direction;
}

function slideLine(line: u32, length: u32, toFarEnd: bool): u32 {
  let moved: u32 = 0;
  let placed: u32 = 0;
  let lastShift: u32 = 0;
  let waiting: u32 = 0;
  for (let seen: u32 = 0; seen < length; seen++) {
    const exponent = (line >> (4 * (toFarEnd ? length - 1 - seen : seen))) & 15;
    if (!exponent) continue;
    if (exponent == waiting) {
      if (exponent < LARGEST_EXPONENT) moved += 1 << lastShift;
      waiting = 0;
      continue;
    }
    lastShift = 4 * (toFarEnd ? length - 1 - placed : placed);
    moved |= exponent << lastShift;
    placed++;
    waiting = exponent;
  }
  return moved;
}

export class Bits {
  /** A 16-bit pattern in each of the four rows. */
  @inline static inEveryRow(pattern: u64): u64 {
    return pattern | (pattern << 16) | (pattern << 32) | (pattern << 48);
  }

  /** Swaps the bits under `mask` with those `distance` above them. */
  @inline static swap(board: u64, mask: u64, distance: u64): u64 {
    const difference = (board ^ (board >> distance)) & mask;
    return board ^ difference ^ (difference << distance);
  }

  /** Left for right. */
  @inline static mirror(board: u64): u64 {
    return Bits.swap(Bits.swap(board, Bits.inEveryRow(0x00ff), 8), Bits.inEveryRow(0x0f0f), 4);
  }

  /** Top for bottom. */
  @inline static flip(board: u64): u64 {
    return Bits.swap(rotl<u64>(board, 32), ((<u64>0xffff) << 32) | 0xffff, 16);
  }

  @inline static transpose(board: u64): u64 {
    return Bits.swap(Bits.swap(board, ((<u64>0xf0f0) << 32) | 0xf0f0, 12), 0xff00ff00, 24);
  }

  /** The lowest bit of each empty cell. */
  @inline static emptyCells(board: u64): u64 {
    const pairs = board | (board >> 2);
    return ~(pairs | (pairs >> 1)) & LOW_BITS;
  }

  @inline static cellsWith(board: u64, exponent: u32): u64 {
    return Bits.emptyCells(board ^ (LOW_BITS * exponent));
  }

  @inline static row(board: u64, index: u64): u32 {
    return <u32>(board >> (16 * index)) & 0xffff;
  }

  @inline static lookUpRows(table: usize, board: u64): u64 {
    const top =
      <u64>load<u16>(table + 2 * Bits.row(board, 0)) |
      ((<u64>load<u16>(table + 2 * Bits.row(board, 1))) << 16);
    const bottom =
      <u64>load<u16>(table + 2 * Bits.row(board, 2)) |
      ((<u64>load<u16>(table + 2 * Bits.row(board, 3))) << 16);
    return top | (bottom << 32);
  }
}

/** The lowest bit of each cell on which a new tile may come. */
export function vacancies(board: u64): u64 {
  return Bits.emptyCells(board) & boardCells;
}

export function slide(board: u64, direction: i32): u64 {
  return direction < UP
    ? Bits.lookUpRows(tableOf(direction), board)
    : Bits.transpose(Bits.lookUpRows(tableOf(direction), Bits.transpose(board)));
}

export function largestExponent(board: u64): u32 {
  let exponent = LARGEST_EXPONENT;
  while (exponent && !Bits.cellsWith(board, exponent)) exponent--;
  return exponent;
}
