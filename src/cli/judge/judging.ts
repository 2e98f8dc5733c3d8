import { closeSync, openSync, readSync, unwatchFile, watchFile } from 'node:fs';
import { InputError } from '../../base/errors.ts';
import { type Judgement, judge, type StageListener } from '../../judge/judge.ts';
import type { Problem } from '../../judge/problem.ts';
import type { Habit } from '../../languages/en/habits.ts';
import type { JudgeTexts } from '../../languages/en/index.ts';
import { progressBar, StatusLine, warn, writeError, writeOutput } from '../io/output.ts';
import { build, type CompileError } from './build.ts';
import type { ResourceUsage } from './resource-usage.ts';
import { filesOf, type Submission, startError } from './submission.ts';
import { type Limits, noAllowance } from './toolchain.ts';
import { type Executable, UserProgram } from './user-program.ts';
import { Workspace } from './workspace.ts';

const COMPILING_INTERVAL_MS = 100;
const POLL_INTERVAL_MS = 200;
const CLEAR_SCREEN = '\x1b[2J\x1b[H';

export interface Judging {
  readonly submission: Submission;
  readonly problem: Problem;
  readonly limits: Limits;
  readonly text: JudgeTexts;
}

export type JudgingResult =
  | CompileError
  | {
      readonly judgement: Judgement;
      readonly usage: ResourceUsage;
      readonly startUpSeconds: number | undefined;
      readonly habits?: readonly Habit[] | undefined;
    };

/** The first bytes of an executable on Linux, Windows and macOS. */
const MACHINE_CODE = /^(?:7f454c46|4d5a|cffaedfe|cafebabe)/;

/**
 * Whether the program is machine code, which gets through the whole suite in seconds. Timing it instead would let a busy
 * machine change the verdict.
 */
export function isMachineCode(submission: Submission): boolean {
  if ('file' in submission) return submission.toolchain.allowance === noAllowance;
  // A command with more words may be an interpreter's.
  const [file] = submission.command.length === 1 ? filesOf(submission) : [];
  if (!file) return false;
  try {
    const [start, descriptor] = [Buffer.alloc(4), openSync(file, 'r')];
    readSync(descriptor, start);
    closeSync(descriptor);
    return MACHINE_CODE.test(start.toString('hex'));
  } catch {
    // A file may be executable without being readable.
    return false;
  }
}

/** Builds and judges once, showing its progress. No file or process is left, however it ends. */
export async function judgeSubmission(
  { submission, problem, limits, text }: Judging,
  suite: readonly unknown[],
  stop?: AbortSignal,
): Promise<JudgingResult> {
  const status = new StatusLine();
  const workspace = new Workspace(text.setUp);
  const onStage: StageListener = (stage, done, total) =>
    status.show(`${progressBar(done, total)} ${text.stages[stage]}`);
  const cleanUp = (): void => {
    status.clear();
    workspace.close();
  };
  // The program runs in a group of its own, which the terminal's Ctrl-C does not reach.
  process.on('exit', cleanUp);
  stop?.addEventListener('abort', cleanUp);
  // The status line keeps quiet at first.
  const compiling = setInterval(() => status.show(text.compiling), COMPILING_INTERVAL_MS);
  try {
    const executable: Executable | CompileError =
      'file' in submission
        ? await build(submission, limits, workspace, text.setUp)
        : {
            command: submission.command,
            startError: (error) => startError(submission.command[0]!, error, text.setUp),
          };
    clearInterval(compiling);
    if ('compileError' in executable) return executable;
    const program = new UserProgram(executable, limits, workspace);
    await program.measureStartUp(problem.writeInput(problem.trivialCase));
    const judgement = await judge(program, problem, suite, onStage);
    const habits = judgement.failure && (await executable.findHabits?.());
    return { judgement, usage: program.usage, startUpSeconds: program.startUpSeconds, habits };
  } finally {
    clearInterval(compiling);
    process.off('exit', cleanUp);
    stop?.removeEventListener('abort', cleanUp);
    cleanUp();
  }
}

/** Judges now and after each save, the last counterexample first. */
export function judgeEachSave(
  judging: Judging,
  suite: readonly unknown[],
  report: (result: JudgingResult) => void,
  clearsScreen: boolean,
): Promise<never> {
  const { submission, problem, text } = judging;
  const files = filesOf(submission);
  if (files.length === 0) throw new InputError(text.setUp.nothingToWatch);
  let cases = suite;

  async function judgeAgain(saved: AbortSignal): Promise<void> {
    if (clearsScreen) writeOutput(CLEAR_SCREEN);
    const result = await judgeSubmission(judging, cases, saved);
    // Runs that the save cut short look like crashes.
    if (saved.aborted) return;
    const failure = 'judgement' in result && result.judgement.failure;
    if (failure) {
      const input = problem.writeInput(failure.testCase);
      cases = [failure.testCase, ...cases.filter((testCase) => problem.writeInput(testCase) !== input)];
    }
    report(result);
  }

  return onEachSave(files, judgeAgain, () => writeError(`\n${text.watching(files.join(', '))}\n`));
}

/**
 * Does the work now and after each save, for ever. A save stops the work under way. Polling sees what the system's
 * events miss: an editor that replaces the file, and disks shared with Windows.
 */
async function onEachSave(
  files: readonly string[],
  work: (saved: AbortSignal) => Promise<void>,
  onIdle: () => void,
): Promise<never> {
  let round = new AbortController();
  for (const file of files) {
    // Reading a file can change its access time, which is no save.
    watchFile(file, { interval: POLL_INTERVAL_MS }, (now, before) => {
      if (now.ctimeMs !== before.ctimeMs || now.mtimeMs !== before.mtimeMs) round.abort();
    });
  }
  try {
    for (let isFirst = true; ; isFirst = false) {
      const { signal } = round;
      const saved = new Promise((resolve) => signal.addEventListener('abort', resolve));
      await work(signal).catch((error) => {
        if (signal.aborted) return;
        // A call that was wrong from the start will not come right. A file that is away for a moment will.
        if (isFirst && error instanceof InputError) throw error;
        warn(error.message);
      });
      if (!signal.aborted) onIdle();
      await saved;
      round = new AbortController();
    }
  } finally {
    for (const file of files) unwatchFile(file);
  }
}
