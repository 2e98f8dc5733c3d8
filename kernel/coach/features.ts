/**
 * What the network sees of an upright board. Tiles from 256 up are large, and make the board's formation. A lap ends
 * when one more 256 has been made and no two large tiles are equal, so 32768 ends lap 128.
 *
 * No feature of the tuples or of the chain names a large tile's value. So what one lap teaches serves all the others.
 */
import { Bits, columnCount, LARGEST_EXPONENT, LOW_BITS, rowCount } from './bitboard';

export const LARGE_EXPONENT: u32 = 8;
export const LAST_LAP: u32 = 256;

/** A tuple is a row, a column or a 2×2 square. A small tile's digit is its exponent, and large ones have these. */
const MERGES_NEXT: u8 = 8;
const STAYS: u8 = 9;
const RADIX: i16 = 10;
const FEATURES_PER_TUPLE: u32 = 10000;
const MOST_TUPLES: u32 = 16;
/** A lane that reads this cell gets 0. */
const NO_CELL: u8 = 0xff;

/** Large tiles past so many share their features. */
const RANKS: u32 = 8;
/** Two large tiles that follow each other are equal, differ by one merge, or by more. */
const GAPS: u32 = 3;
const LAP_FEATURES: u32 = MOST_TUPLES * FEATURES_PER_TUPLE;
const COUNT_FEATURES: u32 = LAP_FEATURES + LAST_LAP + 1;
const PLACE_FEATURES: u32 = COUNT_FEATURES + 2 * (RANKS + 2);
const LINK_FEATURES: u32 = PLACE_FEATURES + RANKS * 16;
export const FIRST_FORMATION_FEATURE: u32 = LAP_FEATURES;
export const FEATURE_COUNT: u32 = LINK_FEATURES + RANKS * GAPS * 16 * 16;

/** For each of a tuple's four places, the cell that each tuple has there. */
const TUPLE_CELLS: usize = memory.data(4 * MOST_TUPLES, 16);
const TUPLE_DIGITS: usize = memory.data(2 * MOST_TUPLES, 16);
export let tupleCount: u32 = 0;

export const FORMATION_FEATURES: usize = memory.data(4 * 2 * (16 + 1), 16);
export let formationFeatureCount: u32 = 0;

@unmanaged
export class Formation {
  /** The digit of each exponent. */
  digits: v128;
  lap: u32;
  /** The exponent of the largest tile, or 0 if none is large. */
  largest: u32;
}

export function tabulateTuples(): void {
  memory.fill(TUPLE_CELLS, NO_CELL, 4 * MOST_TUPLES);
  for (let row: u32 = 0; row < rowCount; row++) addTuple(4 * row, columnCount, 1, 2);
  for (let column: u32 = 0; column < columnCount; column++) addTuple(column, rowCount, 4, 8);
  // On 4×4 one square has no lane. The corner's tells least, since the formation fills it.
  for (let row = <i32>rowCount - 2; row >= 0; row--)
    for (let column = <i32>columnCount - 2; column >= 0; column--)
      if (tupleCount < MOST_TUPLES) addTuple(4 * row + column, 4, 1, 4);
}

/** `step` leads from the first cell to the second, and `leap` from those two to the next two. */
function addTuple(first: u32, length: u32, step: u32, leap: u32): void {
  for (let place: u32 = 0; place < length; place++)
    store<u8>(
      TUPLE_CELLS + MOST_TUPLES * place + tupleCount,
      first + step * (place & 1) + leap * (place >> 1),
    );
  tupleCount++;
}

export function largeTiles(board: u64): u64 {
  return board & (15 * ((board >> 3) & LOW_BITS));
}

function addFormationFeature(feature: u32): void {
  store<u32>(FORMATION_FEATURES + 4 * formationFeatureCount++, feature);
}

/** Fills in the formation, and lists its features: each large tile's place, its link to the next larger, and the lap. */
export function readFormation(tiles: u64, formation: Formation): void {
  const count = 16 - <u32>popcnt(Bits.emptyCells(tiles));
  let rank: u32 = 0;
  let sum: u32 = 0;
  let twin: u32 = 0;
  let lastExponent: u32 = 0;
  let lastCell: u32 = 0;
  formationFeatureCount = 0;
  for (let exponent = LARGE_EXPONENT; exponent <= LARGEST_EXPONENT; exponent++) {
    for (let cells = Bits.cellsWith(tiles, exponent); cells; cells &= cells - 1, rank++) {
      const cell = <u32>ctz(cells) >> 2;
      addFormationFeature(PLACE_FEATURES + 16 * min(count - 1 - rank, RANKS - 1) + cell);
      if (rank) {
        const link = GAPS * min(rank - 1, RANKS - 1) + min(exponent - lastExponent, GAPS - 1);
        addFormationFeature(LINK_FEATURES + 16 * (16 * link + lastCell) + cell);
      }
      if (!twin && exponent == lastExponent) twin = exponent;
      sum += 1 << (exponent - LARGE_EXPONENT);
      lastExponent = exponent;
      lastCell = cell;
    }
  }
  formation.lap = min(twin ? sum : sum + 1, LAST_LAP);
  formation.largest = lastExponent;
  addFormationFeature(LAP_FEATURES + formation.lap);
  addFormationFeature(COUNT_FEATURES + 2 * min(count, RANKS + 1) + <u32>(twin != 0));
  const exponents = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const mergesNext = i8x16.eq(exponents, i8x16.splat(<u8>(twin ? twin : LARGE_EXPONENT)));
  const isSmall = i8x16.lt_u(exponents, i8x16.splat(<u8>LARGE_EXPONENT));
  const ofLarge = v128.bitselect(i8x16.splat(MERGES_NEXT), i8x16.splat(STAYS), mergesNext);
  formation.digits = v128.bitselect(exponents, ofLarge, isSmall);
}

export class Tuples {
  /** Works out all tuples at once, one in each lane. */
  @inline static read(board: u64, formation: Formation): void {
    const nibbles = Bits.inEveryRow(0x0f0f);
    const even = i64x2.splat(board & nibbles);
    const odd = i64x2.splat((board >> 4) & nibbles);
    const exponents = i8x16.shuffle(even, odd, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const units = i8x16.swizzle(formation.digits, exponents);
    // No product passes 255, so one multiplication serves two bytes.
    const tens = i16x8.mul(units, i16x8.splat(RADIX));
    const first = Tuples.twoDigits(tens, units, TUPLE_CELLS);
    const last = Tuples.twoDigits(tens, units, TUPLE_CELLS + 2 * MOST_TUPLES);
    const hundred = i8x16.splat(<u8>(RADIX * RADIX));
    v128.store(
      TUPLE_DIGITS,
      i16x8.add(i16x8.extmul_low_i8x16_u(first, hundred), i16x8.extend_low_i8x16_u(last)),
    );
    v128.store(
      TUPLE_DIGITS,
      i16x8.add(i16x8.extmul_high_i8x16_u(first, hundred), i16x8.extend_high_i8x16_u(last)),
      16,
    );
  }

  @inline static twoDigits(tens: v128, units: v128, cells: usize): v128 {
    return i8x16.add(
      i8x16.swizzle(tens, v128.load(cells)),
      i8x16.swizzle(units, v128.load(cells, MOST_TUPLES)),
    );
  }

  /** Of the board that was read last. */
  @inline static feature(tuple: u32): u32 {
    return FEATURES_PER_TUPLE * tuple + load<u16>(TUPLE_DIGITS + 2 * tuple);
  }
}
