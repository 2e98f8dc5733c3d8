/** The chance that a board lasts a few more moves under best play. It is at most 0.001 too low. */
import { columnCount, DIRECTION_COUNT, rowCount, slide, vacancies } from './bitboard';

const CHANCE_OF_TWO: f64 = 0.9;
const TABLE_BITS: u64 = 19;
/** 2^64 divided by the golden ratio. */
const MIXER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
/** A move that is this safe ends the search. To prove the last thousandth could take seconds. */
const CERTAIN: f64 = 0.999;

@unmanaged
class SurvivalEntry {
  afterstate: u64;
  chance: f64;
  moves: i32;
  size: u32;
}

const TRANSPOSITIONS: usize = memory.data(offsetof<SurvivalEntry>() << (<i32>TABLE_BITS), 16);

/** The chance that `moves` more moves can be made after this afterstate's new tile. */
export function survival(afterstate: u64, moves: i32): f64 {
  const empty = vacancies(afterstate);
  // A move fills at most one cell, and a board with an empty cell has a move.
  if (<i32>popcnt(empty) > moves) return 1;
  const entry = changetype<SurvivalEntry>(
    TRANSPOSITIONS + <usize>(((afterstate + moves) * MIXER) >> (64 - TABLE_BITS)) * offsetof<SurvivalEntry>(),
  );
  const size = 4 * rowCount + columnCount;
  if (entry.afterstate == afterstate && entry.moves == moves && entry.size == size) return entry.chance;
  let sum: f64 = 0;
  for (let cells = empty; cells; cells &= cells - 1) {
    const two = cells & -cells;
    sum += CHANCE_OF_TWO * survivalOfBestMove(afterstate | two, moves);
    sum += (1 - CHANCE_OF_TWO) * survivalOfBestMove(afterstate | (two << 1), moves);
  }
  entry.afterstate = afterstate;
  entry.moves = moves;
  entry.size = size;
  entry.chance = sum / <f64>popcnt(empty);
  return entry.chance;
}

function survivalOfBestMove(board: u64, moves: i32): f64 {
  let best: f64 = 0;
  // The moves that leave most room come first, since one that is certain ends the search.
  for (let room = 16; room > 0 && best < CERTAIN; ) {
    let nextRoom = 0;
    for (let direction = 0; direction < DIRECTION_COUNT && best < CERTAIN; direction++) {
      const moved = slide(board, direction);
      const empties = moved == board ? 0 : <i32>popcnt(vacancies(moved));
      if (empties == room) best = max(best, survival(moved, moves - 1));
      else if (empties < room) nextRoom = max(nextRoom, empties);
    }
    room = nextRoom;
  }
  return best;
}
