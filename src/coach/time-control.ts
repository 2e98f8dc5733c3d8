import type { Board } from '../rules/board.ts';
import type { Evaluator, Iteration } from './evaluator.ts';

/** So many moves' worth of saved time doubles the budget of the next, and so much debt halves it. */
const MOVES_PER_DOUBLING = 64;
const MOST_DOUBLINGS = 4;
/** An abandoned iteration is wasted, so one that overruns its budget a little may finish. */
const BUDGETS_TO_DEADLINE = 2;
/** However much time was saved, nobody waits longer than so many times the mean. */
const MOST_MEANS_TO_DEADLINE = 8;

/**
 * Holds a run of searches to a mean time. A search mostly stops between iterations, so some take longer and some
 * shorter; what the obvious moves save goes to the hard ones.
 */
export class Pace {
  readonly meanMs: number;
  #savedMs = 0;

  constructor(meanMs: number) {
    this.meanMs = meanMs;
  }

  get budgetMs(): number {
    return this.meanMs && this.meanMs * 2 ** (this.#savedMs / (MOVES_PER_DOUBLING * this.meanMs));
  }

  get deadlineMs(): number {
    return Math.min(BUDGETS_TO_DEADLINE * this.budgetMs, MOST_MEANS_TO_DEADLINE * this.meanMs);
  }

  record(spentMs: number): void {
    const limit = MOST_DOUBLINGS * MOVES_PER_DOUBLING * this.meanMs;
    this.#savedMs = Math.max(-limit, Math.min(this.#savedMs + this.meanMs - spentMs, limit));
  }
}

/**
 * The last iteration that is likely to fit in the budget, and does end by the deadline. The cost so far is a poor
 * guide where iterations were cached or the clock is coarse. `meter` counts in the budget's unit: time or nodes.
 */
export function deepenWithin(
  evaluator: Evaluator,
  board: Board,
  budget: number,
  meter: () => number,
  deadline: number = BUDGETS_TO_DEADLINE * budget,
): Iteration {
  const start = meter();
  const isLate = (): boolean => meter() - start >= deadline;
  let last: Iteration | undefined;
  for (last of evaluator.iterations(board, isLate)) if ((meter() - start) * last.growth >= budget) break;
  return last!;
}
