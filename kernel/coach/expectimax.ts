/**
 * Averages over every new tile by its odds. It knows nothing of any game's generator. A value is a pair: the worth to
 * expect of the game's last board, and the chance of the goal, which is the tile above the largest. The player aims
 * for worth.
 */
import { Bits, DIRECTION_COUNT, LARGEST_EXPONENT, largestExponent, slide, vacancies } from './bitboard';
import { Ceilings } from './ceilings';
import { LAST_LAP } from './features';
import { estimate, forgetFormations, MIXER, stake, stakeShare } from './network';
import { worthOf } from './worth';

const CHANCE_OF_TWO: f64 = 0.9;
export const ILLEGAL: f64 = -1;
const MOST_TABLE_BITS: u32 = 17;
const MOST_DEPTH: i32 = 64;

/** Some hundredths of a millisecond of work, less one so that it serves as a mask. */
const NODES_BETWEEN_CHECKS: i64 = 127;

/** The host's word on the deadline. */
declare function isLate(): bool;

/** A value depends on the board and the depth alone, so entries stay good from one move to the next. */
@unmanaged
class SearchEntry {
  value: v128;
  key: u64;
  /** At depth 0: how much the worth would change if the network's odds did by a factor of e. */
  slope: f64;
}

/** A move, and the network's opinion of it. */
@unmanaged
class Guess {
  afterstate: u64;
  worth: f64;
  slope: f64;
}

const TRANSPOSITION_TABLE: usize = memory.data((<u32>offsetof<SearchEntry>()) << MOST_TABLE_BITS, 64);
/** Four for each depth. */
const GUESSES: usize = memory.data(<u32>offsetof<Guess>() * DIRECTION_COUNT * MOST_DEPTH, 16);

let pruningMargin: f64 = Infinity;
let depthOfFour: i32 = 1;
let tableBits: u64 = MOST_TABLE_BITS;
let nodes: i64 = 0;
let abandoned = false;
/** Of the afterstate that was valued last, if that was at depth 0. */
let lastSlope: f64 = 0;
/** The second result of `worthOfMove`. */
export let chanceOfMove: f64 = 0;
/** The second result of `valueOfBestMove`, or 0 if no move is left. */
export let bestAfterstate: u64 = 0;
let guessCount = 0;

/**
 * A move is searched only if the network puts it within `margin` slopes of the best so far. A new 4, which is rare,
 * uses up `fourDepth` of the depth. With Infinity and 1, the search is a plain expectimax.
 */
export function configure(margin: f64, fourDepth: i32): void {
  pruningMargin = margin;
  depthOfFour = fourDepth;
}

/** For when the network has changed. A shallow search is quicker with a table that stays in the cache. */
export function forgetValues(depth: i32): void {
  tableBits = min<u64>(8 + 3 * depth, MOST_TABLE_BITS);
  memory.fill(TRANSPOSITION_TABLE, 0, (<u32>offsetof<SearchEntry>()) << (<u32>tableBits));
  forgetFormations();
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

/** The worth to expect of the game's last board after a move, looking `depth` new tiles ahead, or `ILLEGAL`. */
export function worthOfMove(board: u64, direction: i32, depth: i32): f64 {
  const afterstate = slide(board, direction);
  if (afterstate == board) return ILLEGAL;
  const value = valueOfMove(afterstate, largestExponent(board) + 1, depth);
  chanceOfMove = f64x2.extract_lane(value, 1);
  return f64x2.extract_lane(value, 0);
}

/** How much better a board is, by the network alone, than the mean of those that its afterstate could have become. */
export function luckOf(afterstate: u64, board: u64, goal: u32): v128 {
  return f64x2.sub(valueOfBestMove(board, goal, 0), valueOfAfterstate(afterstate, goal, 1));
}

/** `goal` is the exponent of the goal before the move. */
export function valueOfMove(afterstate: u64, goal: u32, depth: i32): v128 {
  if (goal > LARGEST_EXPONENT) {
    // A nibble cannot hold this goal, so its two halves stand for it.
    if (popcnt(Bits.cellsWith(afterstate, LARGEST_EXPONENT)) > 1)
      return f64x2(Ceilings.ofLap(LAST_LAP + 1).worthCeiling, 1);
  } else if (Bits.cellsWith(afterstate, goal)) {
    return f64x2.replace_lane(valueOfAfterstate(afterstate, goal + 1, depth), 1, 1);
  }
  return valueOfAfterstate(afterstate, goal, depth);
}

export function valueOfAfterstate(board: u64, goal: u32, depth: i32): v128 {
  const key = board + MIXER * (depth + 1);
  const entry = changetype<SearchEntry>(
    TRANSPOSITION_TABLE + <usize>((key * MIXER) >> (64 - tableBits)) * offsetof<SearchEntry>(),
  );
  if (entry.key != key) {
    if (abandoned) return f64x2.splat(0);
    if ((++nodes & NODES_BETWEEN_CHECKS) == 0) abandoned = isLate();
    const value = depth == 0 ? estimate(board, false) : averageOverNewTiles(board, goal, depth);
    // Half a search must not pass for a whole one later.
    if (abandoned) return f64x2.splat(0);
    entry.key = key;
    entry.value = value;
    entry.slope = stake * stakeShare * (1 - stakeShare);
  }
  lastSlope = entry.slope;
  return entry.value;
}

function averageOverNewTiles(board: u64, goal: u32, depth: i32): v128 {
  const empty = vacancies(board);
  let withTwo = f64x2.splat(0);
  let withFour = f64x2.splat(0);
  for (let cells = empty; cells; cells &= cells - 1) {
    const two = cells & -cells;
    withTwo = f64x2.add(withTwo, valueOfBestMove(board | two, goal, depth - 1));
    withFour = f64x2.add(withFour, valueOfBestMove(board | (two << 1), goal, depth - depthOfFour));
  }
  const sum = f64x2.add(withFour, f64x2.mul(f64x2.splat(CHANCE_OF_TWO), f64x2.sub(withTwo, withFour)));
  return f64x2.div(sum, f64x2.splat(<f64>popcnt(empty)));
}

function guessAt(depth: i32, index: i32): Guess {
  return changetype<Guess>(GUESSES + offsetof<Guess>() * (DIRECTION_COUNT * depth + index));
}

/** The value of a board on which the player is to move. */
export function valueOfBestMove(board: u64, goal: u32, depth: i32): v128 {
  let best = f64x2(worthOf(board), 0);
  let chosen: u64 = 0;
  let count = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const afterstate = slide(board, direction);
    if (afterstate == board) continue;
    const value = valueOfMove(afterstate, goal, 0);
    if (depth <= 0) {
      if (chosen && f64x2.extract_lane(value, 0) <= f64x2.extract_lane(best, 0)) continue;
      chosen = afterstate;
      best = value;
      continue;
    }
    const guess = guessAt(depth, count++);
    guess.afterstate = afterstate;
    guess.worth = f64x2.extract_lane(value, 0);
    guess.slope = lastSlope;
  }
  // The moves are searched from the most promising down, for as long as one may still be the best.
  for (let tried = 0; tried < count; tried++) {
    let next = guessAt(depth, 0);
    for (let index = 1; index < count; index++)
      if (guessAt(depth, index).worth > next.worth) next = guessAt(depth, index);
    if (tried && next.worth + pruningMargin * next.slope < f64x2.extract_lane(best, 0)) break;
    next.worth = ILLEGAL;
    const value = valueOfMove(next.afterstate, goal, depth);
    if (chosen && f64x2.extract_lane(value, 0) <= f64x2.extract_lane(best, 0)) continue;
    chosen = next.afterstate;
    best = value;
  }
  bestAfterstate = chosen;
  guessCount = count;
  return best;
}

/** Of the last `valueOfBestMove`, which had this depth: the afterstate of one of its moves, if that was searched, or else 0. */
export function searchedAfterstate(depth: i32, index: i32): u64 {
  const guess = guessAt(depth, index);
  return index < guessCount && guess.worth == ILLEGAL ? guess.afterstate : 0;
}
