import type { Board } from '../../rules/board.ts';
import { symmetriesOf } from '../../rules/symmetry.ts';
import { bySimplicity } from '../boards.ts';
import { type Diagnosis, type Evidence, LEAST_WRONG_ANSWERS } from '../mistakes.ts';
import { EDGE_CASES, MOVE_LIMIT_BOARDS } from './fixed-boards.ts';
import { MODELS, type SearchModel } from './models.ts';
import type { BoardTrial } from './statement.ts';

/** How many more boards a suspected mistake must predict. They are drawn from the small ones. */
const CONFIRMING_RUNS = 80;
const LARGEST_CONFIRMING_SIDE = 4;

export async function diagnose(
  { failing, suite, trials, tryCases }: Evidence<Board, number>,
  moves: number,
): Promise<Diagnosis | undefined> {
  const hypotheses = new SearchHypotheses(moves);
  hypotheses.consider(trials);
  if (hypotheses.areRefuted) return undefined;

  // The failing board's symmetries, which tell directions apart; boards that tell move limits apart;
  // the edge cases; and others from all over the suite, since its neighbours are much alike.
  const tried = new Set(trials.map(({ testCase }) => testCase));
  const small = suite.filter((board) => board.length <= LARGEST_CONFIRMING_SIDE && !tried.has(board));
  const stride = Math.ceil(small.length / CONFIRMING_RUNS) | 1;
  const spaced = small.filter((board, index) => index % stride === 0 || EDGE_CASES.includes(board));
  const considered = new Set(trials);
  for await (const trial of tryCases([
    ...symmetriesOf(failing),
    ...MOVE_LIMIT_BOARDS,
    ...spaced.sort(bySimplicity),
  ])) {
    if (!considered.has(trial)) hypotheses.consider([trial]);
    considered.add(trial);
    if (hypotheses.areRefuted) return undefined;
  }
  return hypotheses.diagnosis;
}

/** The known mistakes that would have given every answer seen so far. */
class SearchHypotheses {
  readonly #moves: number;
  #models: readonly SearchModel[] = MODELS;
  /** Too costly to predict on some board: such a model can stand in the way of a claim, but not make one. */
  readonly #unchecked = new Set<SearchModel>();
  #wrongAnswers = 0;

  constructor(moves: number) {
    this.#moves = moves;
  }

  get areRefuted(): boolean {
    return this.#models.length === 0;
  }

  /** A claim needs enough wrong answers, and every hypothesis that is left to be the same mistake. */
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

  consider(trials: readonly BoardTrial[]): void {
    const isWrong = ({ expected, actual }: BoardTrial): number => Number(actual !== expected);
    // Small wrong answers refute most hypotheses, and cost the least to predict.
    const ordered = trials.toSorted(
      (a, b) => isWrong(b) - isWrong(a) || bySimplicity(a.testCase, b.testCase),
    );
    for (const trial of ordered) {
      const { testCase: board, actual } = trial;
      this.#wrongAnswers += isWrong(trial);
      // No known mistake fails to give a number.
      this.#models =
        actual === undefined ? [] : this.#models.filter((model) => this.#couldGive(model, board, actual));
    }
  }

  #couldGive(model: SearchModel, board: Board, actual: number): boolean {
    const predicted = model.predict(board, this.#moves);
    if (predicted === undefined) this.#unchecked.add(model);
    return (predicted ?? actual) === actual;
  }
}
