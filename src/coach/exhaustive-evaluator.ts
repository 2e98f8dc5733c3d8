import { pose } from '../odds/question.ts';
import { Table, valuesOf } from '../odds/table.ts';
import type { Board } from '../rules/board.ts';
import type { Evaluator, Iteration, MoveValues } from './evaluator.ts';

/** Only boards with huge tiles need more than one table for each size. */
const MOST_TABLES = 16;

/** The exact engine, whatever depth is asked for. It never pauses, so it is for the smallest boards only. */
export class ExhaustiveEvaluator implements Evaluator {
  /** It has no use for a budget. */
  readonly nodes = 0;
  readonly #tables = new Map<string, Table>();

  *iterations(board: Board): Generator<Iteration> {
    yield { values: this.atDepth(board), growth: 1 };
  }

  atDepth(board: Board): MoveValues {
    const { moves, task } = pose(board, undefined);
    if (!task) return {};
    const { problem, roots } = task;
    if (this.#tables.size > MOST_TABLES) this.#tables.clear();
    const table = this.#tables.get(problem.name) ?? new Table(problem);
    this.#tables.set(problem.name, table);
    const lookUp = (): MoveValues | undefined => valuesOf(moves, table.heldAt(roots[0]!.sum));
    const known = lookUp();
    if (known) return known;
    table.extendAtOnce(task);
    return lookUp()!;
  }
}
