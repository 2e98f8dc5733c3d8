import { closeSync, fstatSync, openSync, readSync, writeFileSync, writeSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Program, Run } from '../../judge/trial.ts';
import type { Habit } from '../../languages/en/habits.ts';
import { isOverTime, peakMegabytes, queuedMs, type ResourceUsage } from './resource-usage.ts';
import type { Limits } from './toolchain.ts';
import {
  type CommandLine,
  checkStarted,
  discard,
  killWithChildren,
  type Workspace,
  whenUnlocked,
} from './workspace.ts';

const MOST_AT_ONCE = 4;
/** The first run may take this much longer than the limit, before its start-up has been measured. */
const FIRST_RUN_GRACE_MS = 500;
const MOST_STDOUT_BYTES = 64 * 1024;
const MOST_STDERR_BYTES = 64 * 2 ** 20;
const KEPT_BYTES = 2048;
const LONGEST_WATCH_INTERVAL_MS = 10;
const DISK_BLOCK = Buffer.alloc(4096);

/** How to run the user's program. */
export interface Executable {
  readonly command: CommandLine;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** The error to report if it does not start. */
  startError(error: NodeJS.ErrnoException): Error;
  /** What a crash means, in the user's terms. */
  interpret?(crash: Run & { ended: 'crashing' }): Run;
  /** Those that its compiler warns of. It takes a while, so it is only for a program that has failed. */
  findHabits?(): Promise<Habit[]>;
}

interface ProcessExit {
  readonly status: number | null;
  readonly signal: string | null;
  readonly isLate: boolean;
  readonly ms: number;
  readonly megabytes: number;
}

/**
 * The user's program, run once an input without a shell. Its streams are files, as on the real judge: Node's
 * pipes are sockets, on which the common `/dev/stdin` fails.
 */
export class UserProgram implements Program {
  concurrency = Math.min(availableParallelism(), MOST_AT_ONCE);
  readonly #executable: Executable;
  readonly #limits: Limits;
  readonly #workspace: Workspace;
  readonly #running = new Set<Promise<unknown>>();
  /** The end of the queue of runs that need the machine to themselves. */
  #soloQueue: Promise<unknown> = Promise.resolve();
  #runs = 0;
  #startUpMs: number | undefined;
  #slowestMs = 0;
  #peakMegabytes = 0;

  constructor(executable: Executable, limits: Limits, workspace: Workspace) {
    this.#executable = executable;
    this.#limits = limits;
    this.#workspace = workspace;
  }

  /** The time that the trivial input took, which is added to the limit. Undefined if even that was late. */
  get startUpSeconds(): number | undefined {
    return this.#startUpMs === undefined ? undefined : this.#startUpMs / 1000;
  }

  get usage(): ResourceUsage {
    return {
      slowestSeconds: Math.ceil(this.#slowestMs) / 1000,
      peakMegabytes: Math.ceil(this.#peakMegabytes) || null,
    };
  }

  /** Times the program on an input where it has nothing to do but start. The second run finds warm caches. */
  async measureStartUp(trivialInput: string): Promise<void> {
    for (let attempt = 0; attempt < 2; attempt++) {
      const start = performance.now();
      if ((await this.#runOnce(trivialInput)).ended !== 'late') this.#startUpMs = performance.now() - start;
    }
    this.#slowestMs = 0;
  }

  async run(input: string): Promise<Run> {
    // The queue may grow during the wait.
    for (let awaited: unknown; awaited !== this.#soloQueue; await awaited) awaited = this.#soloQueue;
    const run = await this.#runOnce(input);
    if (run.ended !== 'late' || this.#startUpMs === undefined) return run;
    // Its neighbours may have slowed it, so only a run on its own counts as late.
    const alone = this.#soloQueue
      .then(() => Promise.allSettled(this.#running))
      .then(() => this.#runOnce(input));
    this.#soloQueue = alone.catch(() => {});
    return alone;
  }

  async serialise(): Promise<void> {
    this.concurrency = 1;
    await this.#soloQueue;
    await Promise.allSettled(this.#running);
  }

  #runOnce(input: string): Promise<Run> {
    const run = this.#runOnFiles(input).finally(() => this.#running.delete(run));
    this.#running.add(run);
    return run;
  }

  async #runOnFiles(input: string): Promise<Run> {
    const workspace = this.#workspace;
    const number = this.#runs++;
    const files = ['in', 'out', 'err'].map((stream) => join(workspace.folder, `${number}.${stream}`));
    const streams: number[] = [];
    try {
      workspace.onDisk(() => {
        writeFileSync(files[0]!, input);
        for (const [index, file] of files.entries()) streams.push(openSync(file, index === 0 ? 'r' : 'w+'));
      });
      const [, stdout, stderr] = streams as [number, number, number];
      const exit = await whenUnlocked(() => this.#supervise(streams)).catch((error) => {
        throw this.#executable.startError(error);
      });
      const run = this.#classify(exit, stdout, stderr);
      // On a full disk a right program prints nothing, or crashes.
      workspace.onDisk(() => [stdout, stderr].forEach(assertCanGrow));
      if (run.ended === 'normally') {
        this.#slowestMs = Math.max(this.#slowestMs, exit.ms);
        this.#peakMegabytes = Math.max(this.#peakMegabytes, exit.megabytes);
      }
      return run;
    } finally {
      for (const stream of streams) closeSync(stream);
      for (const file of files) discard(file);
    }
  }

  /** Runs the program until it ends or passes a limit. */
  async #supervise(stdio: number[]): Promise<ProcessExit> {
    const { command, cwd, env } = this.#executable;
    const [, stdout, stderr] = stdio as [number, number, number];
    const start = performance.now();
    const child = this.#workspace.start(command, { stdio, cwd, env });
    const limitMs = this.#limits.seconds * 1000 + (this.#startUpMs ?? FIRST_RUN_GRACE_MS);
    let isLate = false;
    let megabytes = 0;
    let timer: NodeJS.Timeout | undefined;

    const watch = (pid: number): void => {
      const ms = performance.now() - start;
      isLate ||= isOverTime(ms, limitMs, () => queuedMs(pid));
      megabytes = Math.max(megabytes, peakMegabytes(pid));
      const floods = sizeOf(stdout) > MOST_STDOUT_BYTES || sizeOf(stderr) > MOST_STDERR_BYTES;
      if (isLate || floods || megabytes > this.#limits.megabytes) killWithChildren(child);
      // Often at first, to see the memory of a short run.
      timer = setTimeout(watch, Math.min(ms / 8, LONGEST_WATCH_INTERVAL_MS), pid);
    };
    if (child.pid !== undefined) watch(child.pid);

    const exit = await new Promise<ProcessExit>((resolve, reject) => {
      child.on('error', reject);
      child.on('exit', (status, signal) =>
        resolve({ status, signal, isLate, megabytes, ms: performance.now() - start }),
      );
    }).finally(() => clearTimeout(timer));
    if (this.#startUpMs === undefined) checkStarted(exit.status, command, { cwd, env });
    return exit;
  }

  #classify({ status, signal, isLate, megabytes }: ProcessExit, stdout: number, stderr: number): Run {
    const crash = (how: string): Run => {
      const run = { ended: 'crashing', how, stderr: readPart(stderr, 'end') } as const;
      return this.#executable.interpret?.(run) ?? run;
    };
    if (sizeOf(stdout) > MOST_STDOUT_BYTES) return { ended: 'flooding', stdout: readPart(stdout, 'start') };
    if (sizeOf(stderr) > MOST_STDERR_BYTES) return crash('stderr > 64 MB');
    if (megabytes > this.#limits.megabytes) return { ended: 'out-of-memory' };
    if (status === 0) return { ended: 'normally', stdout: readPart(stdout, 'all') };
    return isLate ? { ended: 'late' } : crash(signal ?? `exit ${status}`);
  }
}

function sizeOf(file: number): number {
  return fstatSync(file).size;
}

function assertCanGrow(file: number): void {
  // A write that only partly fits reports no error. The next one does.
  for (let left = DISK_BLOCK.length; left > 0; ) left -= writeSync(file, DISK_BLOCK, 0, left, sizeOf(file));
}

function readPart(file: number, part: 'all' | 'start' | 'end'): string {
  const size = sizeOf(file);
  const bytes = Buffer.alloc(part === 'all' ? size : Math.min(size, KEPT_BYTES));
  readSync(file, bytes, 0, bytes.length, part === 'end' ? size - bytes.length : 0);
  return bytes.toString();
}
