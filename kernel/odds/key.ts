/**
 * A tile has a code: 0 for an empty cell, 1 for a 2, and one more for each merge. An afterstate's key within its layer is
 * the codes of its free cells, packed in reading order from the lowest bits. The first free cell is left out, since the
 * layer's sum gives it. That brings nine cells down to 32 bits. Of boards that play alike, the least key stands for all.
 *
 * A key is read in four pieces of a few cells each, whose meanings come from tables and add up.
 */
import { freeCount, LINES_PER_SIDE, Lines } from './lines';

const PIECES: u32 = 4;
/** Three cells of three bits. */
const MOST_PIECE_BITS: u32 = 9;

@unmanaged
export class Piece {
  /** Its part of the address of each row's entry, and of each column's; see lines.ts. */
  rows: v128;
  columns: v128;
  /** Those of the free cells, one in each nibble. */
  codes: u64;
  /** A bit for each empty one. */
  empties: u32;
  sum: u32;
  /** The code of its largest tile. */
  largest: u32;
}

const PIECE_BYTES: u32 = 64;
const TABLE_BYTES: u32 = PIECE_BYTES << MOST_PIECE_BITS;
/** A table for each piece, and then one for the first cell. */
const TABLES: usize = memory.data(TABLE_BYTES * (PIECES + 1), 64);

/** What `Key.read` found. */
export const AFTERSTATE: Piece = changetype<Piece>(memory.data(PIECE_BYTES, 64));

let pieceBits: u32 = 0;

/** The lines must have been tabulated. */
export function tabulateKeys(codeBits: u32): void {
  const cells = (32 / PIECES + codeBits - 1) / codeBits;
  pieceBits = cells * codeBits;
  for (let piece: u32 = 0; piece < PIECES; piece++) tabulate(piece, 1 + cells * piece, cells, codeBits);
  tabulate(PIECES, 0, 1, codeBits);
  // Every key has one piece of each table, so this adds each line's base once.
  for (let code: u32 = 0; code < (<u32>1) << codeBits; code++)
    for (let line: u32 = 0; line < 2 * LINES_PER_SIDE; line++)
      addToLane(Key.pieceAt(PIECES, code), line, <u32>Lines.at(line).table);
}

function addToLane(piece: Piece, line: u32, bytes: u32): void {
  const lane = changetype<usize>(piece) + 4 * line;
  store<u32>(lane, load<u32>(lane) + bytes);
}

function tabulate(table: u32, firstPlace: u32, cells: u32, codeBits: u32): void {
  for (let bits: u32 = 0; bits < (<u32>1) << (cells * codeBits); bits++) {
    const piece = Key.pieceAt(table, bits);
    for (let place = firstPlace; place < min(firstPlace + cells, freeCount); place++) {
      const code = (bits >> (codeBits * (place - firstPlace))) & ((1 << codeBits) - 1);
      const cell = Lines.freeCell(place);
      addToLane(piece, cell.row, code * cell.rowStride);
      addToLane(piece, cell.column, code * cell.columnStride);
      piece.codes |= (<u64>code) << (4 * place);
      piece.empties |= (<u32>(code == 0)) << place;
      piece.sum += (1 << code) & ~1;
      piece.largest = max(piece.largest, code);
    }
  }
}

export class Key {
  @inline static pieceAt(table: u32, bits: u32): Piece {
    return changetype<Piece>(TABLES + TABLE_BYTES * table + PIECE_BYTES * bits);
  }

  /** Writes the sum of a key's pieces to `whole`. `sum` is its layer's. */
  @inline static read(key: u32, sum: u32, whole: Piece): void {
    const bits = pieceBits;
    const mask = (1 << bits) - 1;
    const a = Key.pieceAt(0, key & mask);
    const b = Key.pieceAt(1, (key >> bits) & mask);
    const c = Key.pieceAt(2, (key >> (2 * bits)) & mask);
    const d = Key.pieceAt(3, key >> (3 * bits));
    const firstTile = sum - (a.sum + b.sum + c.sum + d.sum);
    const first = Key.pieceAt(PIECES, ctz(firstTile | <u32>(firstTile == 0)));
    whole.rows = Key.add(first.rows, a.rows, b.rows, c.rows, d.rows);
    whole.columns = Key.add(first.columns, a.columns, b.columns, c.columns, d.columns);
    whole.codes = first.codes | a.codes | b.codes | c.codes | d.codes;
    whole.empties = first.empties | a.empties | b.empties | c.empties | d.empties;
    whole.largest = max(max(max(a.largest, b.largest), max(c.largest, d.largest)), first.largest);
  }

  @inline static add(a: v128, b: v128, c: v128, d: v128, e: v128): v128 {
    return i32x4.add(i32x4.add(i32x4.add(a, b), i32x4.add(c, d)), e);
  }
}
