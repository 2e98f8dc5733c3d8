import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { quote } from '../../base/text.ts';
import type { SetUpTexts } from '../../languages/en/judge.ts';
import { java } from './java.ts';
import { type Limits, STATED_LIMITS, type Toolchain } from './toolchain.ts';
import { TOOLCHAINS, toolchainOf } from './toolchains.ts';
import { type CommandLine, isShortage } from './workspace.ts';

export interface SourceFile {
  readonly file: string;
  readonly toolchain: Toolchain;
}

/** What the user hands in: a file to build, or a command that runs as it is. */
export type Submission = SourceFile | { readonly command: CommandLine };

export function interpretedBy(program: string): Toolchain | undefined {
  const name = basename(program)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$/, '');
  return TOOLCHAINS.find(({ interpreters }) => interpreters?.test(name));
}

/** The limits that BOJ would set for its language. */
export function limitsOf(submission: Submission): Limits {
  if ('file' in submission) return submission.toolchain.allowance(STATED_LIMITS);
  const program = submission.command[0]!;
  const toolchain = toolchainOf(program) ?? interpretedBy(program);
  const limits = toolchain?.allowance(STATED_LIMITS) ?? STATED_LIMITS;
  // Left to itself, a JVM sizes its heap by the machine and fills it with garbage.
  return toolchain === java ? { ...limits, megabytes: Number.POSITIVE_INFINITY } : limits;
}

/** The files whose saving changes the program. For a command, those that it names. */
export function filesOf(submission: Submission): string[] {
  if ('file' in submission) return [submission.file];
  return submission.command.filter((word) => existsSync(word) && statSync(word).isFile());
}

/** The error to report when the user's command does not start, whose class decides the exit status. */
export function startError(name: string, error: NodeJS.ErrnoException, text: SetUpTexts): Error {
  if (isShortage(error)) return new Error(text.shortage(error.code!));
  return new InputError(text.cannotStart(quote(name), whyNotStarted(name, error, text)));
}

function whyNotStarted(name: string, { code, message }: NodeJS.ErrnoException, text: SetUpTexts): string {
  const isRefused = code === 'EACCES' || code === 'EFTYPE';
  const isMissing = code === 'ENOENT' || code === 'ENOTDIR';
  if (!isRefused && !isMissing) return message;
  if (toolchainOf(name) && existsSync(name)) return text.sourceAfterDashes;
  if (isRefused) return text.notExecutable;
  if (!existsSync(name)) return /\s/.test(name) ? text.quotedCommand : text.noSuchProgram;
  return name.includes('/') ? text.noInterpreter : text.notOnPath(name);
}
