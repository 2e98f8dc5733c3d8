import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../base/errors.ts';
import { decodeSource } from '../../base/text.ts';
import type { SetUpTexts } from '../../languages/en/judge.ts';
import type { SourceFile } from './submission.ts';
import type { Limits, Recipe, Toolchain } from './toolchain.ts';
import type { Executable } from './user-program.ts';
import { type CommandLine, isShortage, killWithChildren, type Workspace, whenUnlocked } from './workspace.ts';

/** How compilers say that they ran out of room. */
const NO_ROOM =
  /No space left on device|Disk quota exceeded|File size limit exceeded|File too large|not enough space/i;
const KILLED = /Killed signal terminated|virtual memory exhausted|out of memory allocating/;

export interface CompileError {
  /** The compiler's own words. */
  readonly compileError: string;
}

/** Compiles a copy of the file, so that nothing is written beside it and a later save changes nothing. */
export async function build(
  { file, toolchain }: SourceFile,
  limits: Limits,
  workspace: Workspace,
  text: SetUpTexts,
): Promise<Executable | CompileError> {
  const source = await readSource(file, text);
  const tool = await findTool(toolchain, workspace, text);
  const machineError = (error: NodeJS.ErrnoException): Error => {
    if (isShortage(error)) return new Error(text.shortage(error.code!));
    return error.code === 'EACCES' ? workspace.diskError({ message: text.cannotExecute }) : error;
  };

  async function compile(source: string, name: string): Promise<Recipe & { failure?: ToolResult }> {
    const folder = join(workspace.folder, name);
    const extension = extname(file).toLowerCase();
    const recipe = toolchain.recipe({ source, extension, tool, folder, limits, platform: process.platform });
    const { copy, otherFiles } = recipe;
    workspace.onDisk(() => {
      mkdirSync(folder);
      for (const [path, contents] of Object.entries({ ...otherFiles, [copy.path]: copy.text }))
        writeFileSync(path, contents);
    });
    const env = { ...process.env, ONLINE_JUDGE: '1', TMPDIR: folder, ...recipe.env };
    let failure: ToolResult | undefined;
    for (const command of recipe.compile) {
      const result = await runTool(command, workspace, env).catch((error) =>
        Promise.reject(machineError(error)),
      );
      if (result.status === 0) return { ...recipe, env };
      if (NO_ROOM.test(result.output)) throw workspace.diskError({ code: 'ENOSPC' });
      if (result.status === null || KILLED.test(result.output)) throw new Error(text.compilerStopped(tool));
      failure ??= result;
    }
    return { ...recipe, failure };
  }

  const { copy, run, env, failure } = await compile(source, 'program');
  const inUsersTerms = (output: string): string =>
    output
      .replaceAll(pathToFileURL(copy.path).href, () => file)
      .replaceAll(copy.path, () => file)
      .replaceAll(`(${basename(copy.path)}:`, () => `(${basename(file)}:`);
  if (failure) {
    const control = await compile(toolchain.emptyProgram, 'control');
    if (control.failure) throw new Error(text.brokenToolchain(tool, control.failure.output.trim()));
    return { compileError: inUsersTerms(failure.output) };
  }
  return {
    command: run,
    // As on the real judge, there is no input.txt, and no file of the user's to write over.
    cwd: join(workspace.folder, 'program'),
    env,
    startError: machineError,
    interpret: (crash) =>
      toolchain.outOfMemory?.test(crash.stderr)
        ? { ended: 'out-of-memory' }
        : { ...crash, stderr: inUsersTerms(crash.stderr) },
  };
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
