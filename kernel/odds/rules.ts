/**
 * The rules of one variant, on a board of 64 bits with a code in each nibble: 0 for an empty cell, 1 for a 2, and
 * one more for each merge. Row r starts at nibble 4r. A board of a single row may run on past four nibbles.
 */
import { Bits } from '../coach/bitboard';

/** A tile that has to stay where it is. */
export const WALL: u64 = 15;
/** What `listMoves` returns where a move makes the target. */
export const WON: i32 = -1;

/** For each direction and each line of up to four cells: the line after the move, then the move's reward. */
const ENTRY_BYTES: usize = 16;
const TABLE_BYTES: usize = ENTRY_BYTES << 16;
const LEFT: usize = memory.data(<i32>TABLE_BYTES, 16);
const RIGHT: usize = memory.data(<i32>TABLE_BYTES, 16);
const UP: usize = memory.data(<i32>TABLE_BYTES, 16);
const DOWN: usize = memory.data(<i32>TABLE_BYTES, 16);
/** The reward of a move that shifts a wall. It outweighs whatever the other lines gain. */
const FAILURE: f64 = -Infinity;

/** By code, what a merge of two such tiles gains: their score, or 1 if they make the target. */
export const MERGE_REWARDS: usize = memory.data(16 * 8, 8);
/** What `listMoves` found: an afterstate, then its reward, for each move. */
const MOVES: usize = memory.data(4 * 16, 16);

let rowCount: u64 = 0;
let columnCount: u64 = 0;
let symmetries: u32 = 0;
export let isForScore = false;
let winningReward: f64 = 0;
/** The second result of `slideLine`. */
let lineReward: f64 = 0;

/**
 * `symmetryBits` has a bit for each symmetry of the variant, in the order of `symmetriesOf` in src/rules. An axis
 * is barred where two walls would merge along it. `MERGE_REWARDS` must be filled first.
 */
export function setRules(
  rows: u32,
  columns: u32,
  symmetryBits: u32,
  hasTarget: bool,
  barsRows: bool,
  barsColumns: bool,
): void {
  rowCount = rows;
  columnCount = columns;
  symmetries = symmetryBits;
  isForScore = !hasTarget;
  winningReward = hasTarget ? 1 : Infinity;
  if (columns > 4) return;
  tabulate(LEFT, columns, false, barsRows);
  tabulate(RIGHT, columns, true, barsRows);
  tabulate(UP, rows, false, barsColumns);
  tabulate(DOWN, rows, true, barsColumns);
}

function tabulate(table: usize, length: u32, toFarEnd: bool, barred: bool): void {
  for (let line: u32 = 0; line < (<u32>1) << (4 * length); line++) {
    store<u64>(table + ENTRY_BYTES * line, slideLine(line, length, toFarEnd));
    store<f64>(table + ENTRY_BYTES * line, barred ? FAILURE : lineReward, 8);
  }
}

function slideLine(line: u64, length: u64, toFarEnd: bool): u64 {
  let moved: u64 = 0;
  let placed: u64 = 0;
  let lastShift: u64 = 0;
  let waiting: u64 = 0;
  lineReward = 0;
  for (let seen: u64 = 0; seen < length; seen++) {
    const code = (line >> (4 * (toFarEnd ? length - 1 - seen : seen))) & 15;
    if (!code) continue;
    if (code == waiting) {
      moved += (<u64>1) << lastShift;
      lineReward += load<f64>(MERGE_REWARDS + 8 * <usize>code);
      waiting = 0;
      continue;
    }
    if (code == WALL && placed != seen) lineReward = FAILURE;
    lastShift = 4 * (toFarEnd ? length - 1 - placed : placed);
    moved |= code << lastShift;
    placed++;
    waiting = code == WALL ? 0 : code;
  }
  return moved;
}

export class Moves {
  @inline static afterstate(index: i32): u64 {
    return load<u64>(MOVES + 16 * index);
  }

  @inline static reward(index: i32): f64 {
    return load<f64>(MOVES + 16 * index, 8);
  }

  /** Appends a move if it changes the board and does not fail, and returns the new count. */
  @inline static append(count: i32, before: u64, after: u64, reward: f64): i32 {
    store<u64>(MOVES + 16 * count, after);
    store<f64>(MOVES + 16 * count, reward, 8);
    return count + (<i32>(after != before) & <i32>(reward >= 0));
  }

  @inline static appendFrom(table: usize, count: i32, lines: u64): i32 {
    const first = table + ENTRY_BYTES * Bits.row(lines, 0);
    const second = table + ENTRY_BYTES * Bits.row(lines, 1);
    const third = table + ENTRY_BYTES * Bits.row(lines, 2);
    const fourth = table + ENTRY_BYTES * Bits.row(lines, 3);
    const after =
      load<u64>(first) | (load<u64>(second) << 16) | (load<u64>(third) << 32) | (load<u64>(fourth) << 48);
    const reward = load<f64>(first, 8) + load<f64>(second, 8) + (load<f64>(third, 8) + load<f64>(fourth, 8));
    return Moves.append(count, lines, after, reward);
  }
}

class Symmetry {
  @inline static mirror(board: u64): u64 {
    return Bits.mirror(board) >> (4 * (4 - columnCount));
  }

  @inline static flip(board: u64): u64 {
    return Bits.flip(board) >> (16 * (4 - rowCount));
  }

  @inline static lesser(least: u64, image: u64, allowed: u32): u64 {
    return allowed ? select<u64>(image, least, image < least) : least;
  }

  /** The least of `least` and those of the board's four reflections that have a bit in `allowed`. */
  @inline static leastReflection(least: u64, board: u64, allowed: u32): u64 {
    const mirrored = Symmetry.mirror(board);
    const upright = Symmetry.lesser(Symmetry.lesser(least, board, allowed & 1), mirrored, allowed & 2);
    const flipped = Symmetry.lesser(upright, Symmetry.flip(board), allowed & 4);
    return Symmetry.lesser(flipped, Symmetry.flip(mirrored), allowed & 8);
  }

  /** The one board that stands for all that play alike. */
  @inline static canonical(board: u64): u64 {
    const least = symmetries & 14 ? Symmetry.leastReflection(board, board, symmetries) : board;
    return symmetries >> 4 ? Symmetry.leastReflection(least, Bits.transpose(board), symmetries >> 4) : least;
  }
}

/** Puts the moves that do not fail in `Moves`, with canonical afterstates, and returns their count or `WON`. */
export function listMoves(position: u64): i32 {
  let horizontal = 0;
  let count = 0;
  if (columnCount > 4) {
    for (let end = 0; end < 2; end++) {
      const after = slideLine(position, columnCount, end == 1);
      count = Moves.append(count, position, after, lineReward);
    }
    horizontal = count;
  } else {
    const columns = Bits.transpose(position);
    horizontal = Moves.appendFrom(RIGHT, Moves.appendFrom(LEFT, 0, position), position);
    count = Moves.appendFrom(DOWN, Moves.appendFrom(UP, horizontal, columns), columns);
  }
  for (let index = 0; index < count; index++) {
    if (Moves.reward(index) >= winningReward) return WON;
    const lines = Moves.afterstate(index);
    const afterstate = select<u64>(lines, Bits.transpose(lines), index < horizontal);
    store<u64>(MOVES + 16 * index, Symmetry.canonical(afterstate));
  }
  return count;
}
