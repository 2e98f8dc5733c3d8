import { type ChildProcess, type SpawnOptions, spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import type { SetUpTexts } from '../../languages/en/judge.ts';

/** A program and its arguments. No shell reads them. */
export type CommandLine = readonly string[];

/** The temporary folder and the processes of one judging, which end together. */
export class Workspace {
  readonly folder: string;
  readonly #text: SetUpTexts;
  readonly #children = new Set<ChildProcess>();
  #isClosed = false;

  constructor(text: SetUpTexts) {
    this.#text = text;
    this.folder = this.onDisk(() => realpathSync(mkdtempSync(join(tmpdir(), 'tilefold-judge-'))));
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

  /** Starts a process. Whatever that starts in turn is killed when it ends. */
  start([name, ...args]: CommandLine, options: SpawnOptions): ChildProcess {
    if (this.#isClosed) throw new Error('the judging was stopped');
    // A group of its own lets one signal reach them all. On Windows, cross-spawn can also start a .cmd file.
    const child = spawn(name!, args, {
      ...options,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    this.#children.add(child);
    child.on('error', () => this.#children.delete(child));
    child.on('exit', () => {
      killWithChildren(child);
      this.#children.delete(child);
    });
    return child;
  }

  close(): void {
    this.#isClosed = true;
    for (const child of this.#children) killWithChildren(child);
    discard(this.folder, 5);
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

export function killWithChildren({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // Nothing of it is left.
  }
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
