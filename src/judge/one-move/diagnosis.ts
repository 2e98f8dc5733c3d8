/** Why a program gets one move wrong: a known mistake, or else clues. */
import { type Board, cellsOf, sameBoard, toRows } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { symmetriesOf } from '../../rules/symmetry.ts';
import { type Clue, type Experiments, findValueDependence, halve } from '../experiments.ts';
import {
  type Diagnosis,
  type Evidence,
  type KnownMistake,
  LEAST_WRONG_ANSWERS,
  PASS_RULES,
  slideByRule,
  WRONG_RULES,
} from '../mistakes.ts';
import { isRight, type Trial } from '../trial.ts';
import { answerOf, type MoveQueries, type MoveQuery } from './statement.ts';

type MoveTrial = Trial<MoveQueries, readonly Board[]>;

/** What a program may do when it is asked for one direction. With no mistake, it is right. */
interface MoveModel {
  readonly mistake?: KnownMistake;
  predict(query: MoveQuery): Board;
}

const MODELS: readonly MoveModel[] = [
  { predict: answerOf },
  ...[...WRONG_RULES, ...PASS_RULES.map(({ rule }) => ['too-few-passes', rule] as const)].map(
    ([mistake, rule]): MoveModel => ({
      mistake,
      predict: ({ board, direction }) =>
        toRows(slideByRule(cellsOf(board), board.length, direction, rule), board.length),
    }),
  ),
  { mistake: 'direction-never-tried', predict: ({ board }) => board },
  ...DIRECTIONS.map(
    (direction): MoveModel => ({
      mistake: 'directions-confused',
      predict: ({ board }) => answerOf({ board, direction }),
    }),
  ),
];

export async function diagnose(
  evidence: Evidence<MoveQueries, readonly Board[]>,
): Promise<Diagnosis | undefined> {
  const { failing, suite, trials, tryCases } = evidence;
  if (failing.length > 1) {
    const alone = trials.filter(({ testCase }) => testCase.length === 1);
    for await (const trial of tryCases(failing.map((query) => [query]))) alone.push(trial);
    return alone.every(({ verdict }) => verdict === 'accepted')
      ? { mistake: 'earlier-case-leaks' }
      : undefined;
  }

  const hypotheses = new MoveHypotheses();
  if (!trials.every((trial) => hypotheses.explain(trial))) return undefined;
  for await (const trial of tryCases(suite)) if (!hypotheses.explain(trial)) return undefined;
  return hypotheses.diagnosis;
}

/** For each direction, the models that would have given every answer seen so far. */
class MoveHypotheses {
  readonly #models: Record<Direction, readonly MoveModel[]> = { L: MODELS, R: MODELS, U: MODELS, D: MODELS };
  readonly #wrongAnswers = new Set<MoveQuery>();

  /** A claim needs enough wrong answers, and one mistake in all the directions that are wrong. */
  get diagnosis(): Diagnosis | undefined {
    const directions = DIRECTIONS.filter((direction) =>
      this.#models[direction].every(({ mistake }) => mistake),
    );
    const [mistake, ...others] = new Set(
      directions.flatMap((direction) => this.#models[direction].map((model) => model.mistake)),
    );
    if (!mistake || others.length > 0 || this.#wrongAnswers.size < LEAST_WRONG_ANSWERS) return undefined;
    return { mistake, ...(directions.length < DIRECTIONS.length && { directions }) };
  }

  /** Takes a trial in, and tells whether every direction still has a model. */
  explain({ testCase, expected, actual }: MoveTrial): boolean {
    if (!actual) return false;
    return testCase.every((query, index) => {
      const { direction } = query;
      const board = actual[index]!;
      if (!sameBoard(board, expected[index]!)) this.#wrongAnswers.add(query);
      this.#models[direction] = this.#models[direction].filter(({ predict }) =>
        sameBoard(predict(query), board),
      );
      return this.#models[direction].length > 0;
    });
  }
}

type MoveExperiments = Experiments<MoveQueries, readonly Board[]>;

/** What each direction becomes in a board's symmetries, in the order of `symmetriesOf`. */
const TURNED: Readonly<Record<Direction, string>> = {
  L: 'LRLRUUDD',
  R: 'RLRLDDUU',
  U: 'UUDDLRLR',
  D: 'DDUURLRL',
};

function halveAll(queries: MoveQueries): MoveQueries | undefined {
  const halved = queries.flatMap(({ board, direction }) => {
    const half = halve(board);
    return half ? [{ board: half, direction }] : [];
  });
  return halved.length === queries.length ? halved : undefined;
}

/** Asks the same query in every direction, with the board turned to match. */
async function findFailingDirections(experiments: MoveExperiments): Promise<Clue | undefined> {
  const { board, direction } = experiments.failure.testCase[0]!;
  const turned = await experiments.tryAll(
    symmetriesOf(board).map((image, place) => [
      { board: image, direction: TURNED[direction][place] as Direction },
    ]),
  );
  if (!turned) return undefined;
  // Earlier trials count too, so that no direction is cleared that has failed elsewhere.
  const wrong = experiments.trials.filter((trial) => !isRight(trial) && trial.testCase.length === 1);
  const failing = DIRECTIONS.filter((way) => wrong.some(({ testCase }) => testCase[0]!.direction === way));
  const right = turned.find(({ testCase }) => !failing.includes(testCase[0]!.direction));
  return (
    right && {
      kind: 'depends-on-direction',
      failing,
      examples: [experiments.cite(experiments.failure), experiments.cite(right)],
    }
  );
}

export async function findMoveClues(experiments: MoveExperiments): Promise<Clue[]> {
  // It takes several boards to fail, so the fault lies between them and not in a move.
  if (experiments.failure.testCase.length > 1) return [];
  const clues = [await findValueDependence(experiments, halveAll), await findFailingDirections(experiments)];
  return clues.filter((clue) => clue !== undefined);
}
