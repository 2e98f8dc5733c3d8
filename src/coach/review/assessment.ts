import { type Board, largestTile } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { legalMoves } from '../../rules/move.ts';
import { realMove, upright } from './corner.ts';
import { SURVIVAL_MOVES } from './ending.ts';
import { chanceOf, LARGEST_GOAL, newTally, type PlayOuts, type Tally, type Terms } from './play-outs.ts';
import type { PlayerModel, Skill } from './player-model.ts';
import { findReason, isNeedlessPull, type Reason } from './reasons.ts';

/** The least gain that is worth a player's attention, and the least in standard errors, for few play-outs. */
const BAR = { gain: 0.1, standardErrors: 2.5 };
/** Leaving the corner nearly always does harm and is easy to avoid, so it takes less to be named. */
const BAR_FOR_PULL = { gain: 0.05, standardErrors: 1.6 };
/** Diagonal players mend a board better than their model does. Measured on scripted players. */
const REAL_SHARE_OF_LOSS = { edge: 1, diagonal: 0.6 };
/** A multiple of the number of styles. */
const PLAY_OUTS_AT_ONCE = 6;
const MOST_PLAY_OUTS = 1500;

export interface MoveAssessment {
  /** Of making the goal after this move. */
  readonly chance: number;
  /** Whether the best move is better beyond the noise, and by enough to matter. */
  readonly isMistake: boolean;
  /** What it does that the best move does not, if a reason holds. */
  readonly reason: Reason | undefined;
}

/** Every legal move on a board, by a player's chance of the next big tile. */
export interface Assessment {
  readonly goal: number;
  readonly best: Direction;
  readonly moves: Partial<Record<Direction, MoveAssessment>>;
}

/** Plays the tallies on side by side until the work is done or each has `most` play-outs. Yields the share done. */
export function* playOn(
  playOuts: PlayOuts,
  tallies: readonly Tally[],
  terms: Terms,
  work: number,
  most = MOST_PLAY_OUTS,
): Generator<number> {
  for (let done = 0; done < work && tallies.some(({ count }) => count < most); ) {
    for (const tally of tallies) {
      done += playOuts.play(tally, PLAY_OUTS_AT_ONCE, terms);
      yield Math.min(1, done / work);
    }
  }
}

/** The player's chance after the worse move: the model's loss, as far as players really share it. */
export function chanceAfter(playOuts: PlayOuts, worse: Tally, better: Tally, { formation }: Skill): number {
  const mended = (1 - REAL_SHARE_OF_LOSS[formation]) * (chanceOf(better) - chanceOf(worse));
  if (mended <= 0) return chanceOf(worse);
  // Nobody mends a dead board.
  const survival = playOuts.survival(worse.board, worse.direction, SURVIVAL_MOVES);
  return Math.max(chanceOf(worse), Math.min(chanceOf(worse) + mended, survival * chanceOf(better)));
}

export function isClearlyBetter(better: Tally, worse: Tally, { formation }: Skill): boolean {
  const variance = (tally: Tally): number =>
    (chanceOf(tally) * (1 - chanceOf(tally)) + 1 / tally.count) / tally.count;
  const bar = isNeedlessPull(worse.board, worse.direction, better.direction) ? BAR_FOR_PULL : BAR;
  const noise = bar.standardErrors * Math.sqrt(variance(better) + variance(worse));
  return chanceOf(better) - chanceOf(worse) >= Math.max(bar.gain / REAL_SHARE_OF_LOSS[formation], noise);
}

/** Gives undefined with no move, or past the largest goal. */
export function* assess(
  playOuts: PlayOuts,
  realBoard: Board,
  { corner, level }: PlayerModel,
  work: number,
): Generator<number, Assessment | undefined> {
  const board = upright(realBoard, corner);
  const goal = 2 * largestTile(board);
  const tallies = legalMoves(board).map((move) => newTally(board, move));
  if (tallies.length === 0 || goal > LARGEST_GOAL) return undefined;
  yield* playOn(playOuts, tallies, { level, first: 0 }, work);
  const best = tallies.reduce((most, tally) => (tally.successes > most.successes ? tally : most));
  const moves = tallies.map((tally): [Direction, MoveAssessment] => [
    realMove(tally.direction, corner),
    {
      chance: chanceAfter(playOuts, tally, best, level),
      isMistake: isClearlyBetter(best, tally, level),
      reason:
        tally === best
          ? undefined
          : findReason(playOuts, { board, corner, worse: tally.direction, better: best.direction }),
    },
  ]);
  return { goal, best: realMove(best.direction, corner), moves: Object.fromEntries(moves) };
}
