// The moves that gave up most of the points still to come, by exact values or by the coach's estimate.
import { type Control, TimeSlices } from '../../base/time-slices.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { legalMoves } from '../../rules/move.ts';
import type { Coach } from '../coach.ts';
import { rankMoves } from '../evaluator.ts';
import { SURVIVAL_MOVES } from './ending.ts';
import { type Figures, figuresOf, isError, type ReviewedMove } from './grades.ts';

/** The least share of the points to come that a move gives up, for an estimate to name it. */
const LEAST_SHORTFALL = 0.1;
/** The same of the final score to expect, since near the end a few points are a large share of what is left. */
const LEAST_LOSS = 0.01;
/** A network also dislikes boards that are merely not its style. So the move has to add this much real risk too. */
const LEAST_RISK = 0.05;
const SCREENING_DEPTH = 1;
const MOST_SUSPECTS = 48;
const FINAL_DEPTH = 4;
const SHARE_OF_SCREENING = 0.7;

export interface CostlyMove {
  readonly basis: 'exact' | 'estimate';
  /** Counted from 1. */
  readonly number: number;
  readonly played: Direction;
  readonly better: Direction;
  /** The score still to come with best play after each, the move's own merges included. */
  readonly points: Figures;
  /** Only for an estimate, whose points can be far off: the exact chance of lasting eight moves after each. */
  readonly survival?: Figures;
}

interface ScreenedMove extends Pick<CostlyMove, 'number' | 'played'> {
  readonly board: Board;
  readonly scoreBefore: number;
  readonly shortfall: number;
}

export function exactlyCostlyMoves(moves: readonly ReviewedMove[]): CostlyMove[] {
  return moves
    .filter(({ grade }) => isError(grade))
    .map((move) => ({
      basis: 'exact',
      number: move.number,
      played: move.played,
      better: move.best,
      points: figuresOf(move),
    }));
}

/** A shallow search finds suspects, and a deep one judges them. */
export async function estimateCostlyMoves(
  coach: Coach,
  history: History,
  { signal, onProgress }: Control,
): Promise<CostlyMove[]> {
  const slices = new TimeSlices();
  const report = async (share: number): Promise<void> => {
    signal?.throwIfAborted();
    if (!slices.due) return;
    onProgress?.(share);
    await slices.pause();
  };
  const replay = new Replay(history);
  const finalScore = replay.score;
  const suspects: ScreenedMove[] = [];
  replay.seek(0);
  for (let step = replay.forward(); step; step = replay.forward()) {
    const { before: board, direction: played } = step;
    if (legalMoves(board).length < 2) continue;
    const { values } = await coach.hint(board, { depth: SCREENING_DEPTH });
    const shortfall = 1 - values[played]! / Math.max(...Object.values(values), 1);
    suspects.push({
      number: replay.position,
      board,
      played,
      scoreBefore: replay.score - step.score,
      shortfall,
    });
    await report((SHARE_OF_SCREENING * replay.position) / replay.length);
  }

  const costly: CostlyMove[] = [];
  suspects.sort((a, b) => b.shortfall - a.shortfall);
  for (const [index, { number, board, played, scoreBefore }] of suspects.slice(0, MOST_SUSPECTS).entries()) {
    const { values } = await coach.hint(board, { depth: FINAL_DEPTH });
    const better = rankMoves(values)[0]!;
    const points = figuresOf({ values, played, best: better });
    const least = Math.max(LEAST_SHORTFALL * points.better, LEAST_LOSS * (scoreBefore + points.better));
    // A player who went on to score more than the better move promised has shown the estimate to be of no use.
    const isBorneOut = finalScore - scoreBefore < points.better;
    if (points.better - points.played > least && isBorneOut) {
      const lasts = (move: Direction): number =>
        coach.reviewer.playOuts.survival(board, move, SURVIVAL_MOVES);
      const survival = { played: lasts(played), better: lasts(better) };
      if (survival.better - survival.played >= LEAST_RISK)
        costly.push({ basis: 'estimate', number, played, better, points, survival });
    }
    await report(SHARE_OF_SCREENING + ((1 - SHARE_OF_SCREENING) * index) / MOST_SUSPECTS);
  }
  return costly;
}
