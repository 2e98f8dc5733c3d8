import { type Board, cellsOf } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import {
  type Checker,
  isOverLimit,
  isRight,
  isSameResult,
  type Program,
  type Run,
  type Trial,
  Trials,
  type Verdict,
} from './trial.ts';

/** A run that the user can repeat. */
export interface Example {
  /** Undefined for the counterexample, which the report already shows. */
  readonly input: string | undefined;
  readonly verdict: Verdict;
  readonly expected: string;
  /** Undefined if the program gave no answer. */
  readonly actual: string | undefined;
}

/** A fact that was observed of a failing program, with the runs that show it. Every language words each kind. */
export type Clue = { readonly examples: readonly Example[] } & (
  | {
      readonly kind: 'ignores-input';
      readonly behaviour: 'output' | 'silence' | 'crash';
      readonly inputs: number;
      /** Whether it does the same on an empty input. */
      readonly withoutInput: boolean;
    }
  | { readonly kind: 'extra-output'; readonly inputs: number }
  | { readonly kind: 'expects-case-count'; readonly inputs: number }
  | {
      readonly kind: 'impossible-tile';
      readonly reason: 'above-sum' | 'below-largest' | 'no-power-of-two';
      readonly printed: number;
      readonly sum: number;
      readonly largest: number;
    }
  | {
      readonly kind: 'depends-on-direction';
      /** The one move, or one of two, that is needed on every small board whose answer was too low. */
      readonly needed?: { readonly directions: readonly Direction[]; readonly boards: number };
      /** Where one move is asked for: the only directions in which the turned case failed. */
      readonly failing?: readonly Direction[];
      /** The only axis along which a flip of the board changed the answer. */
      readonly axis?: 'horizontal' | 'vertical';
    }
  | { readonly kind: 'depends-on-values' }
  | {
      readonly kind: 'misses-paths';
      /** The best path, cut at the first point from which the program is right. */
      readonly made: string;
      readonly rest: string;
    }
  | {
      readonly kind: 'other-problem';
      /** Its name for `--problem`. */
      readonly problem: string;
      readonly inputs: number;
      /** Where the two problems differ in nothing but their move limits. */
      readonly moves?: { readonly judged: number; readonly other: number };
    }
);

export type ClueOf<Kind extends Clue['kind']> = Extract<Clue, { kind: Kind }>;

/** How often each case is run again. */
const LEAST_ROUNDS = 3;
/** Clues need so many repeats in all, which a program that tosses a coin gets through once in 1,024 times. */
const LEAST_REPEATS = 10;

/** Experiments on a program that has failed. They end for good once a run goes over a limit, as such runs are slow. */
export class Experiments<C, A> {
  readonly checker: Checker<C, A>;
  readonly suite: readonly C[];
  /** The trial of the counterexample. */
  readonly failure: Trial<C, A>;
  readonly #program: Program;
  readonly #trials: Trials<C, A>;
  readonly #onRun: () => void;
  readonly #cited = new Set<Trial<C, A>>();
  #isClosed = false;

  constructor(
    program: Program,
    trials: Trials<C, A>,
    subject: Pick<Experiments<C, A>, 'checker' | 'suite' | 'failure'>,
    onRun: () => void,
  ) {
    this.#program = program;
    this.#trials = trials;
    this.#onRun = onRun;
    this.checker = subject.checker;
    this.suite = subject.suite;
    this.failure = subject.failure;
  }

  /** Every trial so far that ended by itself, the counterexample's first. */
  get trials(): Trial<C, A>[] {
    return [...new Set([this.failure, ...this.#trials.seen])].filter(({ verdict }) => !isOverLimit(verdict));
  }

  /** The trials that failed as the counterexample did: itself, then those with the shortest input. */
  get failures(): Trial<C, A>[] {
    const lengthOf = ({ testCase }: Trial<C, A>): number => this.checker.writeInput(testCase).length;
    const others = this.trials.slice(1).filter(({ verdict }) => verdict === this.failure.verdict);
    return [this.failure, ...others.sort((a, b) => lengthOf(a) - lengthOf(b))];
  }

  /** The trials of the cases, or undefined if one of them is not as it `should` be or cannot be had. */
  tryAll(cases: readonly C[], should?: (trial: Trial<C, A>) => boolean): Promise<Trial<C, A>[] | undefined> {
    return this.#collect(this.#trials, cases, should);
  }

  /** Whether the program is right on these cases of another problem. */
  async solves<D, B>(checker: Checker<D, B>, cases: readonly D[]): Promise<boolean> {
    return (await this.#collect(new Trials(this.#program, checker), cases, isRight)) !== undefined;
  }

  runWithoutInput(): Promise<Run> {
    return this.#program.run('');
  }

  /** A trial as a clue shows it. It will have to repeat. */
  cite(trial: Trial<C, A>): Example {
    const { checker } = this;
    const { testCase, verdict, expected, actual } = trial;
    this.#cited.add(trial);
    return {
      input: trial === this.failure ? undefined : checker.writeInput(testCase).trimEnd(),
      verdict,
      expected: checker.writeOutput(expected).trimEnd(),
      actual: actual === undefined ? undefined : checker.writeOutput(actual).trimEnd(),
    };
  }

  /** Runs the counterexample and every cited case afresh, several times. Returns the first change. */
  async repeatCited(): Promise<{ original: Trial<C, A>; again: Trial<C, A> } | undefined> {
    const originals = [...new Set([this.failure, ...this.#cited])];
    const cases = originals.map(({ testCase }) => testCase);
    const rounds = Math.max(LEAST_ROUNDS, this.#cited.size > 0 ? LEAST_REPEATS / cases.length : 0);
    for (let round = 0; round < rounds; round++) {
      let index = 0;
      for await (const again of new Trials(this.#program, this.checker).of(cases)) {
        this.#onRun();
        const original = originals[index++]!;
        if (!isSameResult(this.checker, original, again)) return { original, again };
      }
    }
    return undefined;
  }

  async #collect<D, B>(
    trials: Trials<D, B>,
    cases: readonly D[],
    should: (trial: Trial<D, B>) => boolean = () => true,
  ): Promise<Trial<D, B>[] | undefined> {
    if (this.#isClosed) return undefined;
    const collected: Trial<D, B>[] = [];
    for await (const trial of trials.of(cases)) {
      this.#onRun();
      this.#isClosed = isOverLimit(trial.verdict);
      if (this.#isClosed || !should(trial)) return undefined;
      collected.push(trial);
    }
    return collected;
  }
}

const MOST_HALVED_CASES = 3;

/** The board with every tile halved. Undefined if a tile would fall below 2. */
export function halve(board: Board): Board | undefined {
  return cellsOf(board).includes(2) ? undefined : board.map((row) => row.map((tile) => tile / 2));
}

/** The rules only ask which tiles are equal, so halving them all changes nothing for a right program. */
export async function findValueDependence<C, A>(
  experiments: Experiments<C, A>,
  halveCase: (testCase: C) => C | undefined,
): Promise<Clue | undefined> {
  const halvable = experiments.failures.filter(({ testCase }) => halveCase(testCase));
  for (const failure of halvable.slice(0, MOST_HALVED_CASES)) {
    const half = halveCase(failure.testCase)!;
    const quarter = halveCase(half);
    const smaller = await experiments.tryAll(quarter ? [half, quarter] : [half], isRight);
    const { actual } = failure;
    // A program that prints a fixed answer here is right by chance on the one scale that has that answer.
    if (
      smaller?.some(
        ({ expected }) => actual === undefined || !experiments.checker.isSameAnswer(expected, actual),
      )
    )
      return {
        kind: 'depends-on-values',
        examples: [experiments.cite(failure), experiments.cite(smaller[0]!)],
      };
  }
  return undefined;
}
