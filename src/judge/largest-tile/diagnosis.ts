import type { Board } from '../../rules/board.ts';
import { parsePath } from '../../rules/path.ts';
import { symmetriesOf } from '../../rules/symmetry.ts';
import { bySimplicity } from '../boards.ts';
import { type Diagnosis, type Evidence, LEAST_WRONG_ANSWERS } from '../mistakes.ts';
import { isRight } from '../trial.ts';
import { LARGEST_SMALL_SIDE } from './families.ts';
import { EDGE_CASES, MOVE_LIMIT_BOARDS } from './fixed-boards.ts';
import { type Allowance, MODELS, PASS_MODELS, type SearchModel } from './models.ts';
import { type BoardTrial, bestPath } from './statement.ts';

/** How many more boards a suspected mistake must predict. They are drawn from the small ones. */
const CONFIRMING_RUNS = 80;
const LARGEST_CONFIRMING_SIDE = 5;

export async function diagnose(
  { failing, suite, trials, tryCases }: Evidence<Board, number>,
  moves: number,
): Promise<Diagnosis | undefined> {
  const hypotheses = new SearchHypotheses(moves);
  hypotheses.consider(trials);
  if (hypotheses.areRefuted) return undefined;

  // The failing board's symmetries, which tell directions apart; boards that tell move limits apart;
  // the edge cases; and others from all over the suite, since its neighbours are much alike.
  const small = suite.filter((board) => board.length <= LARGEST_CONFIRMING_SIDE);
  const stride = Math.ceil(small.length / CONFIRMING_RUNS) | 1;
  const spaced = small.filter((board, index) => index % stride === 0 || EDGE_CASES.includes(board));
  for await (const trial of tryCases([
    ...symmetriesOf(failing),
    ...MOVE_LIMIT_BOARDS,
    ...spaced.sort(bySimplicity),
  ])) {
    hypotheses.consider([trial]);
    if (hypotheses.areRefuted) return undefined;
  }
  // Rivals may still stand. Only a board on which they disagree is worth a run.
  for (const board of spaced.flatMap(symmetriesOf)) {
    if (hypotheses.disagreeOn(board))
      for await (const trial of tryCases([board])) hypotheses.consider([trial]);
  }
  return hypotheses.diagnosis;
}

/** The cells that the models may move in all, which takes a few seconds. */
const MOST_CELLS_MOVED = 150e6;

/** Small boards cost the least to predict, and wrong answers refute the most. */
function byUse(a: BoardTrial, b: BoardTrial): number {
  const rankOf = (trial: BoardTrial): number =>
    2 * Number(trial.testCase.length > LARGEST_SMALL_SIDE) + Number(isRight(trial));
  return rankOf(a) - rankOf(b) || bySimplicity(a.testCase, b.testCase);
}

/** One mistake in certain directions, and the ways of making it that are not yet refuted. */
interface Hypothesis {
  /** Only the first has been held against the trials. The next takes its place once it fails. */
  models: readonly SearchModel[];
  /** Too costly to predict on some board: it can then stand in the way of a claim, but not make one. */
  isUnchecked: boolean;
}

/** The known mistakes that would have given every answer seen so far. */
class SearchHypotheses {
  readonly #moves: number;
  readonly #allowance: Allowance = { cells: MOST_CELLS_MOVED };
  #hypotheses: Hypothesis[];
  #trials: BoardTrial[] = [];

  constructor(moves: number) {
    this.#moves = moves;
    const byName = new Map<string, SearchModel[]>();
    for (const model of [...MODELS, ...PASS_MODELS]) {
      const name = `${model.mistake} ${model.directions}`;
      byName.set(name, [...(byName.get(name) ?? []), model]);
    }
    this.#hypotheses = [...byName.values()].map((models) => ({ models, isUnchecked: false }));
  }

  get areRefuted(): boolean {
    return this.#hypotheses.length === 0;
  }

  /** A claim needs enough wrong answers, and every hypothesis that is left to be the same mistake. */
  get diagnosis(): Diagnosis | undefined {
    const hypotheses = this.#hypotheses;
    const first = hypotheses.find(({ isUnchecked }) => !isUnchecked)?.models[0];
    if (
      !first ||
      this.#trials.filter((trial) => !isRight(trial)).length < LEAST_WRONG_ANSWERS ||
      hypotheses.some(({ models }) => models[0]!.mistake !== first.mistake)
    )
      return undefined;
    const { mistake, directions } = first;
    return { mistake, ...(hypotheses.length === 1 && directions && { directions }) };
  }

  disagreeOn(board: Board): boolean {
    if (this.#hypotheses.length < 2) return false;
    const answers = this.#hypotheses.map(({ models }) =>
      models[0]!.predict(board, this.#moves, this.#allowance),
    );
    return !answers.includes(undefined) && new Set(answers).size > 1;
  }

  consider(trials: readonly BoardTrial[]): void {
    const added = trials.filter((trial) => !this.#trials.includes(trial)).sort(byUse);
    this.#trials = [...this.#trials, ...added].sort(byUse);
    // No known mistake fails to give a number.
    if (trials.some(({ actual }) => actual === undefined)) this.#hypotheses = [];
    const wrong = added
      .filter((trial) => !isRight(trial))
      .map((trial) => ({ trial, path: parsePath(bestPath(trial.testCase, this.#moves)) }));
    const mayFit = (model: SearchModel): boolean =>
      wrong.every(({ trial, path }) => model.mayErr?.(trial, path) ?? true);

    this.#hypotheses = this.#hypotheses.flatMap(({ models, isUnchecked }) => {
      const left = models.filter(mayFit);
      for (const [index, model] of left.entries()) {
        const isKnown = model === models[0] && this.#trials.length > added.length;
        const fit = this.#fit(model, isKnown ? added : this.#trials);
        if (fit !== false)
          return { models: left.slice(index), isUnchecked: !fit || (isKnown && isUnchecked) };
      }
      return [];
    });
  }

  /** Whether the model gives every answer. Undefined if it gives all that could be worked out. */
  #fit(model: SearchModel, trials: readonly BoardTrial[]): boolean | undefined {
    let isChecked = true;
    for (const { testCase, actual } of trials) {
      const predicted = model.predict(testCase, this.#moves, this.#allowance);
      if ((predicted ?? actual) !== actual) return false;
      isChecked &&= predicted !== undefined;
    }
    return isChecked || undefined;
  }
}
