import type { Layout } from '../src/coach/layout.ts';
import type { NetworkName } from '../src/coach/registry.ts';

/** What a network's value, from 0 to 1, stands for. It is either a share of `mostPoints`, or survival. */
export interface Objective {
  /** The remaining score that a value of 1 means. */
  readonly mostPoints?: number;
  /** The value is the share that is survived of about so many moves. */
  readonly horizon?: number;
  /** What a move counts less where the largest tiles are out of order, whose harm lies past the horizon. */
  readonly disorderCost?: number;
}

/** Each phase forgets the past errors, so that every weight can learn again. */
export interface Phase {
  readonly rounds: number;
  /** What an error of 1 adds to a board's sum of weights, at most. */
  readonly rate: number;
}

/** Where self-play starts. */
export interface Starts {
  /** Each entry is an equal share of the play, which starts with so many different large tiles. */
  readonly largeCounts: readonly number[];
  /** Orders of cells in which large tiles are laid out for a fresh start. */
  readonly formations: readonly (readonly number[])[];
}

export interface TrainingRecipe {
  readonly layout: Layout;
  readonly objective: Objective;
  readonly source: Starts | 'whole games' | 'exact values';
  /** In the first, all boards share one stage. The late stage starts as a copy of it. */
  readonly phases: readonly Phase[];
  /** A checkpoint follows each round. */
  readonly movesPerRound: number;
  /** Weights are rounded to one part in so many. */
  readonly resolution: number;
}

const TO_64 = '012345677777777';
const TO_512 = '012345678999999';
const FROM_8_TO_256 = '000123456777777';
const FROM_128 = '000000012345678';
const SQUARE_TUPLES = ['012345', '456789', '012456', '45689a'];
const OBLONG_TUPLES = ['012456', '014589', '012345', '456712'];
const MOVES_PER_ROUND = 1e7;
const FOR_POINTS = { movesPerRound: MOVES_PER_ROUND, resolution: 256 };

/** How the networks in src/coach/networks were trained. */
export const RECIPES: Readonly<Record<NetworkName, TrainingRecipe>> = {
  // It learns survival and not score, since that is the same task under a 512 as under a 16384: what it learns early
  // in a game serves it in the chain before 32768. Its views tell apart small tiles, middle ones, and large ones by rank.
  '4x4': {
    layout: {
      rows: 4,
      columns: 4,
      views: [
        { digits: TO_64, tuples: SQUARE_TUPLES, lateFrom: 5 },
        { digits: FROM_8_TO_256, tuples: SQUARE_TUPLES, lateFrom: 5 },
        { digits: FROM_128, rankedFrom: 9, tuples: SQUARE_TUPLES },
      ],
    },
    objective: { horizon: 250, disorderCost: 0.35 },
    phases: [
      { rounds: 14, rate: 5 },
      { rounds: 20, rate: 2 },
      { rounds: 24, rate: 1 },
      { rounds: 10, rate: 0.25 },
    ],
    movesPerRound: MOVES_PER_ROUND,
    source: {
      largeCounts: [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6],
      formations: [
        [0, 1, 2, 3, 7, 6],
        [0, 1, 2, 3, 4, 5],
        [0, 1, 2, 6, 5, 4],
        [0, 1, 2, 4, 5, 6],
        [0, 1, 5, 4, 8, 9],
        [0, 1, 4, 5, 2, 6],
        [0, 1, 4, 2, 5, 8],
      ],
    },
    resolution: 128,
  },
  '3x4': {
    ...FOR_POINTS,
    layout: {
      rows: 3,
      columns: 4,
      views: [
        { digits: '0123456789abccc', tuples: ['0123', '4567', '0145', '1256'] },
        { digits: TO_64, tuples: OBLONG_TUPLES },
        { digits: '0112345678999aa', tuples: OBLONG_TUPLES },
      ],
    },
    objective: { mostPoints: 100_000 },
    source: 'whole games',
    phases: [
      { rounds: 17, rate: 3 },
      { rounds: 3, rate: 0.5 },
    ],
  },
  '3x3': {
    ...FOR_POINTS,
    layout: {
      rows: 3,
      columns: 3,
      views: [{ digits: '0123456789aaaaa', tuples: ['012456', '012458', '012569', '0145'] }],
    },
    objective: { mostPoints: 12_000 },
    source: 'whole games',
    phases: [
      { rounds: 4, rate: 3 },
      { rounds: 1, rate: 0.5 },
    ],
  },
  '2x4': {
    ...FOR_POINTS,
    layout: {
      rows: 2,
      columns: 4,
      views: [
        { digits: TO_512, tuples: ['0123', '0145', '1256', '01245'] },
        {
          digits: TO_512,
          tuples: ['124567', '123567', '123456', '034567', '234567', '134567', '123467', '123457'],
        },
      ],
    },
    objective: { mostPoints: 6000 },
    source: 'exact values',
    phases: [
      { rounds: 4, rate: 4 },
      { rounds: 1, rate: 1 },
    ],
  },
};
