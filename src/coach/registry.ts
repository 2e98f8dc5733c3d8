/** What the coach has for each size of board. Plain data, since the browser's first screen reads it. */
import type { Size } from '../rules/board.ts';

const NETWORK_NAMES = ['4x4', '3x4', '3x3'] as const;
export type NetworkName = (typeof NETWORK_NAMES)[number];

/** A network serves its size either way round. */
export function networkFor({ rows, columns }: Size): NetworkName | undefined {
  return NETWORK_NAMES.find((name) => name === `${rows}x${columns}` || name === `${columns}x${rows}`);
}

/** Whether a screen should offer a review of a game with so many moves. */
export function isReviewable({ rows, columns }: Size, moves: number): boolean {
  return moves > 0 && Math.max(rows, columns) <= 4;
}

/** For messages. */
export const REVIEWABLE_SIZES = '2×2 to 4×4';
