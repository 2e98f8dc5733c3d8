/** What Baekjoon 12100 and 12094 ask. */
import type { Board } from '../../rules/board.ts';
import { solve } from '../../solver/solve.ts';
import type { Experiments } from '../experiments.ts';
import type { Trial } from '../trial.ts';

/** All in which the two differ. Their boards have at least one tile. */
export const MOVE_LIMITS: Readonly<Record<string, number>> = { 12100: 5, 12094: 10 };

export function answerOf(board: Board, moves: number): number {
  return solve(board, { moves }).maxTile;
}

/** A shortest path to the answer. */
export function bestPath(board: Board, moves: number): string {
  return solve(board, { moves, shortest: true }).path;
}

export type BoardExperiments = Experiments<Board, number>;

export type BoardTrial = Trial<Board, number>;

export const isTooLow = ({ actual, expected }: BoardTrial): boolean => (actual ?? expected) < expected;
export const isTooHigh = ({ actual, expected }: BoardTrial): boolean => (actual ?? expected) > expected;
