import { findClues } from './clues.ts';
import { type Clue, type Example, Experiments } from './experiments.ts';
import type { Diagnosis } from './mistakes.ts';
import type { Problem } from './problem.ts';
import { assess, isOverLimit, isSameResult, type Program, type Trial, Trials } from './trial.ts';

const MOST_SHRINKING_RUNS = 400;
/** About the most that the experiments for clues take. It only scales their progress. */
const EXPERIMENT_RUNS = 100;

export type Stage = 'judging' | 'shrinking' | 'diagnosing' | 'experimenting';

export type StageListener = (stage: Stage, done: number, total: number) => void;

export type Judgement<C = unknown, A = unknown> =
  | { readonly failure?: undefined; readonly cases: number }
  | {
      readonly failure: Trial<C, A>;
      /** How many cases were tried before the experiments for clues. */
      readonly cases: number;
      readonly diagnosis: Diagnosis | undefined;
      readonly clues: readonly Clue[];
      /** A run that went otherwise when it was repeated. There is then no diagnosis and no clue. */
      readonly flaky?: Example;
    };

/** Runs the suite until the program fails, then shrinks that failure and looks for its cause. */
export async function judge<C, A>(
  program: Program,
  problem: Problem<C, A>,
  suite: readonly C[],
  onStage: StageListener = () => {},
): Promise<Judgement<C, A>> {
  const judgement = await judgeOnce(program, problem, suite, onStage);
  const { failure } = judgement;
  if (!failure || isOverLimit(failure.verdict) || program.concurrency === 1) return judgement;

  // Runs that share a file spoil each other, so a failure stands only if it also happens alone.
  await program.serialise();
  const alone = assess(problem, failure.testCase, await program.run(problem.writeInput(failure.testCase)));
  const stands = !judgement.flaky && isSameResult(problem, alone, failure);
  return stands ? judgement : judgeOnce(program, problem, suite, onStage);
}

async function judgeOnce<C, A>(
  program: Program,
  problem: Problem<C, A>,
  suite: readonly C[],
  onStage: StageListener,
): Promise<Judgement<C, A>> {
  const trials = new Trials(program, problem);

  async function* tryCases(cases: readonly C[]): AsyncGenerator<Trial<C, A>> {
    let done = 0;
    for await (const trial of trials.of(cases)) {
      onStage('diagnosing', ++done, cases.length);
      yield trial;
    }
  }

  for await (const trial of trials.of(suite)) {
    onStage('judging', trials.seen.size, suite.length);
    if (trial.verdict === 'accepted') continue;
    if (isOverLimit(trial.verdict))
      return { failure: trial, cases: trials.seen.size, diagnosis: undefined, clues: [] };
    const failure = await shrink(problem, trials, trial, onStage);
    const diagnosis =
      failure.verdict === 'wrong-answer'
        ? await problem.diagnose?.({ failing: failure.testCase, suite, trials: [...trials.seen], tryCases })
        : undefined;
    const cases = trials.seen.size;
    let runs = 0;
    const experiments = new Experiments(program, trials, { checker: problem, suite, failure }, () =>
      onStage('experimenting', Math.min(++runs, EXPERIMENT_RUNS), EXPERIMENT_RUNS),
    );
    return { failure, cases, ...(await experiment(problem, experiments, diagnosis)) };
  }
  return { cases: suite.length };
}

/** Looks for clues, and keeps what was found only if it can be repeated. */
async function experiment<C, A>(
  problem: Problem<C, A>,
  experiments: Experiments<C, A>,
  diagnosis: Diagnosis | undefined,
): Promise<{ diagnosis: Diagnosis | undefined; clues: Clue[]; flaky?: Example }> {
  const clues = await findClues(problem, experiments, diagnosis);
  // Such a program reads past the end of its input, so its failures need not repeat and show no mistake.
  if (clues[0]?.kind === 'expects-case-count') return { diagnosis: undefined, clues };
  const change = await experiments.repeatCited();
  if (!change) return { diagnosis, clues };
  // A busy machine can make a run late, which says nothing about the program.
  if (isOverLimit(change.again.verdict)) return { diagnosis, clues: [] };
  return { diagnosis: undefined, clues: [], flaky: experiments.cite(change.original) };
}

/** Takes the first simpler case that fails in the same way, again and again until none does. */
async function shrink<C, A>(
  problem: Problem<C, A>,
  trials: Trials<C, A>,
  failure: Trial<C, A>,
  onStage: StageListener,
): Promise<Trial<C, A>> {
  let [seen, runs] = [trials.seen.size, 0];
  let simplest = failure;
  for (let previous: Trial<C, A> | undefined; simplest !== previous; ) {
    previous = simplest;
    for await (const trial of trials.of(problem.shrink(previous.testCase))) {
      if (trials.seen.size > seen) runs += problem.weigh?.(trial.testCase) ?? 1;
      seen = trials.seen.size;
      onStage('shrinking', Math.min(Math.floor(runs), MOST_SHRINKING_RUNS), MOST_SHRINKING_RUNS);
      if (trial.verdict === failure.verdict) simplest = trial;
      if (runs >= MOST_SHRINKING_RUNS || isOverLimit(trial.verdict)) return simplest;
      if (simplest !== previous) break;
    }
  }
  return simplest;
}
