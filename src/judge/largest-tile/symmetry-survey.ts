/** The experiment of turning and mirroring boards, which changes no right answer. */

import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { symmetriesOf } from '../../rules/symmetry.ts';
import type { Clue, ClueOf } from '../experiments.ts';
import { isRight } from '../trial.ts';
import { LOCKED_BOARDS, TWO_WAY_BOARDS } from './fixed-boards.ts';
import { simulate } from './models.ts';
import { type BoardExperiments, type BoardTrial, isTooHigh, isTooLow } from './statement.ts';

/** On larger boards the runs are slow, and so is working out which moves they need. */
const LARGEST_TURNED_SIDE = 6;
/** So many boards, each in its eight symmetries, must point the same way. */
const LEAST_BOARDS = { direction: 3, pair: 4, axis: 3 };

/** One move may be faulty, or two that were written alike, such as the two that run backward. */
const DIRECTION_SETS: readonly (readonly Direction[])[] = [
  ...DIRECTIONS.map((direction) => [direction]),
  ...(['L', 'R'] as const).flatMap((across) => (['U', 'D'] as const).map((along) => [across, along])),
];

/** The trials of a board's symmetries, in the order of `symmetriesOf`. */
type Orbit = readonly BoardTrial[];

/** What each flip does to a place in an orbit. */
const FLIPS = { horizontal: 1, vertical: 2 } as const;

const isSmall = ({ testCase }: BoardTrial): boolean => testCase.length <= LARGEST_TURNED_SIDE;
const resultOf = ({ actual, verdict }: BoardTrial): number | string => actual ?? verdict;

/** What the answers to turned boards say about the program. */
export class SymmetrySurvey {
  readonly #experiments: BoardExperiments;
  readonly #moves: number;
  readonly #orbits: Orbit[] = [];
  #faultySets = DIRECTION_SETS;

  constructor(experiments: BoardExperiments, moves: number) {
    this.#experiments = experiments;
    this.#moves = moves;
  }

  /** SymmetrySurvey the counterexample, then other boards while they can tell more. It gives up after `patience` alike ones. */
  async survey(patience: number): Promise<void> {
    const experiments = this.#experiments;
    if (!isSmall(experiments.failure)) return;
    this.#ruleOut(experiments.failures);
    for (const board of [experiments.failure.testCase, ...(TWO_WAY_BOARDS[this.#moves] ?? [])]) {
      const orbit = await experiments.tryAll(symmetriesOf(board));
      if (!orbit) return;
      this.#orbits.push(orbit);
      this.#ruleOut(orbit);
      if (this.isAsymmetric ? this.#isSettled : this.#orbits.length >= patience) return;
    }
  }

  get isAsymmetric(): boolean {
    return this.#orbits.some((orbit) => new Set(orbit.map(resultOf)).size > 1);
  }

  /** Where the fault lies, as far as enough boards agree on it. */
  get finding(): Pick<ClueOf<'depends-on-direction'>, 'needed' | 'axis'> | undefined {
    const [directions, rival] = this.#faultySets;
    const pointing = this.#orbits.filter((orbit) => orbit.some(isTooLow) && !orbit.every(isTooLow)).length;
    const least = directions?.length === 1 ? LEAST_BOARDS.direction : LEAST_BOARDS.pair;
    if (directions && rival?.length !== directions.length && pointing >= least)
      return {
        needed: { directions, boards: this.#experiments.trials.filter(isTooLow).filter(isSmall).length },
      };

    // A search that skips paths can be as one-sided, but it never answers too high.
    const [axis, other] = this.#lopsidedAxes;
    const isSure = axis && !other && this.#countChangedBy(axis) >= LEAST_BOARDS.axis;
    return isSure && this.#experiments.trials.some(isTooHigh) ? { axis } : undefined;
  }

  /** The clue, if the program is right in one turn of a board and wrong in another. */
  async toClue(): Promise<Clue | undefined> {
    const { finding } = this;
    const experiments = this.#experiments;
    const isWrong = (trial: BoardTrial): boolean =>
      finding?.needed ? isTooLow(trial) : trial.verdict === experiments.failure.verdict;
    const orbit = this.#orbits.find((trials) => trials.some(isRight) && trials.some(isWrong));
    if (!orbit) return undefined;
    // A program that is wrong where nothing moves may just misread the board, or miss its largest tile.
    if (
      !finding?.needed &&
      !(await experiments.tryAll(LOCKED_BOARDS, ({ verdict }) => verdict !== 'wrong-answer'))
    )
      return undefined;
    const examples = [experiments.cite(orbit.find(isWrong)!), experiments.cite(orbit.find(isRight)!)];
    return { kind: 'depends-on-direction', ...finding, examples };
  }

  get #isSettled(): boolean {
    const { failure, trials } = this.#experiments;
    if (failure.verdict !== 'wrong-answer') return true;
    const { finding } = this;
    if (this.#faultySets.length > 0)
      return trials.some(isTooLow) ? finding?.needed !== undefined : finding !== undefined;
    return finding !== undefined || this.#lopsidedAxes.length === 2 || !trials.some(isTooHigh);
  }

  get #lopsidedAxes(): (keyof typeof FLIPS)[] {
    return (['horizontal', 'vertical'] as const).filter((axis) => this.#countChangedBy(axis) > 0);
  }

  #countChangedBy(axis: keyof typeof FLIPS): number {
    return this.#orbits.filter((orbit) =>
      orbit.some((trial, place) => resultOf(trial) !== resultOf(orbit[place ^ FLIPS[axis]]!)),
    ).length;
  }

  /** The sound moves alone would have found the answer, so one that is too low clears the moves not needed for it. */
  #ruleOut(trials: readonly BoardTrial[]): void {
    for (const { testCase, expected } of trials.filter(isTooLow).filter(isSmall)) {
      this.#faultySets = this.#faultySets.filter((directions) => {
        const order = DIRECTIONS.filter((direction) => !directions.includes(direction));
        return (simulate(testCase, this.#moves, { order }) ?? expected) < expected;
      });
    }
  }
}
