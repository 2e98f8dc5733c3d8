import type { Board } from '../../rules/board.ts';

/** Boards as a corner player has them soon after making 1024, 4096 and 8192. */
export const PRACTICE_STARTS: readonly Board[] = [
  [
    [1024, 32, 16, 4],
    [2, 4, 8, 2],
    [0, 0, 2, 0],
    [0, 0, 0, 2],
  ],
  [
    [4096, 64, 32, 8],
    [4, 8, 16, 4],
    [2, 4, 0, 0],
    [0, 0, 2, 0],
  ],
  [
    [8192, 128, 32, 16],
    [2, 4, 16, 8],
    [0, 2, 4, 2],
    [0, 0, 0, 2],
  ],
];
