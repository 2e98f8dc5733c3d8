import type { Puzzle } from './puzzle.ts';

/** The opening course: each lesson turns on one rule. Progress is stored by these names. */
export const LESSONS = {
  slide: {
    board: [
      [0, 0, 0],
      [2, 0, 2],
      [0, 0, 0],
    ],
    target: 4,
    moves: 1,
  },
  'line-up': {
    board: [
      [4, 0, 0],
      [0, 0, 0],
      [0, 0, 4],
    ],
    target: 8,
    moves: 2,
  },
  once: {
    board: [
      [0, 0, 0, 0],
      [4, 4, 8, 16],
      [0, 0, 0, 0],
    ],
    target: 32,
    moves: 3,
  },
  'which-pair': {
    board: [
      [16, 16, 16],
      [2, 4, 32],
    ],
    target: 64,
    moves: 2,
  },
  blocker: {
    board: [
      [8, 2, 8],
      [0, 0, 4],
    ],
    target: 16,
    moves: 3,
  },
  patience: {
    board: [
      [16, 16, 0],
      [2, 0, 0],
      [0, 0, 32],
    ],
    target: 64,
    moves: 3,
  },
} as const satisfies Record<string, Puzzle>;

export type Lesson = keyof typeof LESSONS;

export const LESSON_NAMES = Object.keys(LESSONS) as Lesson[];
