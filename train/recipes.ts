import type { NetworkName } from '../src/coach/registry.ts';
import type { Size } from '../src/rules/board.ts';

export interface Phase {
  readonly rounds: number;
  /** How many afterstates each learner learns before the learners' weights are averaged. */
  readonly samples: number;
  /** The learning rate in the first round, from which it falls evenly to `lastRate`. */
  readonly rate: number;
  readonly lastRate: number;
  /** The λ of TD(λ). */
  readonly lambda: number;
  /** How many new tiles ahead the play looks. */
  readonly depth: 0 | 1;
}

export interface Recipe extends Size {
  /** How many laps are learnt. */
  readonly laps: number;
  /** Laps past this one count only by `lateWeight` in the choice of what to play. */
  readonly mainLaps: number;
  readonly lateWeight: number;
  /** The formations that people use: the cells of the large tiles in reading order, the largest first. */
  readonly formations: readonly (readonly number[])[];
  readonly phases: readonly Phase[];
  /**
   * The step to which an embedding that was visited once is rounded. Busier ones are finer, so a shorter training needs a
   * smaller step. Too large a step spoils the play, which a test of the shipped networks would show.
   */
  readonly step: number;
}

/** Play with no search goes furthest for its time at first. */
function plain(rounds: number): Phase {
  return { rounds, samples: 1e6, rate: 0.4, lastRate: 0.1, lambda: 0.8, depth: 0 };
}

/** Play that looks ahead then learns which risks a search avoids. */
function searching(rounds: number): Phase {
  return { rounds, samples: 1e6, rate: 0.35, lastRate: 0.005, lambda: 0.85, depth: 1 };
}

const FORMATIONS = [
  [0, 1, 2, 3, 7, 6, 5],
  [0, 1, 2, 3, 4, 5, 6],
  [0, 1, 2, 6, 5, 4, 8],
  [0, 1, 2, 4, 5, 6, 3],
  [0, 1, 2, 4, 5, 6, 8],
  [0, 1, 2, 4, 5, 6, 10],
  [0, 1, 4, 5, 2, 6, 3],
  [0, 1, 4, 5, 2, 6, 8],
  [0, 1, 4, 2, 5, 8, 3],
];

/** How the networks in src/coach/networks were trained. */
export const RECIPES: Readonly<Record<NetworkName, Recipe>> = {
  '4x4': {
    rows: 4,
    columns: 4,
    laps: 256,
    mainLaps: 128,
    lateWeight: 0.08,
    formations: FORMATIONS,
    phases: [
      plain(700),
      { ...searching(260), lambda: 0.4 },
      // A higher λ keeps the best of several noisy values from inflating the targets.
      { ...searching(70), rate: 0.16 },
    ],
    step: 3,
  },
  '3x4': {
    rows: 3,
    columns: 4,
    laps: 64,
    mainLaps: 16,
    lateWeight: 1,
    formations: FORMATIONS,
    phases: [plain(14), searching(90)],
    step: 0.6,
  },
  '3x3': {
    rows: 3,
    columns: 3,
    laps: 8,
    mainLaps: 2,
    lateWeight: 0.3,
    formations: [[0, 1, 2]],
    phases: [plain(2), searching(8)],
    step: 0.4,
  },
};
