import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { InputError, quote } from '../../base/errors.ts';
import type { SetUpTexts } from '../../languages/en/judge.ts';
import { java } from './java.ts';
import { type Limits, STATED_LIMITS, type Toolchain } from './toolchain.ts';
import { SOURCE_EXTENSIONS, TOOLCHAINS, toolchainOf } from './toolchains.ts';
import { type CommandLine, isShortage } from './workspace.ts';

export interface SourceFile {
  readonly file: string;
  readonly toolchain: Toolchain;
}

/** What the user hands in: a file to build, or a command that runs as it is. */
export type Submission = SourceFile | { readonly command: CommandLine };

export function readSubmission(words: readonly string[], text: SetUpTexts): Submission {
  const [file = '', extra] = words;
  const toolchain = toolchainOf(file);
  if (!toolchain || isRunnable(file) || isQuotedCommand(file)) return { command: words };
  if (extra !== undefined) throw new InputError(text.oneFile(quote(extra)));
  return { file, toolchain };
}

/** Such as "python3 main.py" in one pair of quotes. It ends like a source file, but needs a command's advice. */
function isQuotedCommand(word: string): boolean {
  const [program = '', ...rest] = word.split(/\s+/);
  return rest.length > 0 && interpretedBy(program) !== undefined && !existsSync(word);
}

function interpretedBy(program: string): Toolchain | undefined {
  const name = basename(program)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$/, '');
  return TOOLCHAINS.find(({ interpreters }) => interpreters?.test(name));
}

/** Whether a source file is a command in its own right, whose author has chosen how it runs. */
function isRunnable(name: string): boolean {
  if (process.platform === 'win32') return false;
  if (name.includes('/')) return isExecutableScript(name);
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.some((folder) => isExecutableScript(join(folder, name)));
}

function isExecutableScript(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    // Some disks mark every file as executable, and a Windows line end spoils the interpreter's name.
    return /^#!(?!\[)[^\r\n]*\n/.test(readFileSync(file, 'latin1'));
  } catch {
    return false;
  }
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
  return new InputError(text.cannotStart(quote(name), explain(name, error, text)));
}

function explain(name: string, { code, message }: NodeJS.ErrnoException, text: SetUpTexts): string {
  const notExecutable = text.notExecutable(SOURCE_EXTENSIONS.join(' '));
  if (code === 'EACCES' || code === 'EFTYPE') return notExecutable;
  if (code !== 'ENOENT' && code !== 'ENOTDIR') return message;
  if (!existsSync(name)) return /\s/.test(name) ? text.quotedCommand : text.noSuchProgram;
  return name.includes('/') ? text.noInterpreter : text.notOnPath(name, SOURCE_EXTENSIONS.join(' '));
}
