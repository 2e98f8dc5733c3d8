/**
 * The clues that a program for any problem may give: about its input, its output, and the problem it solves.
 */

import type { Clue, Example, Experiments } from './experiments.ts';
import type { Diagnosis } from './mistakes.ts';
import type { Problem } from './problem.ts';
import { PROBLEMS } from './registry.ts';
import { type Checker, isRight, type Run, type Trial } from './trial.ts';

/**
 * A fault of input or output explains whatever else could be observed, so its clue stands alone. Without one, the
 * problem makes its own experiments.
 */
export async function findClues<C, A>(
  problem: Problem<C, A>,
  experiments: Experiments<C, A>,
  diagnosis: Diagnosis | undefined,
): Promise<Clue[]> {
  const probes = pickProbes(problem, experiments.suite);
  // This comes first, since such a program may hang on a probe as it is, which ends the experiments.
  const ofCaseCount = await findCaseCount(problem, experiments, probes);
  if (ofCaseCount) return [ofCaseCount];
  const ofInputOrOutput =
    (await findIgnoredInput(experiments, probes)) ?? (await findExtraOutput(experiments, probes));
  // To this problem, a program for another may seem to have such a fault.
  const clue = (await findOtherProblem(problem, experiments, probes)) ?? ofInputOrOutput;
  return clue ? [clue] : ((await problem.findClues?.(experiments, diagnosis)) ?? []);
}

const PROBES = 5;

/** The whole numbers in a text, as they are written. */
function numbersIn(text: string): string[] {
  return text.match(/-?\d+/g) ?? [];
}

/** A few simple cases whose answers all differ, and cannot be copied from the input. */
function pickProbes<C, A>(problem: Problem<C, A>, suite: readonly C[]): C[] {
  const byOutput = new Map<string, C>();
  for (const testCase of suite) {
    const output = problem.writeOutput(problem.answer(testCase));
    const given = new Set(numbersIn(problem.writeInput(testCase)));
    if (!byOutput.has(output) && numbersIn(output).some((number) => !given.has(number)))
      byOutput.set(output, testCase);
    if (byOutput.size === PROBES) break;
  }
  return [...byOutput.values()];
}

/** How far into the suite two more cases are taken, so that a fault on small ones alone does not count. */
const LATER_SHARES = [0.5, 0.9];
/** Addresses and process numbers, which change from one crash to the next. */
const PASSING_NUMBERS = /0x[\da-f]+|\d{3,}/gi;

/** All that shows of a run. Undefined if it was stopped, and so might have gone on in any way. */
function traceOf(run: Run): string | undefined {
  if (run.ended === 'normally') return `stdout ${run.stdout}`;
  return run.ended === 'crashing' ? `${run.how} ${run.stderr.replace(PASSING_NUMBERS, '')}` : undefined;
}

async function findIgnoredInput<C, A>(
  experiments: Experiments<C, A>,
  probes: readonly C[],
): Promise<Clue | undefined> {
  const { failure, suite, checker } = experiments;
  const trace = traceOf(failure.run);
  const isSame = ({ run }: Pick<Trial, 'run'>): boolean => traceOf(run) === trace;
  if (trace === undefined || !experiments.trials.every(isSame)) return undefined;

  const later = LATER_SHARES.map((share) => suite[Math.floor(share * suite.length)]!);
  const trials = await experiments.tryAll([...probes, ...later], isSame);
  const other = trials?.find(({ expected }) => !checker.isSameAnswer(expected, failure.expected));
  if (!other) return undefined;

  const withoutInput = isSame({ run: await experiments.runWithoutInput() });
  const { run } = failure;
  // It got as far as reading, so its own error says more than this clue would.
  if (run.ended === 'crashing' && !withoutInput) return undefined;
  return {
    kind: 'ignores-input',
    behaviour: run.ended !== 'normally' ? 'crash' : run.stdout.trim() ? 'output' : 'silence',
    inputs: experiments.trials.length,
    withoutInput,
    examples: [experiments.cite(other)],
  };
}

/** A program with debug prints may have a mistake too, so a few of its outputs need not hold the answer. */
const LEAST_SHARE = 0.75;

const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
const withoutSpaces = (text: string): string => text.replace(/\s/g, '');

/**
 * The places at which an output holds the right one, with more besides: after or before so many other numbers,
 * or on lines of its own.
 */
function placesOf(right: string, output: string): string[] {
  if (withoutSpaces(output).length <= withoutSpaces(right).length) return [];
  const [wanted, numbers] = [numbersIn(right), numbersIn(output)];
  const places = numbers.flatMap((_, start) =>
    wanted.every((number, index) => numbers[start + index] === number)
      ? [`after ${start}`, `before ${numbers.length - start - wanted.length}`]
      : [],
  );
  const missing = linesOf(right.trim());
  for (const line of linesOf(output)) if (line === missing[0]) missing.shift();
  return missing.length === 0 ? [...places, 'own lines'] : places;
}

/** Any printed board may hold the right number by chance, so it has to be in the same place on other inputs. */
async function findExtraOutput<C, A>(
  experiments: Experiments<C, A>,
  probes: readonly C[],
): Promise<Clue | undefined> {
  const placesIn = ({ run, expected }: Trial<C, A>): string[] =>
    run.ended === 'normally' ? placesOf(experiments.checker.writeOutput(expected), run.stdout) : [];
  if (experiments.failure.verdict !== 'bad-output' || !(await experiments.tryAll(probes))) return undefined;

  const malformed = experiments.trials
    .filter(({ verdict, run }) => verdict === 'bad-output' && run.ended === 'normally')
    .map((trial) => ({ trial, places: new Set(placesIn(trial)) }));
  const triedProbes = experiments.trials.filter(({ testCase }) => probes.includes(testCase));
  // If no probe was answered, the number that was found may just be a tile of the input.
  if (triedProbes.every(({ run }) => run.ended !== 'normally')) return undefined;
  const holding = [...new Set(malformed.flatMap(({ places }) => [...places]))]
    .map((place) => malformed.filter(({ places }) => places.has(place)))
    .reduce((most, some) => (some.length > most.length ? some : most), []);
  if (holding.length === 0 || holding.length < LEAST_SHARE * malformed.length) return undefined;
  return { kind: 'extra-output', inputs: holding.length, examples: [experiments.cite(holding[0]!.trial)] };
}

/** What stands before the answer to the first of several cases: "#1", "Case #1:" and the like. */
const FIRST_CASE_LABEL = /^\s*(?:(?:test\s*)?(?:case)?\s*#\s*1|(?:test|case|test\s*case)\s*1)[:.]?\s/i;
/** The program may have a mistake besides. */
const MOST_MISSED_PROBES = 2;

/** On SWEA and in many company tests, an input starts with the number of its cases. */
async function findCaseCount<C, A>(
  problem: Problem<C, A>,
  experiments: Experiments<C, A>,
  probes: readonly C[],
): Promise<Clue | undefined> {
  if (problem.hasCaseCount || isMostlyRight(experiments.trials)) return undefined;
  const counted: Checker<C, A> = {
    ...problem,
    writeInput: (testCase) => `1\n${problem.writeInput(testCase)}`,
    readOutput: (stdout, testCase) => problem.readOutput(stdout.replace(FIRST_CASE_LABEL, ''), testCase),
  };
  const solved: C[] = [];
  for (const [index, probe] of probes.entries()) {
    if (await experiments.solves(counted, [probe])) solved.push(probe);
    else if (index - solved.length === MOST_MISSED_PROBES) return undefined;
  }
  // A program that skips the first line may be as right without the count.
  let needingCount = 0;
  for (const probe of solved) if (!(await experiments.solves(problem, [probe]))) needingCount++;
  if (needingCount <= MOST_MISSED_PROBES) return undefined;
  return { kind: 'expects-case-count', inputs: solved.length, examples: [rightExample(counted, solved[0]!)] };
}

function isMostlyRight(trials: readonly Trial[]): boolean {
  return 2 * trials.filter(isRight).length > trials.length;
}

function rightExample<C, A>(checker: Checker<C, A>, testCase: C): Example {
  const expected = checker.writeOutput(checker.answer(testCase)).trimEnd();
  return { input: checker.writeInput(testCase).trimEnd(), verdict: 'accepted', expected, actual: expected };
}

/** A program that is right only by chance may be a right one for a problem with another input or output. */
async function findOtherProblem<C, A>(
  judged: Problem<C, A>,
  experiments: Experiments<C, A>,
  probes: readonly C[],
): Promise<Clue | undefined> {
  const trials = await experiments.tryAll(probes);
  if (!trials || isMostlyRight(trials)) return undefined;
  const ownFormat = JSON.stringify(rightExample(judged, judged.trivialCase));

  for (const [name, make] of PROBLEMS) {
    const problem = make();
    const example = rightExample(problem, problem.trivialCase);
    if (JSON.stringify(example) === ownFormat) continue;
    if (!(await experiments.solves(problem, [problem.trivialCase]))) continue;
    const cases = problem.distinguishingCases ?? pickProbes(problem, problem.suite(1));
    if (!(await experiments.solves(problem, cases))) continue;
    return {
      kind: 'other-problem',
      problem: name,
      inputs: new Set([problem.trivialCase, ...cases].map(problem.writeInput)).size,
      examples: [example],
    };
  }
  return undefined;
}
