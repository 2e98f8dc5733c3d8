// A drill, a strategy lesson and a position of the trainer are all exercises. Plain data, which `assess` values.
import type { TurningPoint } from '../coach/review/findings.ts';
import type { PlayerModel } from '../coach/review/player-model.ts';
import type { Reason } from '../coach/review/reasons.ts';
import { kindOfDrop } from '../coach/review/sentences.ts';
import { hasEndgames } from '../odds/question.ts';
import { type Board, sizeOf } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';

/** What the moves are valued by. On 3×4 and 4×4, a `target` keeps the tiles that large or larger in place. */
export type Measure =
  /** The exact chance of the target, or with none the exact points to come. The coach stands in for a missing table. */
  | { readonly kind: 'exact'; readonly target?: number | undefined }
  /** The coach's chance of the next big tile. */
  | { readonly kind: 'coach'; readonly target?: number | undefined }
  /** A model player's chance of the next big tile. */
  | { readonly kind: 'player'; readonly player: PlayerModel }
  /** The chance that best play lasts a few more moves. */
  | { readonly kind: 'survival' };

export interface Exercise {
  readonly board: Board;
  readonly measure: Measure;
  /** A move that is known to be a mistake, even if it just misses the bar this time. */
  readonly played?: Direction | undefined;
}

export type Unit =
  | { readonly kind: 'chance'; readonly goal: number }
  | { readonly kind: 'points' }
  | { readonly kind: 'survival'; readonly moves: number }
  /** The coach can only rank the moves, so none is a mistake. */
  | { readonly kind: 'none' };

/** How a worse move differs from a better one. */
export type Difference =
  | Reason
  /** `tile` is the largest kept tile that the worse one shifts. */
  | { readonly kind: 'breaks-formation'; readonly tile: number }
  /** The chance that the new tile leaves only moves that shift a kept tile, after each of the two. */
  | { readonly kind: 'risks-formation'; readonly risk: number; readonly otherRisk: number };

export interface MoveAssessment {
  readonly value: number;
  /** How much of the best move's value it keeps, from 0 to 1. */
  readonly share: number;
  readonly isMistake: boolean;
  /** Only of a mistake: how it differs from the best move, if a reason holds. */
  readonly reason?: Difference | undefined;
  /** Only of a correct move: how a mistake differs from it, if a reason holds. */
  readonly merit?: { readonly over: Direction; readonly reason: Difference } | undefined;
}

/** Every legal move of an exercise. */
export interface Assessment {
  readonly unit: Unit;
  /** False if the values are exact. */
  readonly estimate: boolean;
  readonly best: Direction;
  readonly moves: Partial<Record<Direction, MoveAssessment>>;
}

/** The least tile that has to stay in place, if any does. */
export function keptFrom({ board, measure }: Exercise): number | undefined {
  return 'target' in measure && hasEndgames(sizeOf(board)) ? measure.target : undefined;
}

/** Takes the board before the turning point's move, and values it by what confirmed it. */
export function exerciseAt(board: Board, point: TurningPoint): Exercise & { readonly played: Direction } {
  return { board, measure: measureOf(point), played: point.played };
}

function measureOf(point: TurningPoint): Measure {
  if ('points' in point) return { kind: 'exact' };
  if (point.target) return { kind: 'exact', target: point.target };
  // A move can end a game at little cost to the chance, as when that was small or the move made the goal.
  if (point.fatal && kindOfDrop(point.chance) !== 'figures') return { kind: 'survival' };
  return { kind: 'player', player: point.player! };
}
