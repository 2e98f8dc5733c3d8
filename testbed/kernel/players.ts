/**
 * Scripted players to check reviews against. They keep to the top left corner, and share the rules with the
 * review's model player but none of its evaluation.
 */
import { Bits, DIRECTION_COUNT, slide, useSize } from '../../kernel/coach/bitboard';
import { randomBelow, seedRandom, withNewTile } from '../../kernel/coach/random';

/** In the order of `HABITS` in testbed/scripted-players.ts. */
enum Habit {
  /** Each cell along a snake is worth a quarter of the one before. */
  SteepSnake,
  /** The same with a half, and a bonus for empty cells. */
  GentleSnake,
  /** Rows and columns that fall away from the corner, judged by exponents, and a bonus for the corner. */
  Order,
  /** No judgement at all: up or left, whichever merges more, and right or down only when forced. */
  Reflex,
}

const LOST: f64 = -1e30;
const ROW_COUNT: i32 = 1 << 16;
/** Tables for the four rows, and one for the columns. */
const TABLES: usize = memory.data(8 * 5 * ROW_COUNT, 16);

useSize(4, 4);

let habit = Habit.SteepSnake;
let depth = 1;
let slipsPerThousand: u32 = 0;

function exponentAt(line: i32, place: i32): i32 {
  return (line >> (4 * place)) & 15;
}

function snakeValue(line: i32, row: i32, ratio: f64): f64 {
  let value: f64 = 0;
  for (let place = 0; place < 4; place++) {
    const rank = 4 * row + (row & 1 ? 3 - place : place);
    const exponent = exponentAt(line, place);
    if (exponent) value += <f64>(1 << exponent) * ratio ** (15 - rank);
    else if (habit == Habit.GentleSnake) value += 4096;
  }
  return value;
}

function orderValue(line: i32): f64 {
  let value: f64 = 0;
  for (let place = 0; place < 4; place++) {
    const exponent = exponentAt(line, place);
    const next = place < 3 ? exponentAt(line, place + 1) : 0;
    value -= 3 * exponent ** 2.5;
    if (exponent == 0) value += 40;
    else if (exponent == next) value += 60;
    if (next > exponent) value -= 6 * (next ** 3 - exponent ** 3);
  }
  return value;
}

export function become(chosenHabit: Habit, chosenDepth: i32, slips: u32): void {
  habit = chosenHabit;
  depth = chosenDepth;
  slipsPerThousand = slips;
  for (let line = 0; line < ROW_COUNT; line++) {
    const order = habit == Habit.Order ? orderValue(line) : 0;
    for (let table = 0; table < 5; table++) {
      const isSnake = habit < Habit.Order && table < 4;
      const value = isSnake ? snakeValue(line, table, habit == Habit.SteepSnake ? 4 : 2) : order;
      const cornerBonus = habit == Habit.Order && table == 0 ? 8 * exponentAt(line, 0) ** 3 : 0;
      store<f64>(TABLES + 8 * (table * ROW_COUNT + line), value + cornerBonus);
    }
  }
}

function judge(board: u64): f64 {
  const columns = habit == Habit.Order ? Bits.transpose(board) : 0;
  let value: f64 = 0;
  for (let index = 0; index < 4; index++) {
    value += load<f64>(TABLES + 8 * (index * ROW_COUNT + Bits.row(board, index)));
    value += load<f64>(TABLES + 8 * (4 * ROW_COUNT + Bits.row(columns, index)));
  }
  return value;
}

function valueOfAfterstate(board: u64, moves: i32): f64 {
  if (moves == 0) return judge(board);
  const empty = Bits.emptyCells(board);
  let sum: f64 = 0;
  for (let cells = empty; cells; cells &= cells - 1) {
    const two = cells & -cells;
    // Only the first new tile may be a 4, which keeps a look three moves ahead quick.
    const withTwo = valueOfBoard(board | two, moves);
    sum += moves == depth - 1 ? 0.9 * withTwo + 0.1 * valueOfBoard(board | (two << 1), moves) : withTwo;
  }
  return sum / <f64>popcnt(empty);
}

function valueOfBoard(board: u64, moves: i32): f64 {
  let best = LOST;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const moved = slide(board, direction);
    if (moved != board) best = max(best, valueOfAfterstate(moved, moves - 1));
  }
  return best;
}

/** Left and up count the same, then right, then down. */
function reflexValue(moved: u64, direction: i32): f64 {
  return direction & 1 ? -direction : <f64>popcnt(Bits.emptyCells(moved)) + 0.1 * direction;
}

/** Gives -1 on a dead board. */
export function choose(board: u64): i32 {
  const slips = randomBelow(1000) < slipsPerThousand;
  let best = -f64.MAX_VALUE;
  let chosen = -1;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const moved = slide(board, direction);
    if (moved == board) continue;
    let value: f64 = randomBelow(1 << 20);
    if (!slips)
      value = habit == Habit.Reflex ? reflexValue(moved, direction) : valueOfAfterstate(moved, depth - 1);
    if (value <= best) continue;
    best = value;
    chosen = direction;
  }
  return chosen;
}

export function seed(value: u64): void {
  seedRandom(value);
}

/** Whether the player, after this move, goes on to make a tile of the exponent `goal`. */
export function makesTile(start: u64, firstMove: i32, goal: u32): bool {
  let board = start;
  for (let direction = firstMove; direction >= 0; direction = choose(board)) {
    const moved = slide(board, direction);
    if (Bits.cellsWith(moved, goal)) return true;
    board = withNewTile(moved);
  }
  return false;
}
