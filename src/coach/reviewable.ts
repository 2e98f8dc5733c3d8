import type { Size } from '../rules/board.ts';

/** Whether a screen should offer a review of a game with so many moves. */
export function isReviewable({ rows, columns }: Size, moves: number): boolean {
  return rows === 4 && columns === 4 && moves > 0;
}
