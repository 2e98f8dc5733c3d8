import { Odds } from '../odds/odds.ts';
import type { Board } from '../rules/board.ts';
import type { Evaluator, Iteration, MoveValues } from './evaluator.ts';

/** The exact engine, whatever depth is asked for. It never pauses, so it is for the smallest boards only. */
export class ExhaustiveEvaluator implements Evaluator {
  /** It has no use for a budget. */
  readonly nodes = 0;
  readonly #odds = new Odds();

  *iterations(board: Board): Generator<Iteration> {
    yield { values: this.atDepth(board), growth: 1 };
  }

  atDepth(board: Board): MoveValues {
    return this.#odds.valuesAtOnce(board);
  }
}
