import type { Judgement } from '../../judge/judge.ts';
import type { Illustration } from '../../judge/problem.ts';
import type { JudgeTexts } from '../../languages/en/index.ts';
import {
  type Explanation,
  exhibitOf,
  explainFailure,
  firstErrors,
  type Listing,
} from '../../library/explanation.ts';
import { reportOf } from '../../library/judge.ts';
import { parsePath } from '../../rules/path.ts';
import { makeSolverCode } from '../../solver/link.ts';
import { drawPath } from '../draw.ts';
import { canServe, servedLink } from '../served-link.ts';
import type { Judging, JudgingResult } from './judging.ts';

/** Ten drawings of a larger board would bury the verdict. The link shows them. */
const LARGEST_DRAWN_SIDE = 10;

interface ReportContext extends Pick<Judging, 'problem' | 'limits' | 'text'> {
  /** Whether --thorough would have run more cases. */
  readonly isQuick: boolean;
}

function linkTo(illustration: Illustration): string {
  return servedLink(`solver/${makeSolverCode({ ...illustration, position: 0 })}`);
}

function habitClues({ habits = [] }: JudgingResult, text: JudgeTexts): { kind: string; message: string }[] {
  return habits.map(({ kind, name }) => ({ kind, message: text.habits[kind](name) }));
}

/** The habits that compile end in a crash, and say more of it than experiments can. */
function withoutGuesses(judgement: Judgement, habits: readonly unknown[]): Judgement {
  if (habits.length === 0 || !judgement.failure || judgement.failure.verdict !== 'runtime-error')
    return judgement;
  return { ...judgement, clues: [] };
}

export function reportAsJson(result: JudgingResult, { problem, text }: ReportContext): object {
  const habits = habitClues(result, text);
  if ('compileError' in result)
    return { verdict: 'compile-error', stderr: result.compileError, clues: habits };
  const { judgement, usage } = result;
  const report = reportOf(withoutGuesses(judgement, habits), problem, text);
  if (!judgement.failure || report.verdict === 'accepted')
    return { ...report, cases: judgement.cases, ...usage };
  const link = linkTo(problem.illustrate(judgement.failure.testCase, judgement.failure.run));
  return {
    ...report,
    counterexample: { ...report.counterexample, link },
    clues: [...habits, ...report.clues],
  };
}

export function reportAsText(result: JudgingResult, context: ReportContext): string {
  const { text, isQuick } = context;
  const habits = habitClues(result, text).map(({ message }) => `${text.clues.label} ${message}`);
  if ('compileError' in result)
    return [text.compileError, firstErrors(result.compileError), ...habits].join('\n\n');
  const { usage, startUpSeconds } = result;
  const judgement = withoutGuesses(result.judgement, habits);
  if (judgement.failure) {
    const exhibit = exhibitOf(context.problem, judgement.failure);
    const explanation = explainFailure(judgement, exhibit, { ...context, startUpSeconds });
    const findings = [...habits.map((words) => ({ words })), ...explanation.findings];
    return describeFailure({ ...explanation, findings }, text);
  }
  return [
    text.verdicts.accepted,
    text.accepted(judgement.cases),
    text.usage(usage.slowestSeconds, usage.peakMegabytes),
    isQuick ? text.tryThorough : text.trySeed,
  ].join('\n');
}

function describeFailure(explanation: Explanation, text: JudgeTexts): string {
  const { heading, input, expected, actual, stderr, stop, findings, pathNote, illustration } = explanation;
  const { board, path, oneMove } = illustration;
  const below = (listing?: Listing): string | undefined =>
    listing && `${listing.label.trimEnd()}\n${listing.text}`;
  const beside = (listing?: Listing): string | undefined => listing && `${listing.label} ${listing.text}`;
  const answers =
    oneMove && expected ? `${below(expected)}\n\n${below(actual)}` : [beside(expected), beside(actual)];
  const paragraphs = [
    heading,
    below(input),
    [answers, below(stderr), stop].flat().filter(Boolean).join('\n'),
    ...findings.map(({ words, drawing }) => (drawing ? `${words}\n${drawing}` : words)),
    pathNote,
    pathNote && path && board.length <= LARGEST_DRAWN_SIDE && drawPath(board, parsePath(path), text.headings),
    canServe() ? `${text.link}\n${linkTo(illustration)}` : !oneMove && text.pasteInSolver,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
