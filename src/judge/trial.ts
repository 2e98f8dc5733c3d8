/** How one run of a program ended. */
export type Run =
  | { readonly ended: 'normally'; readonly stdout: string }
  | { readonly ended: 'flooding'; readonly stdout: string }
  | { readonly ended: 'crashing'; readonly how: string; readonly stderr: string }
  | { readonly ended: 'late' }
  | { readonly ended: 'out-of-memory' };

/** The program under judgement: text in, and how the run ended out. */
export interface Program {
  /** How many runs may be under way at once. */
  readonly concurrency: number;
  run(input: string): Promise<Run>;
  /** Waits for the runs under way, and makes the concurrency 1. */
  serialise(): Promise<void>;
}

export type Verdict =
  'accepted' | 'wrong-answer' | 'time-limit' | 'memory-limit' | 'runtime-error' | 'bad-output';

/** Whether the run was stopped at a limit. Such runs are costly, and a smaller case would not show the fault. */
export function isOverLimit(verdict: Verdict): boolean {
  return verdict === 'time-limit' || verdict === 'memory-limit';
}

/** How to put a problem's cases, `C`, to a program, and to check its answers, `A`. */
export interface Checker<C, A> {
  /** The whole of a program's input. Cases with the same input count as one. */
  writeInput(testCase: C): string;
  answer(testCase: C): A;
  /** The whole output of a right program. */
  writeOutput(answer: A): string;
  /** Undefined if the output does not have the form of an answer. */
  readOutput(stdout: string, testCase: C): A | undefined;
  isSameAnswer(a: A, b: A): boolean;
}

/** One case, and what the program made of it. */
export interface Trial<C = unknown, A = unknown> {
  readonly testCase: C;
  readonly run: Run;
  readonly verdict: Verdict;
  readonly expected: A;
  /** Undefined if the program gave no answer. */
  readonly actual: A | undefined;
}

const VERDICT_WITHOUT_ANSWER: Readonly<Record<Run['ended'], Verdict>> = {
  late: 'time-limit',
  'out-of-memory': 'memory-limit',
  crashing: 'runtime-error',
  flooding: 'bad-output',
  normally: 'bad-output',
};

export function assess<C, A>(checker: Checker<C, A>, testCase: C, run: Run): Trial<C, A> {
  const expected = checker.answer(testCase);
  const actual = run.ended === 'normally' ? checker.readOutput(run.stdout, testCase) : undefined;
  const trial = { testCase, run, expected, actual };
  if (actual === undefined) return { ...trial, verdict: VERDICT_WITHOUT_ANSWER[run.ended] };
  return { ...trial, verdict: checker.isSameAnswer(actual, expected) ? 'accepted' : 'wrong-answer' };
}

export function isRight({ verdict }: Trial): boolean {
  return verdict === 'accepted';
}

/** Whether two trials of one case have the same verdict and answer. */
export function isSameResult<C, A>(checker: Checker<C, A>, a: Trial<C, A>, b: Trial<C, A>): boolean {
  if (a.verdict !== b.verdict) return false;
  return a.actual === undefined || b.actual === undefined || checker.isSameAnswer(a.actual, b.actual);
}

/** Runs a program on cases, never twice on the same input, and remembers every trial. */
export class Trials<C, A> {
  readonly #program: Program;
  readonly #checker: Checker<C, A>;
  readonly #byInput = new Map<string, Promise<Trial<C, A>>>();
  /** The trials that were looked at, in that order. Runs that were only started ahead are not among them. */
  readonly seen = new Set<Trial<C, A>>();

  constructor(program: Program, checker: Checker<C, A>) {
    this.#program = program;
    this.#checker = checker;
  }

  /** The trials of the cases in order. Later cases run ahead, which changes no result. */
  async *of(cases: Iterable<C>): AsyncGenerator<Trial<C, A>> {
    const ahead: Promise<Trial<C, A>>[] = [];
    const next = async (): Promise<Trial<C, A>> => {
      const trial = await ahead.shift()!;
      this.seen.add(trial);
      return trial;
    };
    for (const testCase of cases) {
      ahead.push(this.#start(testCase));
      if (ahead.length >= this.#program.concurrency) yield await next();
    }
    while (ahead.length > 0) yield await next();
  }

  #start(testCase: C): Promise<Trial<C, A>> {
    const input = this.#checker.writeInput(testCase);
    const trial =
      this.#byInput.get(input) ??
      this.#program.run(input).then((run) => assess(this.#checker, testCase, run));
    // A run that was started ahead may fail without anyone waiting for it.
    trial.catch(() => {});
    this.#byInput.set(input, trial);
    return trial;
  }
}
