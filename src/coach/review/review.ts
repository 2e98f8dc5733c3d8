// A review as the library gives it.
import { InputError } from '../../base/errors.ts';
import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { largestTile } from '../../rules/board.ts';
import { legalMoves } from '../../rules/move.ts';
import type { Coach } from '../coach.ts';
import type { ReviewOptions } from '../options.ts';
import { isReviewable, REVIEWABLE_SIZES } from '../registry.ts';
import { analyse, type EndgameMistake, type TurningMove } from './analysis.ts';
import type { CostlyMove } from './costly-moves.ts';
import type { LastChance } from './ending.ts';
import type { CurvePoint, Findings } from './findings.ts';
import { figuresOfLoss } from './findings.ts';
import {
  type Balance,
  countGrades,
  type Grade,
  gradesOf,
  type ReviewedMove,
  type TableControl,
} from './grades.ts';
import type { Reason } from './reasons.ts';
import { describeReason } from './sentences.ts';
import type { PlayOutMistake } from './turning-points.ts';

/** A move that cost much of the chance of a tile or, on a board smaller than 4×4, of the points to come. */
export type TurningPoint = (Omit<PlayOutMistake, 'reason' | 'player'> | EndgameMistake | CostlyMove) & {
  /** Null where none of the known reasons holds. */
  readonly reason: { readonly kind: Reason['kind']; readonly message: string } | null;
};

export interface Review {
  readonly score: number;
  /** At most three, each a separate episode, the worst first. */
  readonly turningPoints: readonly TurningPoint[];
  /** Null if the game is not over, or began past saving. */
  readonly ending: LastChance | null;
  /** False if every move has exact values. */
  readonly estimate: boolean;
  /** Only if every move has exact values. */
  readonly balance?: Balance;
  /** How many of `moves` have each grade. */
  readonly grades: Readonly<Record<Grade, number>>;
  /** Those that have exact values, in the order of the game. */
  readonly moves: readonly ReviewedMove[];
}

export async function review(
  coach: Coach,
  history: History,
  { signal, onProgress }: ReviewOptions = {},
): Promise<Review> {
  if (!isReviewable(history, 1)) {
    throw new InputError(
      `only games of ${REVIEWABLE_SIZES} can be reviewed, and this one is ${history.rows}×${history.columns}`,
    );
  }
  const total = history.moves.length;
  const { turningPoints, ending, balance, moves } = await analyse(coach, history, {
    signal,
    onProgress: (share) => onProgress?.({ done: Math.floor(share * total), total }),
    onTableProgress: (table) => onProgress?.({ done: 0, total, table }),
  });
  return {
    score: new Replay(history).score,
    turningPoints: turningPoints.map(toTurningPoint),
    ending,
    estimate: !balance,
    ...(balance && { balance }),
    grades: countGrades(gradesOf(moves)),
    moves,
  };
}

function toTurningPoint({ reason: found, line: _, ...move }: TurningMove): TurningPoint {
  const reason = found
    ? { kind: found.kind, message: describeReason(found, move.played, move.better) }
    : null;
  if (move.basis !== 'play-outs') return { ...move, reason };
  const { player: _player, ...point } = move;
  return { ...point, reason };
}

export interface ReviewControl extends TableControl {
  /** Hears what is known so far, a few times in all. */
  readonly onFindings?: ((findings: Findings) => void) | undefined;
}

/** Takes a game of a size that can be reviewed. */
export async function findingsOf(
  coach: Coach,
  history: History,
  control: ReviewControl = {},
): Promise<Findings> {
  const { turningPoints: found, ending, balance, needsTable } = await analyse(coach, history, control);
  const replay = new Replay(history);
  const { score, board, length } = replay;
  const turningPoints = found.map(({ line: _, reason, ...move }) => ({
    ...move,
    reason: reason ? { ...reason, message: describeReason(reason, move.played, move.better) } : null,
    fatal: ending?.cause === 'move' && ending.number === move.number,
  }));
  const curve: CurvePoint[] = [];
  for (let position = 0; position < length; position++) {
    const point = turningPoints.find(({ number }) => number === position + 1);
    if (!point && position % Math.ceil(length / 50) > 0) continue;
    const { values, chances = {}, goal } = await coach.hint(replay.seek(position).board, { depth: 0 });
    const unit = !balance && goal ? { goal } : {};
    const value = point
      ? figuresOfLoss(point).better
      : Math.max(0, ...Object.values(balance ? values : chances));
    curve.push({ position, value, ...unit });
    if (point) curve.push({ position: position + 0.5, value: figuresOfLoss(point).played, ...unit });
  }
  return {
    score,
    moveCount: length,
    largestTile: largestTile(board),
    over: legalMoves(board).length === 0,
    estimate: !balance,
    curve,
    turningPoints,
    ending,
    ...(balance && { balance }),
    ...(needsTable && { needsTable }),
  };
}
