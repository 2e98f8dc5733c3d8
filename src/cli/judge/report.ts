import { quote } from '../../base/errors.ts';
import type { Judgement } from '../../judge/judge.ts';
import type { BadLine, Illustration, MoveFailure } from '../../judge/problem.ts';
import type { Trial } from '../../judge/trial.ts';
import type { JudgeTexts } from '../../languages/en/index.ts';
import { describeDiagnosis, reportOf, SHOWN_OUTPUT_CHARACTERS } from '../../library/judge.ts';
import type { Board, Cell } from '../../rules/board.ts';
import { DIRECTION_ARROWS } from '../../rules/direction.ts';
import { explainMove } from '../../rules/explain.ts';
import { parsePath } from '../../rules/path.ts';
import { makeSolverCode } from '../../solver/link.ts';
import { drawPath } from '../draw.ts';
import { servedLink } from '../served-link.ts';
import type { Judging, JudgingResult } from './judging.ts';

const SHOWN_STDERR_LINES = 15;
/** Node's own frames would push the error's message out of those lines. */
const NODE_FRAME = /\n +at (?:.* \()?node:[^\s]+/g;
/** Ten drawings of a larger board would bury the verdict. The link shows them. */
const LARGEST_DRAWN_SIDE = 10;
/** The first errors are the true ones, and the rest often follow from them. */
const SHOWN_COMPILER_LINES = 30;
/** Two of the largest boards, with their headings. */
const MOST_SHOWN_LINES = 43;
const MOST_SHOWN_COLUMNS = 120;

interface ReportContext extends Pick<Judging, 'problem' | 'limits' | 'text'> {
  /** Whether --thorough would have run more cases. */
  readonly isQuick: boolean;
}

interface FailureContext extends ReportContext {
  readonly startUpSeconds: number | undefined;
}

function linkTo(illustration: Illustration): string {
  return servedLink(`solver/${makeSolverCode({ ...illustration, position: 0 })}`);
}

/** A program's output must not steer the terminal that shows it. */
function asPlainText(output: string): string {
  return output.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

export function reportAsJson(result: JudgingResult, { problem, text }: ReportContext): object {
  if ('compileError' in result) return { verdict: 'compile-error', stderr: result.compileError };
  const { judgement, usage } = result;
  const report = reportOf(judgement, problem, text);
  if (!judgement.failure) return { ...report, cases: judgement.cases, ...usage };
  const link = linkTo(problem.illustrate(judgement.failure.testCase, judgement.failure.run));
  return { ...report, counterexample: { ...report.counterexample, link } };
}

export function reportAsText(result: JudgingResult, context: ReportContext): string {
  const { text, isQuick } = context;
  if ('compileError' in result) {
    const lines = asPlainText(result.compileError).trimEnd().split('\n');
    const shown =
      lines.length > SHOWN_COMPILER_LINES ? [...lines.slice(0, SHOWN_COMPILER_LINES), '…'] : lines;
    return `${text.compileError}\n\n${shown.join('\n')}`;
  }
  const { judgement, usage, startUpSeconds } = result;
  if (judgement.failure) return describeFailure(judgement, { ...context, startUpSeconds });
  return [
    text.verdicts.accepted,
    text.accepted(judgement.cases),
    text.usage(usage.slowestSeconds, usage.peakMegabytes),
    isQuick ? text.tryThorough : text.trySeed,
  ].join('\n');
}

function describeFailure(judgement: Judgement & { failure: Trial }, context: FailureContext): string {
  const { text, problem } = context;
  const { failure, diagnosis, cases, clues, flaky } = judgement;
  const { testCase, verdict, run, expected } = failure;
  const illustration = problem.illustrate(testCase, run);
  const { board, path, oneMove, defeatsPruning } = illustration;
  const drawing =
    board.length <= LARGEST_DRAWN_SIDE ? `\n\n${drawPath(board, parsePath(path), text.headings)}` : '';
  const heading = oneMove && verdict === 'bad-output' ? text.oneMove.badOutput : text.verdicts[verdict];
  const paragraphs = [
    run.ended === 'crashing' ? `${heading} (${run.how})` : heading,
    describeLines(text.input, problem.writeInput(testCase), text),
    oneMove
      ? describeBoards(failure, context)
      : `${text.expected} ${problem.writeOutput(expected).trimEnd()}\n${describeRun(failure, context)}`,
    oneMove && describeMoveFailure(board, oneMove, text),
    verdict === 'time-limit' && cases > 1 && text.rightBefore(cases - 1),
    verdict === 'time-limit' && defeatsPruning && text.defeatsPruning,
    diagnosis && `${text.likelyCause(cases)}\n${describeDiagnosis(diagnosis, text)}`,
    ...clues.map((clue) => `${text.clues.label} ${text.clues.describe(clue)}`),
    flaky && text.clues.flaky(flaky),
    verdict === 'wrong-answer' &&
      !oneMove &&
      (path === '' ? text.noMoves : `${text.rightPath(path)}${drawing}`),
    `${text.link}\n${linkTo(illustration)}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

/** Answers that are boards stand below their labels. */
function describeBoards(trial: Trial, context: FailureContext): string {
  const { run, expected } = trial;
  const { text, problem } = context;
  if (run.ended !== 'normally') return describeRun(trial, context);
  const right = describeLines(text.expected, problem.writeOutput(expected), text);
  return `${right}\n\n${describeLines(text.actual, asPlainText(run.stdout), text)}`;
}

function describeRun({ run }: Trial, context: FailureContext): string {
  const { text, limits, startUpSeconds } = context;
  if (run.ended === 'out-of-memory') return text.outOfMemory(limits.megabytes);
  if (run.ended === 'late') {
    return `${startUpSeconds === undefined ? text.lateAtOnce(limits.seconds) : text.late(limits.seconds, startUpSeconds)}\n${text.moreTime}`;
  }
  if (run.ended === 'crashing') {
    const lines = asPlainText(run.stderr).replace(NODE_FRAME, '').trimEnd().split('\n');
    return `${text.stderr}\n${lines.slice(-SHOWN_STDERR_LINES).join('\n') || text.nothing}`;
  }
  const output = asPlainText(run.stdout).trim();
  // After debug prints, the answer is at the end.
  const half = SHOWN_OUTPUT_CHARACTERS / 2;
  const shown = output.length > 2 * half ? `${output.slice(0, half)}\n…\n${output.slice(-half)}` : output;
  return `${text.actual} ${shown || text.nothing}${run.ended === 'flooding' ? `\n${text.flooding}` : ''}`;
}

/** An input or an output under its label. One that was not shrunk may be too long to show whole. */
function describeLines(label: string, plainText: string, text: JudgeTexts): string {
  const lines = plainText.trimEnd().split('\n');
  const shown = lines
    .slice(0, MOST_SHOWN_LINES)
    .map((line) => (line.length > MOST_SHOWN_COLUMNS ? `${line.slice(0, MOST_SHOWN_COLUMNS)}…` : line));
  if (lines.length > shown.length) shown.push(text.oneMove.moreLines(lines.length - shown.length));
  return `${label.trimEnd()}\n${shown.join('\n') || text.nothing}`;
}

/** The first line that has the wrong form, or else the first wrong cell. Undefined if there was no output. */
function describeMoveFailure(board: Board, failure: MoveFailure, text: JudgeTexts): string | undefined {
  const { badLine, cell, expected, actual, caseNumber } = failure;
  if (badLine) return describeBadLine(badLine, text);
  if (!cell || !actual) return undefined;
  const { row, column } = cell;
  const sentence = text.oneMove.wrongCell(
    row + 1,
    column + 1,
    expected[row]![column]!,
    actual[row]![column]!,
  );
  const heading = caseNumber > 1 ? text.oneMove.inCase(caseNumber, sentence) : sentence;
  return `${heading}\n${drawStages(board, { ...failure, cell, actual }, text)}`;
}

function describeBadLine({ number, expected, actual }: BadLine, { oneMove }: JudgeTexts): string {
  if (actual === null) return oneMove.missingLine(number, quote(expected!));
  if (expected === null) return oneMove.extraLine(number, quote(actual));
  return oneMove.badLine(number, quote(expected), quote(actual));
}

/** The wrong cell's row or column through the three stages, above what the program made of it. */
function drawStages(
  board: Board,
  { direction, cell, actual }: MoveFailure & { cell: Cell; actual: Board },
  text: JudgeTexts,
): string {
  const [along, across] =
    direction === 'L' || direction === 'R' ? (['column', 'row'] as const) : (['row', 'column'] as const);
  const cells = board.map((_, place): Cell => ({ ...cell, [along]: place }));
  const { closed, merged, result, made } = explainMove(board, direction);
  const isMade = ({ row, column }: Cell): boolean =>
    made.some((at) => at.row === row && at.column === column);
  const stages = Object.entries({ start: board, closed, merged, result, actual });
  const tilesOf = (stage: Board): string[] =>
    cells.map(({ row, column }) => String(stage[row]![column] || '·'));
  const width = 1 + Math.max(...stages.flatMap(([, stage]) => tilesOf(stage).map(({ length }) => length)));
  const lines = stages.map(([name, stage]) => {
    const tiles = tilesOf(stage).map(
      (tile, place) => `${tile.padStart(width)}${name === 'merged' && isMade(cells[place]!) ? '*' : ' '}`,
    );
    return `${tiles.join('')}  ${text.oneMove.stages[name as keyof typeof text.oneMove.stages]}`;
  });
  return [
    text.oneMove[across](cell[across] + 1, `${text.directions[direction]} ${DIRECTION_ARROWS[direction]}`),
    ...lines,
    '^'.padStart(cell[along] * (width + 1) + width),
  ].join('\n');
}
