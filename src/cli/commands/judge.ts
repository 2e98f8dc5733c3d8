import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command, CommanderError, Option } from 'commander';
import { InputError } from '../../base/errors.ts';
import { seedOf } from '../../base/random.ts';
import { problemNamed } from '../../judge/names.ts';
import type { Problem } from '../../judge/problem.ts';
import { PROBLEMS } from '../../judge/registry.ts';
import type { Catalogue, JudgeTexts } from '../../languages/en/index.ts';
import type { SetUpTexts } from '../../languages/en/judge.ts';
import { ExitStatus, exitOnSignals } from '../exit-status.ts';
import { print, stdoutIsTerminal, warn } from '../io/output.ts';
import { failedWrite, writeNewFile } from '../io/write-file.ts';
import { isMachineCode, type JudgingResult, judgeEachSave, judgeSubmission } from '../judge/judging.ts';
import { helpPage, statementPage, terminalStyle } from '../judge/pages.ts';
import { reportAsJson, reportAsText } from '../judge/report.ts';
import { limitsOf } from '../judge/submission.ts';
import { JudgeCall } from '../judge/usage.ts';
import { loadCatalogue } from '../language.ts';

interface JudgeFlags {
  /** A problem's name or number. */
  readonly problem: string;
  readonly statement?: boolean;
  readonly seed: string;
  readonly thorough?: boolean;
  readonly watch?: boolean;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly export?: string;
  readonly json?: boolean;
}

/** Commander has refused the call, or was asked for help. Returns the error to end with. */
export async function explainEnding(judge: Command, ending: CommanderError): Promise<Error> {
  const { call, text } = await readCall(judge.options);
  if (ending.exitCode === 0) {
    print(helpPage(judge, text));
    return ending;
  }
  call.readSubmission(text.setUp);
  return new InputError(ending.message);
}

async function readCall(
  options: readonly Option[],
): Promise<{ call: JudgeCall; catalogue: Catalogue; text: JudgeTexts }> {
  const call = new JudgeCall(process.argv.slice(process.argv.indexOf('judge', 2) + 1), options);
  const catalogue = await loadCatalogue(call.language);
  return { call, catalogue, text: await catalogue.judge() };
}

export async function runJudge(options: readonly Option[], flags: JudgeFlags): Promise<void> {
  const { call, catalogue, text } = await readCall(options);
  const submission = call.readSubmission(text.setUp);
  const name = problemNamed(flags.problem)!;
  if (flags.statement) {
    if (submission || flags.export !== undefined || flags.json)
      throw new InputError(text.setUp.statementAlone);
    return print(statementPage(name, await catalogue.statements(), terminalStyle()));
  }
  if (!submission && flags.export === undefined) throw new InputError(text.setUp.noProgram);
  const problem = PROBLEMS.get(name)!();
  const seed = seedOf(flags.seed);
  if (flags.export !== undefined) {
    const cases = problem.suite(seed);
    exportSuite(flags.export, problem, cases, text.setUp);
    warn(text.setUp.exported(cases.length, flags.export));
  }
  if (!submission) return;

  const quickSuite = flags.thorough || isMachineCode(submission) ? undefined : problem.quickSuite?.(seed);
  const suite = quickSuite ?? problem.suite(seed);
  const usual = limitsOf(submission);
  const limits = {
    seconds: flags.timeLimit ?? usual.seconds,
    megabytes: flags.memoryLimit ?? usual.megabytes,
  };
  const judging = { submission, problem, limits, text };
  const context = { problem, limits, text, isQuick: quickSuite !== undefined };
  const report = (result: JudgingResult): void =>
    print(flags.json ? JSON.stringify(reportAsJson(result, context)) : reportAsText(result, context));

  exitOnSignals();
  if (flags.watch) return judgeEachSave(judging, suite, report, stdoutIsTerminal && !flags.json);
  const result = await judgeSubmission(judging, suite);
  if ('compileError' in result || result.judgement.failure) process.exitCode = ExitStatus.no;
  report(result);
}

/** Writes 001.in, 001.out and so on. If any file with other contents is in the way, it writes none. */
function exportSuite<C, A>(
  folder: string,
  problem: Problem<C, A>,
  suite: readonly C[],
  text: SetUpTexts,
): void {
  const files = suite.flatMap((testCase, index) => {
    const stem = join(folder, String(index + 1).padStart(3, '0'));
    return [
      { file: `${stem}.in`, contents: problem.writeInput(testCase) },
      { file: `${stem}.out`, contents: problem.writeOutput(problem.answer(testCase)) },
    ];
  });
  let inTheWay: (typeof files)[number] | undefined;
  try {
    inTheWay = files.find(
      ({ file, contents }) => existsSync(file) && readFileSync(file, 'utf8') !== contents,
    );
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw failedWrite(text.cannotExport(folder), error, text.fileErrors[code] ?? message);
  }
  if (inTheWay) throw new InputError(`${text.cannotExport(folder)}: ${text.inTheWay(inTheWay.file)}`);
  // The suite can be made again, so it is not worth a thousand waits for the disk.
  for (const { file, contents } of files)
    if (!existsSync(file)) writeNewFile(file, contents, { flush: false });
}
