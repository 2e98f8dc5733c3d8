import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError, quote } from '../../base/errors.ts';
import type { Program, Run } from '../../judge/trial.ts';

const MOST_AT_ONCE = 4;
/** The first run may take this much longer than the limit, before its start-up has been measured. */
const FIRST_RUN_GRACE_MS = 500;
const MOST_STDOUT_BYTES = 64 * 1024;
const MOST_STDERR_BYTES = 64 * 2 ** 20;
const KEPT_BYTES = 2048;
const WATCH_INTERVAL_MS = 10;

/**
 * The user's command, run once an input without a shell. Its streams are files, as on the real judge: Node's
 * pipes are sockets, on which the common `/dev/stdin` fails.
 */
export class UserProgram implements Program {
  concurrency = Math.min(availableParallelism(), MOST_AT_ONCE);
  readonly #command: readonly string[];
  readonly #limitMs: number;
  readonly #folder = mkdtempSync(join(tmpdir(), 'tilefold-judge-'));
  readonly #running = new Map<ChildProcess, Promise<unknown>>();
  /** The end of the queue of runs that need the machine to themselves. */
  #soloQueue: Promise<unknown> = Promise.resolve();
  #runs = 0;
  #startUpMs: number | undefined;
  #closed = false;

  constructor(command: readonly string[], limitSeconds: number) {
    this.#command = command;
    this.#limitMs = limitSeconds * 1000;
  }

  /** The time that the trivial input took, which is added to the limit. Undefined if even that was late. */
  get startUpSeconds(): number | undefined {
    return this.#startUpMs === undefined ? undefined : this.#startUpMs / 1000;
  }

  /** Times the program on an input where it has nothing to do but start. The second run finds warm caches. */
  async measureStartUp(trivialInput: string): Promise<void> {
    for (let attempt = 0; attempt < 2; attempt++) {
      const start = performance.now();
      if ((await this.#runOnce(trivialInput)).ended !== 'late') this.#startUpMs = performance.now() - start;
    }
  }

  async run(input: string): Promise<Run> {
    // The queue may grow during the wait.
    for (let awaited: unknown; awaited !== this.#soloQueue; await awaited) awaited = this.#soloQueue;
    const run = await this.#runOnce(input);
    if (run.ended !== 'late' || this.#startUpMs === undefined) return run;
    // Its neighbours may have slowed it, so only a run on its own counts as late.
    const alone = this.#soloQueue
      .then(() => Promise.allSettled(this.#running.values()))
      .then(() => this.#runOnce(input));
    this.#soloQueue = alone.catch(() => {});
    return alone;
  }

  async serialise(): Promise<void> {
    this.concurrency = 1;
    await this.#soloQueue;
    await Promise.allSettled(this.#running.values());
  }

  /** Stops whatever still runs, and removes the files. */
  close(): void {
    this.#closed = true;
    for (const child of this.#running.keys()) killWithChildren(child);
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }

  async #runOnce(input: string): Promise<Run> {
    if (this.#closed) return { ended: 'late' };
    const number = this.#runs++;
    const files = ['in', 'out', 'err'].map((stream) => join(this.#folder, `${number}.${stream}`));
    writeFileSync(files[0]!, input);
    const streams = files.map((file, index) => openSync(file, index === 0 ? 'r' : 'w+'));
    try {
      return await this.#watch(streams);
    } catch (error) {
      // Starting fails at once for some causes, and a moment later for others.
      throw new InputError(describeStartFault(this.#command[0]!, error as NodeJS.ErrnoException));
    } finally {
      for (const stream of streams) closeSync(stream);
      for (const file of files) rmSync(file, { force: true, maxRetries: 3 });
    }
  }

  #watch(stdio: number[]): Promise<Run> {
    const [name, ...args] = this.#command;
    const [, stdout, stderr] = stdio as [number, number, number];
    // A group of its own lets one signal reach every process that it starts.
    const child = spawn(name!, args, { stdio, detached: process.platform !== 'win32', windowsHide: true });
    const deadline = performance.now() + this.#limitMs + (this.#startUpMs ?? FIRST_RUN_GRACE_MS);
    const floods = (): boolean =>
      fstatSync(stdout).size > MOST_STDOUT_BYTES || fstatSync(stderr).size > MOST_STDERR_BYTES;
    let isLate = false;
    const watcher = setInterval(() => {
      isLate ||= performance.now() > deadline;
      if (isLate || floods()) killWithChildren(child);
    }, WATCH_INTERVAL_MS);

    const ending = new Promise<Run>((resolve, reject) => {
      child.on('error', reject);
      child.on('exit', (status, signal) => {
        killWithChildren(child);
        if (fstatSync(stdout).size > MOST_STDOUT_BYTES)
          resolve({ ended: 'flooding', stdout: readPart(stdout, 'start') });
        else if (floods())
          resolve({ ended: 'crashing', how: 'stderr > 64 MB', stderr: readPart(stderr, 'end') });
        else if (status === 0) resolve({ ended: 'normally', stdout: readPart(stdout, 'all') });
        else if (isLate) resolve({ ended: 'late' });
        else resolve({ ended: 'crashing', how: signal ?? `exit ${status}`, stderr: readPart(stderr, 'end') });
      });
    }).finally(() => {
      clearInterval(watcher);
      this.#running.delete(child);
    });
    this.#running.set(child, ending);
    return ending;
  }
}

function readPart(file: number, part: 'all' | 'start' | 'end'): string {
  const { size } = fstatSync(file);
  const bytes = Buffer.alloc(part === 'all' ? size : Math.min(size, KEPT_BYTES));
  readSync(file, bytes, 0, bytes.length, part === 'end' ? size - bytes.length : 0);
  return bytes.toString();
}

function killWithChildren({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // Nothing of it is left.
  }
}

function describeStartFault(name: string, { code, message }: NodeJS.ErrnoException): string {
  const advice = /\s/.test(name)
    ? 'it runs without a shell, so do not put the command and its arguments in one pair of quotes'
    : 'write ./NAME for a program in this folder';
  if (code === 'ENOENT' && name.includes('/') && existsSync(name)) {
    return `cannot start ${quote(name)}: the interpreter on its #! line was not found (Windows line ends also cause this)`;
  }
  if (code === 'ENOENT' || code === 'ENOTDIR')
    return `cannot start ${quote(name)}: there is no such program (${advice})`;
  if (code === 'EACCES')
    return `cannot start ${quote(name)}: it is not executable (compile it, or name its interpreter first, as in python3 main.py)`;
  return `cannot start ${quote(name)}: ${message}`;
}
