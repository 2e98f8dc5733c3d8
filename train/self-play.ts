import type { TrainerExports } from './trainer.ts';

/** A game is played on from its middle, and that game from its middle, this many times. */
const RESTARTS = 8;
/** Each usual game is paired with one that has a random move in every so many. Long runs of bad moves make training diverge. */
const SLIP_INTERVALS = [2, 3, 5, 8, 15, 30];

/** A stretch of training for one thread. */
export interface SelfPlayRequest {
  readonly thread: number;
  readonly seed: bigint;
  readonly moves: number;
  /** The board before its first tiles. */
  readonly walls: bigint;
}

/** `games` and `score` count only games from the usual start. */
export interface SelfPlayResult {
  moves: number;
  games: number;
  score: number;
}

export function selfPlay(
  kernel: TrainerExports,
  { thread, seed, moves, walls }: SelfPlayRequest,
): SelfPlayResult {
  const result = { moves: 0, games: 0, score: 0 };
  kernel.startThread(thread, seed, walls);
  for (; result.moves < moves; result.games++) {
    kernel.trainOnNewGame(SLIP_INTERVALS[result.games % SLIP_INTERVALS.length]!);
    result.moves += kernel.lastGameMoves();
    result.score += kernel.trainOnNewGame(0);
    result.moves += kernel.lastGameMoves();
    for (let restart = 0; restart < RESTARTS; restart++) {
      kernel.trainOnSecondHalf();
      result.moves += kernel.lastGameMoves();
    }
  }
  return result;
}
