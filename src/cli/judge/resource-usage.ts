/**
 * The time and memory of a running process, as Linux publishes them. Node keeps a child's to itself, so elsewhere they are 0.
 */
import { readdirSync, readFileSync } from 'node:fs';

/** The most that any finished run took. */
export interface ResourceUsage {
  readonly slowestSeconds: number;
  /** Null where it cannot be measured. */
  readonly peakMegabytes: number | null;
}

/** A program with many threads queues behind itself, so the wait that is excused has an end. */
const MOST_STRETCH = 10;

/** Whether a run is over its time. Waiting for a core is the fault of a busy machine, and does not count. */
export function isOverTime(ms: number, limitMs: number, queuedMs: () => number): boolean {
  return ms > limitMs && (ms > MOST_STRETCH * limitMs || ms - queuedMs() > limitMs);
}

/** The peak resident memory so far of a process, or of its largest descendant. */
export function peakMegabytes(pid: number): number {
  const kilobytes = treeOf(pid).map((member) => /^VmHWM:\s*(\d+)/m.exec(read(`${member}/status`))?.[1]);
  return Math.max(0, ...kilobytes.map((amount) => Number(amount ?? 0) / 1024));
}

/** The longest that any thread of a process, or of its descendants, has been ready to run with no core free. */
export function queuedMs(pid: number): number {
  const threads = treeOf(pid).flatMap((member) => list(`${member}/task`).map((id) => `${member}/task/${id}`));
  const nanoseconds = threads.map((thread) => read(`${thread}/schedstat`).split(' ')[1]);
  return Math.max(0, ...nanoseconds.map((amount) => Number(amount ?? 0) / 1e6));
}

/** A process and its descendants. */
export function treeOf(pid: number): number[] {
  if (process.platform !== 'linux') return [];
  const children = read(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(treeOf)];
}

function read(path: string): string {
  return unlessEnded(() => readFileSync(`/proc/${path}`, 'utf8')) ?? '';
}

function list(path: string): string[] {
  return unlessEnded(() => readdirSync(`/proc/${path}`)) ?? [];
}

function unlessEnded<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
