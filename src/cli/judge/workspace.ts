import { type ChildProcess, type IOType, spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import type { SetUpTexts } from '../../languages/en/judge.ts';
import { treeOf } from './resource-usage.ts';
import { systemStackKilobytes } from './stack.ts';
import { REPORT_FOR_WATCHING, Watchdog } from './watchdog.ts';

/** A program and its arguments. No shell reads them. */
export type CommandLine = readonly string[];

export interface StartOptions {
  readonly stdio: readonly (IOType | number)[];
  readonly cwd?: string | undefined;
  readonly env?: NodeJS.ProcessEnv | undefined;
}

/** The temporary folder and the processes of one judging, which end together. */
export class Workspace {
  readonly folder: string;
  readonly #text: SetUpTexts;
  readonly #children = new Set<ChildProcess>();
  /** Windows needs none: there, a child of Node's ends with it. */
  readonly #watchdog: Watchdog | undefined;
  #isClosed = false;

  constructor(text: SetUpTexts) {
    this.#text = text;
    this.folder = this.onDisk(() => realpathSync(mkdtempSync(join(tmpdir(), 'tilefold-judge-'))));
    this.#watchdog = process.platform === 'win32' ? undefined : new Watchdog(this.folder);
  }

  /** Does something in the folder. If that fails, the fault is the machine's. */
  onDisk<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw this.diskError(error as NodeJS.ErrnoException);
    }
  }

  diskError({ code = '', message = code }: Partial<NodeJS.ErrnoException>): Error {
    const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
    return new Error(this.#text.temporaryFolder(tmpdir(), this.#text.fileErrors[code] ?? message, variable));
  }

  /** Starts a process with a large stack. Whatever that starts in turn is killed when it ends. */
  start(command: CommandLine, { stdio, ...options }: StartOptions): ChildProcess {
    if (this.#isClosed) throw new Error('the judging was stopped');
    const watchdog = this.#watchdog;
    // Node cannot set a child's limits, so a shell does, and then becomes the program.
    const prelude = `${REPORT_FOR_WATCHING}; ulimit -S -s ${systemStackKilobytes()} 2>/dev/null; exec "$@"`;
    // A group of its own lets one signal reach them all. On Windows, cross-spawn can also start a .cmd file.
    const child = watchdog
      ? spawn('/bin/sh', ['-c', prelude, 'sh', ...command], {
          ...options,
          stdio: [...stdio, watchdog.input],
          detached: true,
        })
      : spawn(command[0]!, command.slice(1), { ...options, stdio: [...stdio], windowsHide: true });
    this.#children.add(child);
    child.on('error', () => this.#children.delete(child));
    child.on('exit', () => {
      killWithChildren(child);
      this.#children.delete(child);
      watchdog?.forget(child.pid!);
    });
    return child;
  }

  close(): void {
    this.#isClosed = true;
    for (const child of this.#children) killWithChildren(child);
    discard(this.folder, 5);
    this.#watchdog?.dismiss();
  }
}

/** Windows keeps a file locked for a while after its program ends. A file left over is no reason to lose a verdict. */
export function discard(path: string, maxRetries = 0): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries });
  } catch {
    // The system clears its temporary folder.
  }
}

export function killWithChildren({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined) return;
  const isRunning = exitCode === null && signalCode === null;
  if (process.platform === 'win32') {
    if (isRunning) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  // A descendant may have made a group of its own.
  for (const leader of new Set([pid, ...(isRunning ? treeOf(pid) : [])])) {
    try {
      process.kill(-leader, 'SIGKILL');
    } catch {
      // It leads no group, or nothing of that is left.
    }
  }
}

/** How a shell ends that could not become the program. Some take a name with a dash for a bad option. */
const SHELL_REFUSALS = [2, 126, 127];

/** If a process ended like that, finds out whether its command starts at all, and throws the system's reason if not. */
export function checkStarted(
  status: number | null,
  [name, ...args]: CommandLine,
  options: Omit<StartOptions, 'stdio'>,
): void {
  if (process.platform === 'win32' || !SHELL_REFUSALS.includes(status!)) return;
  const { error } = spawnSync(name!, args, {
    ...options,
    stdio: 'ignore',
    timeout: 1,
    killSignal: 'SIGKILL',
  });
  if (error && (error as NodeJS.ErrnoException).code !== 'ETIMEDOUT') throw error;
}

const LOCKED = ['EBUSY', 'ETXTBSY'];
const MOST_ATTEMPTS = 20;
const PAUSE_MS = 100;

/** Tries again while a file is locked, as it is by an editor, a linker or a virus scanner just after a save. */
export async function whenUnlocked<T>(action: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await action();
    } catch (error) {
      if (attempt === MOST_ATTEMPTS || !LOCKED.includes((error as NodeJS.ErrnoException).code ?? ''))
        throw error;
      await sleep(PAUSE_MS);
    }
  }
}

/** The machine has run out of processes, memory or file descriptors. */
const SHORTAGES = ['EAGAIN', 'ENOMEM', 'EMFILE', 'ENFILE'];

export function isShortage(error: unknown): boolean {
  return SHORTAGES.includes((error as NodeJS.ErrnoException).code ?? '');
}
