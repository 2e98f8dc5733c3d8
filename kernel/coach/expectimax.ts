/** Averages over every new tile by its odds. It knows nothing of any game's generator. */
import { Bits, DIRECTION_COUNT, scoreOf, slide } from './bitboard';
import { estimate } from './network';

const CHANCE_OF_TWO: f64 = 0.9;
const ILLEGAL: f64 = -1;
const TABLE_BITS: u64 = 17;
const MOST_DEPTH: i32 = 64;
/** 2^64 divided by the golden ratio. */
const MIXER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** Some hundredths of a millisecond of work, less one so that it serves as a mask. */
const NODES_BETWEEN_CHECKS: i64 = 255;

/** The host's word on the deadline. */
declare function isLate(): bool;

/** A value depends on the board and the depth alone, so entries stay good from one move to the next. */
@unmanaged
class SearchEntry {
  key: u64;
  value: f64;
}

const TRANSPOSITION_TABLE: usize = memory.data(offsetof<SearchEntry>() << (<i32>TABLE_BITS), 16);
/** For each depth, the network's opinion of the four moves. */
const GUESSES: usize = memory.data(8 * DIRECTION_COUNT * MOST_DEPTH, 16);

let pointReward: f64 = 0;
let pruningMargin: f64 = 1;
let depthOfFour: i32 = 1;
let nodes: i64 = 0;
let abandoned = false;

/**
 * A move is searched only if the network's odds for it, times `margin`, beat those of the best so far. A new 4, which
 * is rare, uses up `fourDepth` of the depth. With Infinity and 1, the search is a plain expectimax.
 */
export function configure(rewardOfPoint: f64, margin: f64, fourDepth: i32): void {
  pointReward = rewardOfPoint;
  pruningMargin = margin;
  depthOfFour = fourDepth;
}

export function nodesSearched(): f64 {
  return <f64>nodes;
}

/** Whether the deadline has cut a search short since the last call, which makes its values meaningless. */
export function takeAbandoned(): bool {
  const result = abandoned;
  abandoned = false;
  return result;
}

/** The value of a move, looking `depth` new tiles ahead, or -1 if it changes nothing. */
export function valueOfMove(board: u64, direction: i32, depth: i32): f64 {
  const afterstate = slide(board, direction);
  if (afterstate == board) return ILLEGAL;
  const value = valueOfAfterstate(afterstate, depth);
  return pointReward ? value + pointReward * scoreOf(board, direction) : value;
}

/** The value of a board on which the player is to move. */
function valueOfBestMove(board: u64, depth: i32): f64 {
  if (depth > 0) return searchPromisingMoves(board, depth);
  let best: f64 = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const value = valueOfMove(board, direction, 0);
    if (value > best) best = value;
  }
  return best;
}

/** Takes the moves from the most promising down, for as long as one may still be the best. */
function searchPromisingMoves(board: u64, depth: i32): f64 {
  const guesses = GUESSES + 8 * DIRECTION_COUNT * depth;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++)
    store<f64>(guesses + 8 * direction, valueOfMove(board, direction, 0));
  let best: f64 = 0;
  for (let tried = 0; tried < DIRECTION_COUNT; tried++) {
    let next = 0;
    for (let direction = 1; direction < DIRECTION_COUNT; direction++)
      if (load<f64>(guesses + 8 * direction) > load<f64>(guesses + 8 * next)) next = direction;
    const guess = load<f64>(guesses + 8 * next);
    if (guess == ILLEGAL || pruningMargin * guess * (1 - best) < best * (1 - guess)) break;
    store<f64>(guesses + 8 * next, ILLEGAL);
    const value = valueOfMove(board, next, depth);
    if (value > best) best = value;
  }
  return best;
}

function valueOfAfterstate(board: u64, depth: i32): f64 {
  const key = board + MIXER * (depth + 1);
  const entry = changetype<SearchEntry>(
    TRANSPOSITION_TABLE + <usize>((key * MIXER) >> (64 - TABLE_BITS)) * offsetof<SearchEntry>(),
  );
  if (entry.key == key) return entry.value;
  if (abandoned) return 0;
  if ((++nodes & NODES_BETWEEN_CHECKS) == 0) abandoned = isLate();
  const value = depth == 0 ? estimate(board) : averageOverNewTiles(board, depth);
  // Half a search must not pass for a whole one later.
  if (abandoned) return 0;
  entry.key = key;
  entry.value = value;
  return value;
}

function averageOverNewTiles(board: u64, depth: i32): f64 {
  const empty = Bits.emptyCells(board);
  let sum: f64 = 0;
  for (let cells = empty; cells; cells &= cells - 1) {
    const two = cells & -cells;
    sum += CHANCE_OF_TWO * valueOfBestMove(board | two, depth - 1);
    sum += (1 - CHANCE_OF_TWO) * valueOfBestMove(board | (two << 1), depth - depthOfFour);
  }
  return sum / <f64>popcnt(empty);
}
