/**
 * A move works on each line by itself, and a key is a sum over cells. So a table for each row and each column can give that
 * line's part of the keys that the moves lead to, in every symmetry. No board is ever slid or turned in a sweep.
 */

export const MOST_CELLS: u32 = 16;
export const MOST_SYMMETRIES: u32 = 8;
/** For each symmetry and each cell: what its code is multiplied by, in the key of the board's image. */
export const KEY_WEIGHTS: usize = memory.data(4 * MOST_CELLS * MOST_SYMMETRIES, 4);

/** The code of a tile that has to stay where it is. */
const WALL: u64 = 15;
/** A line's part of a move's status. Summed over the lines, it is above 0 if the move may be made, and `WINS` or more if it wins. */
const CHANGES: i32 = 1;
export const WINS: i32 = 1 << 8;
const FAILS: i32 = -(1 << 16);

/** There are so many rows, and then so many columns. Those that the board lacks have no cells. */
export const LINES_PER_SIDE: u32 = 4;
/** Only a board of one row can have a longer line. That has no table, which would be huge. */
const LONGEST_TABULATED: u32 = 4;

/** By code, what a merge of two such tiles gains: their score, or 1 if they make the target. */
export const MERGE_REWARDS: usize = memory.data(16 * 8, 8);

/** It is followed by the line's parts of the keys: for each symmetry, that of the move to its start and to its end. */
@unmanaged
export class Entry {
  statusToStart: i32;
  statusToEnd: i32;
  /** Of either move. */
  score: f64;
}

@unmanaged
export class Line {
  table: usize;
  firstCell: u32;
  /** From one cell to the next. */
  step: u32;
  length: u32;
  /** Two walls would merge along it. */
  isBarred: u32;
}

@unmanaged
export class FreeCell {
  row: u32;
  column: u32;
  /** How many bytes on in its row's table the entry lies that has the next code in this cell. */
  rowStride: u32;
  columnStride: u32;
}

const LINES: usize = memory.data(<u32>offsetof<Line>() * 2 * LINES_PER_SIDE, 4);
const FREE_CELLS: usize = memory.data(<u32>offsetof<FreeCell>() * MOST_CELLS, 16);

export let symmetryCount: u32 = 0;
export let freeCount: u32 = 0;
let entryBytes: u32 = 0;
let isForScore = false;
export let hasLongRow = false;
let walls: u32 = 0;
let codeCount: u32 = 0;
/** The second and third results of `slideLine`. */
let lineStatus: i32 = 0;
let lineReward: f64 = 0;

export class Lines {
  @inline static at(index: u32): Line {
    return changetype<Line>(LINES + offsetof<Line>() * index);
  }

  /** `place` counts the free cells in reading order. */
  @inline static freeCell(place: u32): FreeCell {
    return changetype<FreeCell>(FREE_CELLS + offsetof<FreeCell>() * place);
  }
}

/** `wallBits` has a bit for each cell. `KEY_WEIGHTS` and `MERGE_REWARDS` must be filled first. */
export function tabulateLines(
  rows: u32,
  columns: u32,
  wallBits: u32,
  codes: u32,
  symmetries: u32,
  hasTarget: bool,
  barsRows: bool,
  barsColumns: bool,
): void {
  walls = wallBits;
  freeCount = rows * columns - popcnt(walls);
  codeCount = codes;
  symmetryCount = symmetries;
  isForScore = !hasTarget;
  hasLongRow = columns > LONGEST_TABULATED;
  entryBytes = <u32>offsetof<Entry>() + 8 * symmetryCount;
  for (let place: u32 = 0; place < MOST_CELLS; place++) Lines.freeCell(place).column = LINES_PER_SIDE;
  for (let index: u32 = 0; index < LINES_PER_SIDE; index++) {
    tabulate(index, columns * index, 1, index < rows ? columns : 0, barsRows);
    tabulate(LINES_PER_SIDE + index, index, columns, index < columns && rows > 1 ? rows : 0, barsColumns);
  }
}

/** Makes the entries of a long row that an afterstate needs: its own, and those with a new tile. */
export function fillLongRow(codes: u64): usize {
  const line = Lines.at(0);
  fillEntry(line.table, line, codes);
  for (let place: u32 = 0; place < freeCount; place++)
    for (let code: u32 = 1; code <= 2 && !((codes >> (4 * place)) & 15); code++)
      fillEntry(
        line.table + code * Lines.freeCell(place).rowStride,
        line,
        codes | ((<u64>code) << (4 * place)),
      );
  return line.table;
}

function tabulate(index: u32, firstCell: u32, step: u32, length: u32, isBarred: bool): void {
  const line = Lines.at(index);
  line.firstCell = firstCell;
  line.step = step;
  line.length = length;
  line.isBarred = <u32>isBarred;
  const isLong = length > LONGEST_TABULATED;
  let count: u32 = 1;
  for (let along: u32 = 0, cell = firstCell; along < length; along++, cell += step) {
    if (isWall(cell)) continue;
    const free = Lines.freeCell(cell - popcnt(walls & ((1 << cell) - 1)));
    if (index < LINES_PER_SIDE) {
      free.row = index;
      free.rowStride = count * entryBytes;
    } else {
      free.column = index;
      free.columnStride = count * entryBytes;
    }
    // Odd strides keep a long row's entries for a new 2 apart from those for a new 4.
    count = isLong ? count + 2 : count * codeCount;
  }
  line.table = heap.alloc(entryBytes * (isLong ? 2 * count : count));
  for (let number: u32 = 0; number < count && !isLong; number++)
    fillEntry(line.table + entryBytes * number, line, contentsOf(line, number));
}

function isWall(cell: u32): bool {
  return ((walls >> cell) & 1) == 1;
}

/** The codes of a line, one in each nibble, from the number of its entry. */
function contentsOf(line: Line, number: u32): u64 {
  let contents: u64 = 0;
  for (let along: u32 = 0; along < line.length; along++) {
    const holdsWall = isWall(line.firstCell + line.step * along);
    contents |= (holdsWall ? WALL : <u64>(number % codeCount)) << (4 * along);
    if (!holdsWall) number /= codeCount;
  }
  return contents;
}

function fillEntry(entry: usize, line: Line, contents: u64): void {
  for (let end: u32 = 0; end < 2; end++) {
    const moved = slideLine(contents, line.length, end == 1);
    store<i32>(entry + 4 * end, line.isBarred ? FAILS : lineStatus);
    for (let symmetry: u32 = 0; symmetry < symmetryCount; symmetry++) {
      let part: u32 = 0;
      for (let along: u32 = 0, cell = line.firstCell; along < line.length; along++, cell += line.step)
        part +=
          (<u32>(moved >> (4 * along)) & 15) * load<u32>(KEY_WEIGHTS + 4 * (MOST_CELLS * symmetry + cell));
      store<u32>(entry + offsetof<Entry>() + 8 * symmetry + 4 * end, part);
    }
  }
  changetype<Entry>(entry).score = isForScore ? lineReward : 0;
}

function slideLine(line: u64, length: u64, toFarEnd: bool): u64 {
  let moved: u64 = 0;
  let placed: u64 = 0;
  let lastShift: u64 = 0;
  let waiting: u64 = 0;
  let shiftsWall = false;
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
    if (code == WALL && placed != seen) shiftsWall = true;
    lastShift = 4 * (toFarEnd ? length - 1 - placed : placed);
    moved |= code << lastShift;
    placed++;
    waiting = code == WALL ? 0 : code;
  }
  if (shiftsWall) lineStatus = FAILS;
  else if (lineReward > 0 && !isForScore) lineStatus = WINS;
  else lineStatus = moved == line ? 0 : CHANGES;
  return moved;
}
