// What a review finds. Plain data, the same in the browser, the command and the library.
import type { Direction } from '../../rules/direction.ts';
import type { LastChance } from './ending.ts';
import type { Balance, Figures } from './grades.ts';
import type { PlayerModel } from './player-model.ts';
import type { Reason } from './reasons.ts';

/** A value in a review's unit: points to come or, with a `goal`, the chance of making it. */
export interface CurvePoint {
  /** How many moves were made. A half is the moment after a move and before its new tile. */
  readonly position: number;
  readonly value: number;
  /** The tile above the largest. A graph breaks its line where this changes. */
  readonly goal?: number;
}

/** What a move gave up: some of the `chance` of the next big tile, the `goal`, or some of the `points` to come. */
export type Loss = { readonly goal: number; readonly chance: Figures } | { readonly points: Figures };

export type TurningPoint = Loss & {
  /** Counted from 1. */
  readonly number: number;
  readonly played: Direction;
  readonly better: Direction;
  /** What confirmed it: exact odds of the whole board or of an endgame, or play-outs. */
  readonly basis: 'exact' | 'endgame' | 'play-outs';
  /** Null where none of the known reasons holds. `message` is in English. */
  readonly reason: (Reason & { readonly message: string }) | null;
  /** Whether it is the move that ended the game. */
  readonly fatal: boolean;
  /** Only with the basis `endgame`: the tile to make, while those that large or larger stay in place. */
  readonly target?: number;
  /** Only with a `chance`: whose it is. */
  readonly player?: PlayerModel;
};

export interface Findings {
  readonly score: number;
  readonly moveCount: number;
  readonly largestTile: number;
  readonly over: boolean;
  /** False on a board that is solved whole, whose unit is points. Otherwise the unit is the chance of the next big tile. */
  readonly estimate: boolean;
  /** In the order of play. It passes through both figures of each turning point. */
  readonly curve: readonly CurvePoint[];
  /** A few, each a separate episode, the worst first. */
  readonly turningPoints: readonly TurningPoint[];
  /** Null if the game is not over, or began past saving. */
  readonly ending: LastChance | null;
  /** Only if `estimate` is false. */
  readonly balance?: Balance;
  /** Only if the review would be exact, had its table been built. */
  readonly needsTable?: true;
  /** Only while more turning points may follow. */
  readonly pending?: true;
}

export function inOrderOfPlay({ turningPoints }: Pick<Findings, 'turningPoints'>): TurningPoint[] {
  return turningPoints.toSorted((a, b) => a.number - b.number);
}

/** The two figures of a loss, in its review's unit. */
export function figuresOfLoss(loss: Loss): Figures {
  return 'points' in loss ? loss.points : loss.chance;
}
