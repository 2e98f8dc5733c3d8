import type { Board } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { type Mistake, MODELS, type Model } from './mistakes.ts';
import { bySimplicity } from './problem.ts';

/** One or two wrong answers fit many mistakes by chance. */
const LEAST_WRONG_ANSWERS = 3;

export interface Observation {
  readonly board: Board;
  readonly expected: number;
  /** Undefined if the program gave no number. No known mistake does that. */
  readonly actual: number | undefined;
}

export interface Diagnosis {
  readonly mistake: Mistake;
  readonly directions?: readonly Direction[];
}

/** The known mistakes that would have given every answer seen so far. */
export class Suspects {
  readonly #moves: number;
  #models: readonly Model[] = MODELS;
  /** Too costly to predict on some board: such a model can stand in the way of a claim, but not make one. */
  readonly #unchecked = new Set<Model>();
  #wrongAnswers = 0;

  constructor(moves: number) {
    this.#moves = moves;
  }

  get areCleared(): boolean {
    return this.#models.length === 0;
  }

  /** A claim needs enough wrong answers, and every suspect that is left to be the same mistake. */
  get diagnosis(): Diagnosis | undefined {
    const models = this.#models;
    const first = models.find((model) => !this.#unchecked.has(model));
    if (
      !first ||
      this.#wrongAnswers < LEAST_WRONG_ANSWERS ||
      models.some(({ mistake }) => mistake !== first.mistake)
    )
      return undefined;
    const agreeOnDirections =
      first.directions && models.every(({ directions }) => String(directions) === String(first.directions));
    return { mistake: first.mistake, ...(agreeOnDirections && { directions: first.directions }) };
  }

  consider(observations: readonly Observation[]): void {
    const isWrong = ({ expected, actual }: Observation): number => Number(actual !== expected);
    // Small wrong answers clear most suspects, and cost the least to predict.
    const ordered = observations.toSorted(
      (a, b) => isWrong(b) - isWrong(a) || bySimplicity(a.board, b.board),
    );
    for (const observation of ordered) {
      const { board, actual } = observation;
      this.#wrongAnswers += isWrong(observation);
      this.#models =
        actual === undefined ? [] : this.#models.filter((model) => this.#couldGive(model, board, actual));
    }
  }

  #couldGive(model: Model, board: Board, actual: number): boolean {
    const predicted = model.predict(board, this.#moves);
    if (predicted === undefined) this.#unchecked.add(model);
    return (predicted ?? actual) === actual;
  }
}
