/** The entry of the kernel that plays games on from a move, to see how often they make the next big tile. */
import { Bits, DIRECTION_COUNT, slide } from './bitboard';
import { bestMove, NO_DIRECTION, useStyle } from './model-player';
import { randomBelow, seedRandom, withNewTile } from './random';

export { slide, useSize } from './bitboard';
export { CELL_WEIGHTS, defineStyle, evaluateMove, useStyle } from './model-player';
export { survival } from './survival';

/** The coach's own `worthOfMove`. */
declare function networkValue(board: u64, direction: i32, depth: i32): f64;

/** The depth that stands for playing by the network, and not by a style. */
const BY_NETWORK: i32 = 4;
const STYLES_OF_PLAYER: i32 = 3;
const MIXER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

let firstStyle = 0;
let depth = 1;
let slipsPerThousand: u32 = 0;
let movesPlayed: f64 = 0;

export function usePlayer(style: i32, chosenDepth: i32, slips: u32): void {
  firstStyle = style;
  useStyle(style);
  depth = chosenDepth;
  slipsPerThousand = slips;
}

export function countMovesPlayed(): f64 {
  return movesPlayed;
}

export function chooseMove(board: u64): i32 {
  if (depth != BY_NETWORK) return bestMove(board, depth);
  let best: f64 = -1;
  let chosen = NO_DIRECTION;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const value = networkValue(board, direction, 0);
    if (value <= best) continue;
    best = value;
    chosen = direction;
  }
  return chosen;
}

function slip(board: u64): i32 {
  let direction = 0;
  do direction = randomBelow(DIRECTION_COUNT);
  while (slide(board, direction) == board);
  return direction;
}

function playOut(start: u64, firstMove: i32, goal: u32, mostMoves: i32): bool {
  let board = start;
  let direction = firstMove;
  for (let moves = 0; moves < mostMoves; moves++) {
    movesPlayed++;
    const moved = slide(board, direction);
    if (Bits.cellsWith(moved, goal)) return true;
    board = withNewTile(moved);
    direction = chooseMove(board);
    if (direction == NO_DIRECTION) return false;
    if (randomBelow(1000) < slipsPerThousand) direction = slip(board);
  }
  return true;
}

/**
 * How many of `count` games make a tile of the exponent `goal`, or last `mostMoves`. They go round the player's styles,
 * and each is seeded by its own number, counted from `first`.
 */
export function countSuccesses(
  board: u64,
  direction: i32,
  goal: u32,
  mostMoves: i32,
  first: i32,
  count: i32,
): i32 {
  let successes = 0;
  for (let game = first; game < first + count; game++) {
    useStyle(firstStyle + (game % STYLES_OF_PLAYER));
    seedRandom((board ^ (<u64>(game + 1) * MIXER)) * MIXER);
    if (playOut(board, direction, goal, mostMoves)) successes++;
  }
  return successes;
}
