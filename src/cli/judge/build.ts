import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, extname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../base/errors.ts';
import { decodeSource } from '../../base/text.ts';
import type { Habit } from '../../languages/en/habits.ts';
import type { SetUpTexts } from '../../languages/en/judge.ts';
import { findHabits } from './habits.ts';
import type { SourceFile } from './submission.ts';
import type { Limits, Recipe, Toolchain } from './toolchain.ts';
import type { Executable } from './user-program.ts';
import { type CommandLine, isShortage, killWithChildren, type Workspace, whenUnlocked } from './workspace.ts';

/** How compilers say that they ran out of room. */
const NO_ROOM =
  /No space left on device|Disk quota exceeded|File size limit exceeded|File too large|not enough space/i;
const KILLED = /Killed signal terminated|virtual memory exhausted|out of memory allocating/;
/** GCC's remark on a flag that is meant for another version. */
const UNKNOWN_FLAG = /^(?:At (?:global scope|top level):\n)?.*unrecognized command.line option .-Wno-.*\n/gm;
const LINKER = /undefined reference to|Undefined symbols for/;

export interface CompileError {
  /** The compiler's own words. */
  readonly compileError: string;
  readonly habits?: readonly Habit[] | undefined;
}

interface Compilation extends Recipe {
  readonly env: NodeJS.ProcessEnv;
  /** The one that succeeded, if any did. */
  readonly command?: CommandLine;
  /** What those before it printed. */
  readonly errors: readonly string[];
}

/** Compiles a copy of the file, so that nothing is written beside it and a later save changes nothing. */
export async function build(
  { file, toolchain }: SourceFile,
  limits: Limits,
  workspace: Workspace,
  text: SetUpTexts,
): Promise<Executable | CompileError> {
  const original = { source: await readSource(file, text), extension: extname(file).toLowerCase() };
  const translation = (await toolchain.translate?.(original.source, original.extension)) ?? original;
  if ('message' in translation) {
    const { line, message } = translation;
    return { compileError: `${file}:${line}: ${message}\n${original.source.split('\n')[line - 1] ?? ''}` };
  }
  const { extension } = translation;
  const tool = await findTool(toolchain, workspace, text);
  const machineError = (error: NodeJS.ErrnoException): Error => {
    if (isShortage(error)) return new Error(text.shortage(error.code!));
    return error.code === 'EACCES' ? workspace.diskError({ message: text.cannotExecute }) : error;
  };
  const runCompiler = (command: CommandLine, env: NodeJS.ProcessEnv): Promise<ToolResult> =>
    runTool(command, workspace, env).catch((error) => Promise.reject(machineError(error)));

  async function compile(source: string, folder: string): Promise<Compilation> {
    const recipe = toolchain.recipe({ source, extension, tool, folder, limits, platform: process.platform });
    const { copy, otherFiles } = recipe;
    workspace.onDisk(() => {
      for (const [path, contents] of Object.entries({ ...otherFiles, [copy.path]: copy.text })) {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, contents);
      }
    });
    const env = { ...process.env, ONLINE_JUDGE: '1', TMPDIR: folder, ...recipe.env };
    const errors: string[] = [];
    for (const command of attempts(recipe, errors)) {
      const { status, output } = await runCompiler(command, env);
      if (status === 0) return { ...recipe, env, command, errors };
      if (NO_ROOM.test(output)) throw workspace.diskError({ code: 'ENOSPC' });
      if (status === null || KILLED.test(output)) throw new Error(text.compilerStopped(tool));
      errors.push(output);
    }
    return { ...recipe, env, errors };
  }

  const folder = join(workspace.folder, 'program');
  const { copy, run, env, command, errors, withWarnings } = await compile(translation.source, folder);
  const inUsersTerms = (output: string): string =>
    output
      .replaceAll(pathToFileURL(copy.path).href, () => file)
      .replaceAll(copy.path, () => file)
      .replaceAll(`(${basename(copy.path)}:`, () => `(${basename(file)}:`)
      .replaceAll(`${folder}${sep}`, '')
      .replace(UNKNOWN_FLAG, '');
  if (!command) {
    const control = await compile(toolchain.emptyProgram, join(workspace.folder, 'control'));
    if (!control.command) throw new Error(text.brokenToolchain(tool, control.errors[0]!.trim()));
    const compileError = inUsersTerms(furthest(errors, copy.path));
    return { compileError, habits: withWarnings && findHabits(compileError) };
  }
  return {
    command: run,
    // As on the real judge, there is no input.txt, and no file of the user's to write over.
    cwd: folder,
    env,
    startError: machineError,
    interpret: (crash) =>
      toolchain.outOfMemory?.test(crash.stderr)
        ? { ended: 'out-of-memory' }
        : { ...crash, stderr: inUsersTerms(crash.stderr) },
    findHabits: async () =>
      withWarnings ? findHabits(inUsersTerms((await runCompiler(withWarnings(command), env)).output)) : [],
  };
}

/** The commands to compile with. `errors` grows as they fail. */
function* attempts({ compile, lastResorts }: Recipe, errors: readonly string[]): Generator<CommandLine> {
  yield* compile;
  if (lastResorts && errors.some((output) => lastResorts.after.test(output))) yield* lastResorts.compile;
}

/**
 * Of the errors under several standards, those that start latest in the source. The others may come from the wrong
 * standard alone. The linker's come after every line.
 */
function furthest(errors: readonly string[], path: string): string {
  const reach = (output: string): number => {
    if (LINKER.test(output)) return Number.POSITIVE_INFINITY;
    return (
      output
        .split(`${path}:`)
        .slice(1)
        .map((rest) => Number.parseInt(rest, 10))
        .find(Boolean) ?? 0
    );
  };
  return errors.reduce((best, output) => (reach(output) > reach(best) ? output : best));
}

async function readSource(file: string, text: SetUpTexts): Promise<string> {
  const bytes = await whenUnlocked(() => readFile(file)).catch(({ code, message }) => {
    throw new InputError(text.cannotRead(file, text.fileErrors[code] ?? message));
  });
  return decodeSource(bytes);
}

/** A name on the PATH proves nothing: Windows and macOS have stubs that only offer to install the real thing. */
async function findTool(toolchain: Toolchain, workspace: Workspace, text: SetUpTexts): Promise<string> {
  const { platform } = process;
  const probes = toolchain.probes(platform);
  for (const probe of probes) {
    const result = await runTool(probe, workspace).catch((error) => {
      if (isShortage(error)) throw new Error(text.shortage(error.code));
    });
    if (result?.status === 0) return toolchain.locate?.(result.output) ?? probe[0]!;
  }
  const howToGet = toolchain.install[platform === 'win32' || platform === 'darwin' ? platform : 'linux'];
  throw new InputError(text.noToolchain(toolchain.language, probes[0]![0]!, howToGet));
}

const LONGEST_TOOL_MS = 120_000;
const KEPT_TOOL_BYTES = 16 * 1024;

interface ToolResult {
  /** Null if it was killed. */
  readonly status: number | null;
  /** The start of its stdout and stderr. */
  readonly output: string;
}

/** Runs a compiler or the like. It stays in the user's folder, by which version managers choose. */
async function runTool(
  command: CommandLine,
  workspace: Workspace,
  env: NodeJS.ProcessEnv = process.env,
): Promise<ToolResult> {
  const child = workspace.start(command, { stdio: ['ignore', 'pipe', 'pipe'], env });
  let output = Buffer.alloc(0);
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk) => {
      if (output.length < KEPT_TOOL_BYTES) output = Buffer.concat([output, chunk]);
    });
  }
  const timer = setTimeout(killWithChildren, LONGEST_TOOL_MS, child);
  const [status] = await once(child, 'close').finally(() => clearTimeout(timer));
  return { status, output: output.toString('utf8', 0, KEPT_TOOL_BYTES) };
}
