import { InputError } from '../base/errors.ts';
import { checkOptionsObject, checkSeed } from '../base/options.ts';
import type { Clue } from '../judge/experiments.ts';
import { type Judgement, judge as judgeProgram } from '../judge/judge.ts';
import type { Diagnosis } from '../judge/mistakes.ts';
import { DEFAULT_PROBLEM, PROBLEM_NAMES, problemNamed } from '../judge/names.ts';
import type { MoveFailure, Problem, SolutionFunction } from '../judge/problem.ts';
import { PROBLEMS } from '../judge/registry.ts';
import type { Program, Verdict } from '../judge/trial.ts';
import type { JudgeTexts } from '../languages/en/index.ts';
import { judge as english } from '../languages/en/judge.ts';
import type { Board } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { describeDiagnosis, SHOWN_OUTPUT_CHARACTERS } from './explanation.ts';

const DEFAULT_SEED = 1;

export interface JudgeOptions<Name extends string = string> {
  /** The default is 12100. */
  readonly problem?: Name | undefined;
  /** Another seed tries other boards. The default is 1. */
  readonly seed?: number | undefined;
}

/** Judges a function that gives the largest tile. It runs on the calling thread, with no time limit. */
export function judge(
  solution: (board: number[][]) => number | Promise<number>,
  options?: JudgeOptions<'12100' | '12094'>,
): Promise<JudgeReport<number>>;
/** Judges a function that gives the board after one move. */
export function judge(
  solution: (board: number[][], direction: Direction) => Board | Promise<Board>,
  options: JudgeOptions & {
    readonly problem: 'super2048' | '12209' | 'swea6109' | '6109' | 'kattis' | 'codetree';
  },
): Promise<JudgeReport<Board>>;
export async function judge(solution: unknown, options: JudgeOptions = {}): Promise<JudgeReport> {
  if (typeof solution !== 'function')
    throw new InputError('the solution must be a function; the command "tilefold judge" takes a file');
  checkOptionsObject(options, "{ problem: '12094' }");
  const { problem: name = DEFAULT_PROBLEM, seed = DEFAULT_SEED } = options;
  const makeProblem = PROBLEMS.get(problemNamed(String(name)) ?? '');
  if (!makeProblem) throw new InputError(`problem must be one of ${PROBLEM_NAMES.join(', ')}`);
  checkSeed(seed);
  const problem = makeProblem();
  const program = functionProgram(problem, solution as SolutionFunction);
  return reportOf(await judgeProgram(program, problem, problem.suite(seed)), problem, english);
}

/** A function as a program. It runs on the calling thread, so it has no limit of time or memory. */
function functionProgram<C, A>(problem: Problem<C, A>, solution: SolutionFunction): Program {
  return {
    concurrency: 1,
    serialise: async () => {},
    async run(input) {
      const testCase = problem.readInput(input);
      // Experiments also try no input, and that of other problems. The function cannot be given those.
      if (problem.writeInput(testCase) !== input)
        return { ended: 'crashing', how: 'unreadable input', stderr: '' };
      try {
        return { ended: 'normally', stdout: await problem.printWith(solution, testCase) };
      } catch (error) {
        const stack = error instanceof Error ? error.stack : undefined;
        return { ended: 'crashing', how: String(error), stderr: stack ?? '' };
      }
    },
  };
}

export interface Counterexample<Answer> extends Partial<Omit<MoveFailure, 'expected' | 'actual'>> {
  readonly board: Board;
  readonly expected: Answer;
  /** Null if there was no answer. */
  readonly actual: Answer | null;
  /** The moves that give the right answer. */
  readonly path: string;
}

/** A judgement as plain data, which the library returns and the command prints as JSON. */
export type JudgeReport<Answer = unknown> =
  | { readonly verdict: 'accepted'; readonly counterexample?: undefined }
  | {
      readonly verdict: Exclude<Verdict, 'accepted'>;
      readonly counterexample: Counterexample<Answer>;
      readonly diagnosis: (Diagnosis & { readonly message: string }) | null;
      /** Facts that experiments showed, each with the inputs that repeat it. */
      readonly clues: readonly { readonly kind: Clue['kind']; readonly message: string }[];
      /** Only if one input gave different results. It says which. */
      readonly flaky?: string;
      /** After a runtime error: how it ended, and its last words. For a function, the exception and its stack. */
      readonly ended?: string;
      readonly stderr?: string;
      /** After bad output: the start of it. */
      readonly stdout?: string;
    };

export function reportOf(judgement: Judgement, problem: Problem, text: JudgeTexts): JudgeReport {
  if (!judgement.failure || judgement.failure.verdict === 'accepted') return { verdict: 'accepted' };
  const { diagnosis, clues, flaky } = judgement;
  const { testCase, expected, actual = null, verdict, run } = judgement.failure;
  const { board, path, oneMove } = problem.illustrate(testCase, run);
  return {
    verdict,
    counterexample: { board, expected, actual, path, ...oneMove },
    diagnosis: diagnosis ? { ...diagnosis, message: describeDiagnosis(diagnosis, text) } : null,
    clues: clues.map((clue) => ({ kind: clue.kind, message: text.clues.describe(clue) })),
    ...(flaky && { flaky: text.clues.flaky(flaky) }),
    ...(run.ended === 'crashing' && { ended: run.how, stderr: run.stderr }),
    ...(verdict === 'bad-output' &&
      'stdout' in run && { stdout: run.stdout.slice(0, SHOWN_OUTPUT_CHARACTERS) }),
  };
}
