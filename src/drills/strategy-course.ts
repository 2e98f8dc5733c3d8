import type { Direction } from '../rules/direction.ts';
import type { Exercise, Measure } from './exercise.ts';

export const STRATEGY_LESSON_NAMES = [
  'corner',
  'locked-row',
  'forced-move',
  'recovering',
  'merge-chain',
] as const;

export type StrategyLessonName = (typeof STRATEGY_LESSON_NAMES)[number];

/** A position in which exactly one move is right. */
export interface StrategyLesson extends Exercise {
  readonly right: Direction;
  /** The mistake that tempts. */
  readonly played: Direction;
}

/** Builds along the top row from the left, and looks two moves ahead. */
const measure: Measure = {
  kind: 'player',
  player: {
    corner: { right: false, bottom: false, alongColumn: false },
    level: { formation: 'edge', depth: 2, slips: 0 },
  },
};

export const STRATEGY_LESSONS: Readonly<Record<StrategyLessonName, StrategyLesson>> = {
  // Left and right each merge the 64s. Right tempts, because it puts the new 128 above the other 128. But it takes
  // the 1024 out of its corner, where the new tile lands one time in two. Left keeps it there. Down ends the game.
  corner: {
    board: [
      [1024, 512, 64, 64],
      [2, 8, 32, 128],
      [8, 2, 8, 4],
      [2, 8, 2, 0],
    ],
    measure,
    right: 'L',
    played: 'R',
  },
  // Only right and down are possible. Down looks safe, as the full left column holds the 1024, and it puts the two
  // 64s side by side. But it drops the 512, 128 and 64 out of the top row, and new tiles land above them. Right
  // looks like the forbidden move, yet the top row is full and has no pair, so it is locked and stays as it is.
  'locked-row': {
    board: [
      [1024, 512, 128, 64],
      [16, 32, 64, 32],
      [8, 4, 2, 0],
      [2, 0, 0, 0],
    ],
    measure,
    right: 'R',
    played: 'D',
  },
  // Left and right each merge two 32s, and left is the habit. It leaves one gap in the top three rows, and nothing
  // to merge. If a 2 fills that gap (18%), only down is possible, which pulls the 1024 out of its corner. Right
  // puts the 16 above the other 16, so up is possible wherever the new tile lands.
  'forced-move': {
    board: [
      [1024, 512, 256, 128],
      [16, 32, 32, 32],
      [2, 16, 8, 4],
      [0, 0, 0, 0],
    ],
    measure,
    right: 'R',
    played: 'L',
  },
  // The 1024 was pulled out, and a 2 has taken its corner. Left makes two merges, but fills the left column under
  // the 2 and traps it. Down merges nothing. The other three columns are full and stay, so only the 2 slides away.
  // Then left brings the 1024 home, unless the new tile lands in the corner (one time in three).
  recovering: {
    board: [
      [2, 1024, 512, 256],
      [0, 8, 32, 32],
      [0, 2, 8, 8],
      [0, 4, 2, 4],
    ],
    measure,
    right: 'D',
    played: 'L',
  },
  // Left and right each merge the 64s, and left is the habit. But it puts the new 128 under the 256, and a new tile
  // may block its way back. Right puts it under the other 128: then up, left, left, left make 2048, on any new tiles.
  'merge-chain': {
    board: [
      [1024, 512, 256, 128],
      [16, 8, 64, 64],
      [4, 16, 32, 16],
      [8, 0, 0, 2],
    ],
    measure,
    right: 'R',
    played: 'L',
  },
};
