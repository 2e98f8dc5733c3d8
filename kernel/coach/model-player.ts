/**
 * A stand-in for a person who keeps their largest tile in the top left corner, and builds along the top row.
 * A style gives each cell a weight. The player's evaluation of a board is the sum of its tiles times their weights,
 * and a bonus for each empty cell. Both add up line by line, so tables give it without making the move.
 */
import { Bits, DIRECTION_COUNT, LINE_COUNT, slide } from './bitboard';

const STYLE_COUNT: i32 = 6;
export const NO_DIRECTION: i32 = -1;
const ILLEGAL: f32 = -1;
/** Four rows, then four columns. */
const TABLE_COUNT: u32 = 8;
/** A board with no more empty cells than this is looked at one move further, by a player who takes care. */
const CROWDED: i32 = 4;
/** The low bits of an evaluation count the lines that the move changes. */
const MOVED_BITS: u32 = 3;
const MOVED_MASK: u32 = (1 << MOVED_BITS) - 1;

/** An entry has the evaluation of a line once it is moved toward its start and, in its upper half, toward its end. */
const TABLES: usize = memory.data(8 * TABLE_COUNT * LINE_COUNT * STYLE_COUNT, 16);
/** Where the driver writes the 16 cells' weights for `defineStyle`. */
export const CELL_WEIGHTS: usize = memory.data(4 * 16, 16);

let tables: usize = TABLES;

export function useStyle(style: i32): void {
  tables = TABLES + 8 * TABLE_COUNT * LINE_COUNT * style;
}

export function defineStyle(style: i32, emptyBonus: u32): void {
  useStyle(style);
  for (let line: u64 = 0; line < <u64>LINE_COUNT; line++) {
    for (let side = 0; side < 2; side++) {
      const moved = slide(line, side);
      for (let table: u32 = 0; table < TABLE_COUNT; table++) {
        const value = (evaluateLine(<u32>moved, table, emptyBonus) << MOVED_BITS) + <u32>(moved != line);
        store<u32>(tables + 8 * (table * LINE_COUNT + <u32>line) + 4 * side, value);
      }
    }
  }
}

function evaluateLine(line: u32, table: u32, emptyBonus: u32): u32 {
  let value: u32 = 0;
  for (let place: u32 = 0; place < 4; place++) {
    const exponent = (line >> (4 * place)) & 15;
    const cell = table < 4 ? 4 * table + place : 4 * place + table - 4;
    value += exponent ? load<u32>(CELL_WEIGHTS + 4 * cell) << exponent : emptyBonus;
  }
  return value;
}

class Evaluation {
  @inline static forLine(firstTable: u32, lines: u64, index: u64): u64 {
    return load<u64>(tables + 8 * ((firstTable + <u32>index) * LINE_COUNT + Bits.row(lines, index)));
  }

  /** For both moves along the lines at once. */
  @inline static forLines(firstTable: u32, lines: u64): u64 {
    const first = Evaluation.forLine(firstTable, lines, 0) + Evaluation.forLine(firstTable, lines, 1);
    return first + Evaluation.forLine(firstTable, lines, 2) + Evaluation.forLine(firstTable, lines, 3);
  }

  /** For the better of those two moves, and 0 if neither changes anything. */
  @inline static forBetter(both: u64): u32 {
    const start = <u32>both;
    const end = <u32>(both >> 32);
    return max(select<u32>(start, 0, start & MOVED_MASK), select<u32>(end, 0, end & MOVED_MASK));
  }
}

/** The mean over a new 2 on each empty cell, each met by the best reply. It changes one row and one column. */
function valueAfterReply(rows: u64): f32 {
  const columns = Bits.transpose(rows);
  const forRows = Evaluation.forLines(0, rows);
  const forColumns = Evaluation.forLines(4, columns);
  const empty = Bits.emptyCells(rows);
  let sum: u64 = 0;
  for (let cells = empty; cells; cells &= cells - 1) {
    const row = ctz(cells) >> 4;
    const column = (ctz(cells) >> 2) & 3;
    const newRow = Evaluation.forLine(0, rows | (cells & -cells), row) - Evaluation.forLine(0, rows, row);
    const two = (<u64>1) << (16 * column + 4 * row);
    const newColumn = Evaluation.forLine(4, columns | two, column) - Evaluation.forLine(4, columns, column);
    sum += max(Evaluation.forBetter(forRows + newRow), Evaluation.forBetter(forColumns + newColumn));
  }
  return <f32>sum / <f32>popcnt(empty);
}

function valueAfterTwoReplies(afterstate: u64): f32 {
  const empty = Bits.emptyCells(afterstate);
  let sum: f32 = 0;
  for (let cells = empty; cells; cells &= cells - 1) {
    let best: f32 = 0;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++)
      best = max(best, evaluateMove(afterstate | (cells & -cells), direction, 2));
    sum += best;
  }
  return sum / <f32>popcnt(empty);
}

/** Looking one, two or three moves ahead. Negative if the move changes nothing. */
export function evaluateMove(board: u64, direction: i32, depth: i32): f32 {
  const moved = slide(board, direction);
  if (moved == board) return ILLEGAL;
  if (depth == 3) return valueAfterTwoReplies(moved);
  if (depth == 2) return valueAfterReply(moved);
  const both = direction < 2 ? Evaluation.forLines(0, board) : Evaluation.forLines(4, Bits.transpose(board));
  return <f32>(<u32>(both >> (32 * <u64>(direction & 1))));
}

/** A `depth` of 3 is kept for crowded boards, where it matters and costs least. */
export function bestMove(board: u64, depth: i32): i32 {
  const used = depth == 3 && <i32>popcnt(Bits.emptyCells(board)) > CROWDED ? 2 : depth;
  let best = ILLEGAL;
  let chosen = NO_DIRECTION;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const value = evaluateMove(board, direction, used);
    if (value <= best) continue;
    best = value;
    chosen = direction;
  }
  return chosen;
}
