/** What a person is told of a failure. The command and the Judge page each lay it out in their own way. */
import { quote } from '../base/text.ts';
import type { Judgement } from '../judge/judge.ts';
import type { Diagnosis } from '../judge/mistakes.ts';
import type { BadLine, Illustration, MoveFailure, Problem } from '../judge/problem.ts';
import type { Trial } from '../judge/trial.ts';
import type { JudgeTexts } from '../languages/en/index.ts';
import type { Board, Cell } from '../rules/board.ts';
import { DIRECTION_ARROWS } from '../rules/direction.ts';
import { explainMove } from '../rules/explain.ts';

export const SHOWN_OUTPUT_CHARACTERS = 200;
const SHOWN_STDERR_LINES = 15;
/** Node's own frames would push the error's message out of those lines. */
const NODE_FRAME = /\n +at (?:.* \()?node:[^\s]+/g;
/** The first errors are the true ones, and the rest often follow from them. */
const SHOWN_COMPILER_LINES = 30;
/** Two of the largest boards, with their headings. */
const MOST_SHOWN_LINES = 43;
const MOST_SHOWN_COLUMNS = 120;

/** An input or an output, cut to a length that can be read. */
export interface Listing {
  readonly label: string;
  readonly text: string;
}

export interface Finding {
  readonly words: string;
  /** Lines that need a font of fixed width. */
  readonly drawing?: string;
}

export interface Explanation {
  readonly heading: string;
  readonly input: Listing;
  readonly expected?: Listing;
  readonly actual?: Listing;
  readonly stderr?: Listing;
  /** Why the run was stopped. */
  readonly stop?: string;
  /** The first wrong cell, the likely cause and the clues. */
  readonly findings: readonly Finding[];
  /** Introduces the illustration's path, where that explains the right answer. */
  readonly pathNote?: string;
  readonly illustration: Illustration;
}

/** All that an explanation needs of the problem. It is plain data, so a worker can do the solving. */
export interface Exhibit {
  readonly input: string;
  readonly rightOutput: string;
  readonly illustration: Illustration;
}

export function exhibitOf(problem: Problem, { testCase, expected, run }: Trial): Exhibit {
  return {
    input: problem.writeInput(testCase),
    rightOutput: problem.writeOutput(expected),
    illustration: problem.illustrate(testCase, run),
  };
}

export interface FailureContext {
  readonly limits: { readonly seconds: number; readonly megabytes: number };
  readonly text: JudgeTexts;
  readonly startUpSeconds: number | undefined;
}

/** A program's output must not steer the terminal that shows it. */
function asPlainText(output: string): string {
  return output.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

export function describeDiagnosis({ mistake, directions }: Diagnosis, text: JudgeTexts): string {
  const where =
    directions && text.inDirections(directions.map((direction) => text.directions[direction]).join(', '));
  return where ? `${text.mistakes[mistake]} ${where}` : text.mistakes[mistake];
}

export function firstErrors(compilerOutput: string): string {
  const lines = asPlainText(compilerOutput).trimEnd().split('\n');
  return (lines.length > SHOWN_COMPILER_LINES ? [...lines.slice(0, SHOWN_COMPILER_LINES), '…'] : lines).join(
    '\n',
  );
}

export function explainFailure(
  judgement: Judgement & { failure: Trial },
  { input, rightOutput, illustration }: Exhibit,
  context: FailureContext,
): Explanation {
  const { text } = context;
  const { failure, diagnosis, cases, clues, flaky } = judgement;
  const { verdict, run } = failure;
  const { board, path, oneMove, defeatsPruning } = illustration;
  const heading = oneMove && verdict === 'bad-output' ? text.oneMove.badOutput : text.verdicts[verdict];
  const right = listingOf(text.expected, rightOutput, text);
  const moveFailure = oneMove && describeMoveFailure(board, oneMove, text);
  const remarks = [
    verdict === 'time-limit' && cases > 1 && text.rightBefore(cases - 1),
    verdict === 'time-limit' && defeatsPruning && text.defeatsPruning,
    diagnosis && `${text.likelyCause(cases)}\n${describeDiagnosis(diagnosis, text)}`,
    ...clues.map((clue) => `${text.clues.label} ${text.clues.describe(clue)}`),
    flaky && text.clues.flaky(flaky),
  ];
  return {
    heading: run.ended === 'crashing' ? `${heading} (${run.how})` : heading,
    input: listingOf(text.input, input, text),
    ...(oneMove && run.ended === 'normally'
      ? { expected: right, actual: listingOf(text.actual, asPlainText(run.stdout), text) }
      : { ...(!oneMove && { expected: right }), ...describeRun(failure, context) }),
    findings: [
      ...(moveFailure ? [moveFailure] : []),
      ...remarks.flatMap((words) => (words ? { words } : [])),
    ],
    ...(verdict === 'wrong-answer' && !oneMove && { pathNote: path ? text.rightPath(path) : text.noMoves }),
    illustration,
  };
}

function describeRun(
  { run }: Trial,
  context: FailureContext,
): Pick<Explanation, 'actual' | 'stderr' | 'stop'> {
  const { text, limits, startUpSeconds } = context;
  if (run.ended === 'out-of-memory') return { stop: text.outOfMemory(limits.megabytes) };
  if (run.ended === 'late') {
    const late =
      startUpSeconds === undefined
        ? text.lateAtOnce(limits.seconds)
        : text.late(limits.seconds, startUpSeconds);
    return { stop: `${late}\n${text.moreTime}` };
  }
  if (run.ended === 'crashing') {
    const lines = asPlainText(run.stderr).replace(NODE_FRAME, '').trimEnd().split('\n');
    return {
      stderr: { label: text.stderr, text: lines.slice(-SHOWN_STDERR_LINES).join('\n') || text.nothing },
    };
  }
  const output = asPlainText(run.stdout).trim();
  // After debug prints, the answer is at the end.
  const half = SHOWN_OUTPUT_CHARACTERS / 2;
  const shown = output.length > 2 * half ? `${output.slice(0, half)}\n…\n${output.slice(-half)}` : output;
  return {
    actual: { label: text.actual, text: shown || text.nothing },
    ...(run.ended === 'flooding' && { stop: text.flooding }),
  };
}

/** One that was not shrunk may be too long to show whole. */
function listingOf(label: string, plainText: string, text: JudgeTexts): Listing {
  const lines = plainText.trimEnd().split('\n');
  const shown = lines
    .slice(0, MOST_SHOWN_LINES)
    .map((line) => (line.length > MOST_SHOWN_COLUMNS ? `${line.slice(0, MOST_SHOWN_COLUMNS)}…` : line));
  if (lines.length > shown.length) shown.push(text.oneMove.moreLines(lines.length - shown.length));
  return { label, text: shown.join('\n') || text.nothing };
}

/** The first line that has the wrong form, or else the first wrong cell. Undefined if there was no output. */
function describeMoveFailure(board: Board, failure: MoveFailure, text: JudgeTexts): Finding | undefined {
  const { badLine, cell, expected, actual, caseNumber } = failure;
  if (badLine) return { words: describeBadLine(badLine, text) };
  if (!cell || !actual) return undefined;
  const { row, column } = cell;
  const sentence = text.oneMove.wrongCell(
    row + 1,
    column + 1,
    expected[row]![column]!,
    actual[row]![column]!,
  );
  const heading = caseNumber > 1 ? text.oneMove.inCase(caseNumber, sentence) : sentence;
  const { words, drawing } = drawStages(board, { ...failure, cell, actual }, text);
  return { words: `${heading}\n${words}`, drawing };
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
): Required<Finding> {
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
  return {
    words: text.oneMove[across](
      cell[across] + 1,
      `${text.directions[direction]} ${DIRECTION_ARROWS[direction]}`,
    ),
    drawing: [...lines, '^'.padStart(cell[along] * (width + 1) + width)].join('\n'),
  };
}
