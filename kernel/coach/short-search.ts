/** What best play can do within a few moves, over every new tile: last them, or make a tile. */
import { Bits, DIRECTION_COUNT, LARGEST_EXPONENT, slide, vacancies } from './bitboard';

const CHANCE_OF_TWO: f64 = 0.9;
const TABLE_BITS: u64 = 17;
/** 2^64 divided by the golden ratio. */
export const MIXER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
/** A move that is this good ends the search. To prove the last thousandth could take seconds. */
const CERTAIN: f64 = 0.999;
const OUT_OF_REACH: i32 = 99;

@unmanaged
class ChanceEntry {
  afterstate: u64;
  chance: f64;
  moves: i32;
  search: u32;
}

const TRANSPOSITIONS: usize = memory.data(offsetof<ChanceEntry>() << (<i32>TABLE_BITS), 16);

/** The exponent of the tile to make, or 0 if the aim is to last. */
let aim: u32 = 0;
/** Whether anything short of certainty counts as 0, which is far quicker to find. */
let mustBeSure = false;
let nodesLeft = 0;
/** No search uses another's entries, so whether one runs out of nodes does not depend on what was asked before. */
let search: u32 = 0;

/**
 * The chance that a move, or one of `moves` more, merges a tile of this exponent. With the exponent 0, the chance that
 * `moves` more can be made at all. It is at most 0.001 too low, or -1 if it takes more than so many `nodes` to find.
 */
export function chanceWithin(
  board: u64,
  direction: i32,
  exponent: u32,
  moves: i32,
  sure: bool,
  nodes: i32,
): f64 {
  aim = exponent;
  mustBeSure = sure;
  nodesLeft = nodes;
  search++;
  const moved = slide(board, direction);
  const chance = makesAim(board, moved) ? 1 : chanceOfAfterstate(moved, moves);
  return nodesLeft < 0 ? -1 : chance;
}

/** How many moves a tile of this exponent would take if all tiles lay ideally, given `spare` more 2s and 4s. */
export function fewestMoves(board: u64, exponent: u32, spare: i32): i32 {
  let missing = 1;
  for (let part = exponent - 1; part > 0 && missing <= 8; part--) {
    missing = 2 * missing - <i32>popcnt(Bits.cellsWith(board, part)) - (part <= 2 ? spare : 0);
    if (missing <= 0) return exponent - part;
  }
  return OUT_OF_REACH;
}

function makesAim(board: u64, moved: u64): bool {
  if (!aim || popcnt(Bits.cellsWith(board, aim - 1)) < 2) return false;
  // Larger tiles may merge in the same move, which leaves their sum as it was.
  let gain: i64 = 0;
  for (let exponent = aim; exponent <= LARGEST_EXPONENT; exponent++)
    gain += (popcnt(Bits.cellsWith(moved, exponent)) - popcnt(Bits.cellsWith(board, exponent))) << exponent;
  return gain > 0;
}

function chanceOfAfterstate(afterstate: u64, moves: i32): f64 {
  const empty = vacancies(afterstate);
  if (aim) {
    if (fewestMoves(afterstate, aim, moves) > moves) return 0;
  } else if (<i32>popcnt(empty) > moves) {
    // A move fills at most one cell, and a board with an empty cell has a move.
    return 1;
  }
  const entry = changetype<ChanceEntry>(
    TRANSPOSITIONS +
      <usize>(((afterstate + MIXER * moves) * MIXER) >> (64 - TABLE_BITS)) * offsetof<ChanceEntry>(),
  );
  if (entry.afterstate == afterstate && entry.moves == moves && entry.search == search) return entry.chance;
  // Certainty ends every loop above at once.
  if (--nodesLeft < 0) return 1;
  let risk: f64 = 0;
  for (let cells = empty; cells && !(mustBeSure && risk > 0); cells &= cells - 1) {
    const two = cells & -cells;
    risk += CHANCE_OF_TWO * (1 - chanceOfBestMove(afterstate | two, moves));
    risk += (1 - CHANCE_OF_TWO) * (1 - chanceOfBestMove(afterstate | (two << 1), moves));
  }
  entry.afterstate = afterstate;
  entry.moves = moves;
  entry.search = search;
  entry.chance = mustBeSure && risk > 0 ? 0 : max<f64>(0, 1 - risk / <f64>popcnt(empty));
  return entry.chance;
}

function chanceOfBestMove(board: u64, moves: i32): f64 {
  if (aim) {
    const fewest = fewestMoves(board, aim, moves - 1);
    if (fewest > moves) return 0;
    for (let direction = 0; fewest == 1 && direction < DIRECTION_COUNT; direction++)
      if (makesAim(board, slide(board, direction))) return 1;
    if (moves == 1) return 0;
  }
  let best: f64 = 0;
  // The moves that leave most room come first, since one that is certain ends the search.
  for (let room = 16; room > 0 && best < CERTAIN; ) {
    let nextRoom = 0;
    for (let direction = 0; direction < DIRECTION_COUNT && best < CERTAIN; direction++) {
      const moved = slide(board, direction);
      const empties = moved == board ? 0 : <i32>popcnt(vacancies(moved));
      if (empties == room) best = max(best, chanceOfAfterstate(moved, moves - 1));
      else if (empties < room) nextRoom = max(nextRoom, empties);
    }
    room = nextRoom;
  }
  return best;
}
