export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'medium';
/** In one series. */
export const MOST_PUZZLES = 1000;

type Range = readonly [least: number, most: number];

export interface LevelRules {
  readonly sizes: readonly (readonly [rows: number, columns: number])[];
  /** How many tiles add up to the target. */
  readonly parts: Range;
  /** Further tiles, which only stand in the way. */
  readonly blockers: Range;
  readonly par: Range;
  /** How many paths of par moves succeed. */
  readonly solutions: Range;
  /** Each puzzle draws a number from this range, and no solution changes axis less often. */
  readonly axisChanges: Range;
  /** Whether always taking the best merge in sight must succeed, or must fail. */
  readonly greedyWins: boolean;
}

/** docs/playing.md states the pars for players. */
export const LEVEL_RULES: Readonly<Record<Level, LevelRules>> = {
  easy: {
    sizes: [
      [3, 3],
      [3, 4],
    ],
    parts: [3, 6],
    blockers: [0, 0],
    par: [3, 3],
    solutions: [2, 8],
    axisChanges: [1, 2],
    greedyWins: true,
  },
  medium: {
    sizes: [
      [3, 4],
      [4, 4],
    ],
    parts: [5, 6],
    blockers: [0, 1],
    par: [4, 5],
    solutions: [1, 3],
    axisChanges: [2, 3],
    greedyWins: true,
  },
  hard: {
    sizes: [[4, 4]],
    parts: [6, 8],
    blockers: [0, 1],
    par: [6, 6],
    solutions: [1, 2],
    axisChanges: [3, 4],
    greedyWins: false,
  },
  expert: {
    sizes: [[4, 4]],
    parts: [7, 9],
    blockers: [1, 2],
    par: [7, 8],
    solutions: [1, 1],
    axisChanges: [4, 5],
    greedyWins: false,
  },
};
