/**
 * Lists the moves that can follow some afterstates. A new tile changes one row and one column, so the other lines are summed
 * once. The sweeps then look the moves up in a loop of their own, in which the processor overlaps many cache misses.
 */
import { AFTERSTATE, Key } from './key';
import {
  Entry,
  fillLongRow,
  hasLongRow,
  LINES_PER_SIDE,
  Lines,
  MOST_CELLS,
  MOST_SYMMETRIES,
  symmetryCount,
  WINS,
} from './lines';

/** So many afterstates' moves stay in the nearest cache. */
export const BATCH: i32 = 64;

/** An empty cell of an afterstate. The first half of each vector is for a new 2 there, and the second for a new 4. */
@unmanaged
export class Vacancy {
  /** Of the afterstates of left and right; see layer.ts. A move that may not be made has none, nor has any in a won position. */
  rowTags: v128;
  /** What either move scores, or 1 in a won position. */
  rowRewards: v128;
  /** The same for up and down. */
  columnTags: v128;
  columnRewards: v128;
  /** Of the afterstate in its batch. */
  index: u32;
  /** The code of the afterstate's largest tile. */
  largest: u32;
}

export const VACANCY_BYTES: u32 = 80;
export const VACANCIES: usize = memory.data(VACANCY_BYTES * MOST_CELLS * BATCH, 16);
/** For each afterstate of the batch. */
export const VACANCY_COUNTS: usize = memory.data(BATCH);

/** An entry has a vector of its fields, and then one for each pair of symmetries. */
const VECTOR: u32 = 16;
/** The sum of an afterstate's entries for its rows, and of those for its columns. */
const ROWS: usize = memory.data(VECTOR + 8 * MOST_SYMMETRIES, 16);
const COLUMNS: usize = memory.data(VECTOR + 8 * MOST_SYMMETRIES, 16);

/** Fills `VACANCIES` for a batch of keys, and returns where they end. */
export function listMoves(keys: usize, count: i32, sum: u32): usize {
  const symmetries = symmetryCount;
  let at = VACANCIES;
  for (let index = 0; index < count; index++) {
    Key.read(load<u32>(keys + 4 * index), sum, AFTERSTATE);
    if (hasLongRow)
      AFTERSTATE.rows = i32x4.replace_lane(AFTERSTATE.rows, 0, <u32>fillLongRow(AFTERSTATE.codes));
    Side.sum(ROWS, 0, symmetries);
    Side.sum(COLUMNS, LINES_PER_SIDE, symmetries);
    store<u8>(VACANCY_COUNTS + index, popcnt(AFTERSTATE.empties));
    for (let empties = AFTERSTATE.empties; empties; empties &= empties - 1, at += VACANCY_BYTES) {
      const cell = Lines.freeCell(ctz(empties));
      const vacancy = changetype<Vacancy>(at);
      vacancy.index = index;
      vacancy.largest = AFTERSTATE.largest;
      const statuses = i32x4.max_s(
        Side.list(at + offsetof<Vacancy>('rowTags'), ROWS, cell.row, cell.rowStride, symmetries),
        Side.list(at + offsetof<Vacancy>('columnTags'), COLUMNS, cell.column, cell.columnStride, symmetries),
      );
      const wins = i32x4.ge_s(statuses, i32x4.splat(WINS));
      if (v128.any_true(wins)) Side.takeWins(vacancy, v128.or(wins, i32x4.shuffle(wins, wins, 1, 0, 3, 2)));
    }
  }
  return at;
}

/** A side is the rows or the columns, with their two moves. */
class Side {
  @inline static entry(line: u32): usize {
    return load<u32>(changetype<usize>(AFTERSTATE) + 4 * line);
  }

  @inline static sum(sum: usize, firstLine: u32, symmetries: u32): void {
    const a = Side.entry(firstLine);
    const b = Side.entry(firstLine + 1);
    const c = Side.entry(firstLine + 2);
    const d = Side.entry(firstLine + 3);
    const score = Side.score(a) + Side.score(b) + (Side.score(c) + Side.score(d));
    v128.store(sum, f64x2.replace_lane(Side.add(a, b, c, d, 0), 1, score));
    v128.store(sum, Side.add(a, b, c, d, VECTOR), VECTOR);
    if (symmetries > 2) v128.store(sum, Side.add(a, b, c, d, 2 * VECTOR), 2 * VECTOR);
    if (symmetries > 4) {
      v128.store(sum, Side.add(a, b, c, d, 3 * VECTOR), 3 * VECTOR);
      v128.store(sum, Side.add(a, b, c, d, 4 * VECTOR), 4 * VECTOR);
    }
  }

  @inline static score(entry: usize): f64 {
    return changetype<Entry>(entry).score;
  }

  @inline static add(a: usize, b: usize, c: usize, d: usize, offset: u32): v128 {
    const half = i32x4.add(v128.load(a + offset), v128.load(b + offset));
    return i32x4.add(half, i32x4.add(v128.load(c + offset), v128.load(d + offset)));
  }

  /** Writes a side's tags and rewards for a vacancy in one of its lines, and returns the moves' statuses. */
  @inline static list(to: usize, sum: usize, line: u32, stride: u32, symmetries: u32): v128 {
    const empty = Side.entry(line);
    const two = empty + stride;
    const four = two + stride;
    let keys = Side.keys(sum, empty, two, four, VECTOR);
    if (symmetries > 2) keys = i32x4.min_u(keys, Side.keys(sum, empty, two, four, 2 * VECTOR));
    if (symmetries > 4) {
      keys = i32x4.min_u(keys, Side.keys(sum, empty, two, four, 3 * VECTOR));
      keys = i32x4.min_u(keys, Side.keys(sum, empty, two, four, 4 * VECTOR));
    }
    const others = i32x4.sub(v128.load(sum), v128.load(empty));
    const statuses = i64x2.shuffle(
      i32x4.add(others, v128.load(two)),
      i32x4.add(others, v128.load(four)),
      0,
      2,
    );
    const scores = i64x2.shuffle(v128.load(two), v128.load(four), 1, 3);
    v128.store(to, v128.andnot(i32x4.gt_s(statuses, i32x4.splat(0)), keys));
    v128.store(to, f64x2.add(f64x2.splat(Side.score(sum) - Side.score(empty)), scores), VECTOR);
    return statuses;
  }

  /** The lesser keys of one pair of symmetries, with the entry for a new tile in the place of the empty cell's. */
  @inline static keys(sum: usize, empty: usize, two: usize, four: usize, offset: u32): v128 {
    const others = i32x4.sub(v128.load(sum + offset), v128.load(empty + offset));
    const withTwo = i32x4.add(others, v128.load(two + offset));
    const withFour = i32x4.add(others, v128.load(four + offset));
    return i32x4.min_u(i64x2.shuffle(withTwo, withFour, 0, 2), i64x2.shuffle(withTwo, withFour, 1, 3));
  }

  /** Best play takes a win, so nothing else that follows such a position is needed. */
  @inline static takeWins(vacancy: Vacancy, isWon: v128): void {
    vacancy.rowTags = v128.andnot(vacancy.rowTags, isWon);
    vacancy.columnTags = v128.andnot(vacancy.columnTags, isWon);
    vacancy.rowRewards = v128.and(f64x2.splat(1), isWon);
  }
}
