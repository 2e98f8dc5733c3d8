/**
 * A stand-in for a person who keeps their largest tile in the top left corner, and builds along the top row.
 * A style gives each cell a weight. The player's evaluation of a board is the sum of its tiles times their weights,
 * and a bonus for each empty cell. Both add up line by line, so tables give it without making the move.
 */
import { Bits, columnCount, DIRECTION_COUNT, LINE_COUNT, rowCount, slide, vacancies } from './bitboard';

const STYLE_COUNT: i32 = 6;
export const NO_DIRECTION: i32 = -1;
export const ANY_MOVE: i32 = 15;
/** Two for a ranked move's direction, reversed so that the first wins a tie, and one so that it is never 0. */
const DIRECTION_BITS: u64 = 3;
const ILLEGAL: f32 = -1;
/** Four rows, then four columns. */
const TABLE_COUNT: u32 = 8;
/** A board with no more empty cells than this is looked at one move further, by a player who takes care. */
const CROWDED: i32 = 3;
/** The low bits of an evaluation count the lines that the move changes. */
const MOVED_BITS: u32 = 3;
const MOVED_MASK: u32 = (1 << MOVED_BITS) - 1;

/** An entry has the evaluation of a line once it is moved toward its start and, in its upper half, toward its end. */
const TABLES: usize = memory.data(8 * TABLE_COUNT * LINE_COUNT * STYLE_COUNT, 16);
/** Where the driver writes the 16 cells' weights for `defineStyle`. */
export const CELL_WEIGHTS: usize = memory.data(4 * 16, 16);

/** While a table is made: the evaluation of every pair of cells, as the first half of a line and as the second. */
const HALF_COUNT: u32 = 256;
const HALVES: usize = memory.data(4 * 2 * HALF_COUNT, 16);

let tables: usize = TABLES;

export function useStyle(style: i32): void {
  tables = TABLES + 8 * TABLE_COUNT * LINE_COUNT * style;
}

/** For the size in use. */
export function defineStyle(style: i32, emptyBonus: u32): void {
  useStyle(style);
  for (let table: u32 = 0; table < TABLE_COUNT; table++) {
    const isRow = table < 4;
    for (let half: u32 = 0; half < 2 * HALF_COUNT; half++)
      store<u32>(HALVES + 4 * half, evaluateHalf(half, table, emptyBonus) << MOVED_BITS);
    for (let line: u32 = 0; line < (<u32>1) << (4 * (isRow ? columnCount : rowCount)); line++) {
      for (let side = 0; side < 2; side++) {
        const moved = <u32>(
          (isRow ? slide(line, side) : Bits.transpose(slide(Bits.transpose(line), 2 + side)))
        );
        const value =
          load<u32>(HALVES + 4 * (moved & 255)) + load<u32>(HALVES + 4 * (HALF_COUNT + (moved >> 8)));
        store<u32>(tables + 8 * (table * LINE_COUNT + line) + 4 * side, value + <u32>(moved != line));
      }
    }
  }
}

/** `half` is the two cells' exponents and, above them, which half of the line they are. */
function evaluateHalf(half: u32, table: u32, emptyBonus: u32): u32 {
  let value: u32 = 0;
  for (let index: u32 = 0; index < 2; index++) {
    const exponent = (half >> (4 * index)) & 15;
    const place = 2 * (half >> 8) + index;
    const cell = table < 4 ? 4 * table + place : 4 * place + table - 4;
    value += exponent ? load<u32>(CELL_WEIGHTS + 4 * cell) << exponent : emptyBonus;
  }
  return value;
}

class Evaluation {
  @inline static forLine(firstTable: u32, lines: u64, index: u64): u64 {
    return load<u64>(tables + 8 * ((firstTable + <u32>index) * LINE_COUNT + Bits.row(lines, index)));
  }

  @inline static changeByTwo(table: u32, line: u32, place: u64): u64 {
    const entry = tables + 8 * (table * LINE_COUNT + line);
    return load<u64>(entry + (8 << (4 * <u32>place))) - load<u64>(entry);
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
function valueAfterReply(rows: u64): u64 {
  const columns = Bits.transpose(rows);
  const forRows = Evaluation.forLines(0, rows);
  const forColumns = Evaluation.forLines(4, columns);
  const empty = vacancies(rows);
  let sum: u64 = 0;
  for (let cells = empty; cells; cells &= cells - 1) {
    const row = ctz(cells) >> 4;
    const column = (ctz(cells) >> 2) & 3;
    const newRow = Evaluation.changeByTwo(<u32>row, Bits.row(rows, row), column);
    const newColumn = Evaluation.changeByTwo(4 + <u32>column, Bits.row(columns, column), row);
    sum += max(Evaluation.forBetter(forRows + newRow), Evaluation.forBetter(forColumns + newColumn));
  }
  return <u64>(<i64>(<f64>(<i64>sum) / <f64>(<i32>popcnt(empty))));
}

function valueAfterTwoReplies(afterstate: u64): f32 {
  const empty = vacancies(afterstate);
  let sum: f32 = 0;
  for (let cells = empty; cells; cells &= cells - 1) {
    rankMoves(afterstate | (cells & -cells), 2, ANY_MOVE);
    sum += <f32>(leader >> DIRECTION_BITS);
  }
  return sum / <f32>(<i32>popcnt(empty));
}

/** Looking one, two or three moves ahead. Negative if the move changes nothing. */
export function evaluateMove(board: u64, direction: i32, depth: i32): f32 {
  const moved = slide(board, direction);
  if (moved == board) return ILLEGAL;
  if (depth == 3) return valueAfterTwoReplies(moved);
  if (depth == 2) return <f32>valueAfterReply(moved);
  const both = direction < 2 ? Evaluation.forLines(0, board) : Evaluation.forLines(4, Bits.transpose(board));
  return <f32>(<u32>(both >> (32 * <u64>(direction & 1))));
}

/** The results of `rankMoves`: the best move and the second best, each an evaluation above its direction, or 0. */
let leader: u64 = 0;
let rival: u64 = 0;

/** Of the moves that have their bit in `allowed`, looking one or two moves ahead. */
function rankMoves(board: u64, depth: i32, allowed: i32): void {
  const forRows = Evaluation.forLines(0, board);
  const forColumns = Evaluation.forLines(4, Bits.transpose(board));
  let first: u64 = 0;
  let second: u64 = 0;
  // Left, up, right, down: the moves toward the corner come first.
  for (let turn = 0; turn < DIRECTION_COUNT; turn++) {
    const direction = ((turn & 1) << 1) | (turn >> 1);
    let value = <u64>(<u32>(select<u64>(forColumns, forRows, turn & 1) >> (32 * <u64>(turn >> 1))));
    if (!(value & MOVED_MASK) || !((allowed >> direction) & 1)) continue;
    if (depth > 1) {
      // Nobody thinks on about a move that throws a quarter of the board's value away, while another keeps it.
      if (4 * value < 3 * (first >> DIRECTION_BITS)) continue;
      value = valueAfterReply(slide(board, direction));
    }
    const ranked = (value << DIRECTION_BITS) | (DIRECTION_COUNT + (3 - direction));
    second = max(second, min(first, ranked));
    first = max(first, ranked);
  }
  leader = first;
  rival = second;
}

/** The best of the moves that have their bit in `allowed`. */
export function bestMove(board: u64, depth: i32, allowed: i32): i32 {
  rankMoves(board, depth, allowed);
  if (!leader) return NO_DIRECTION;
  const chosen = 3 - <i32>(leader & 3);
  // A third move ahead is kept for the best two on a crowded board, where it matters and costs least.
  if (depth < 3 || !rival || <i32>popcnt(vacancies(board)) > CROWDED) return chosen;
  const other = 3 - <i32>(rival & 3);
  return evaluateMove(board, other, 3) > evaluateMove(board, chosen, 3) ? other : chosen;
}
