/**
 * Atomic writes. The package `atomically` cannot serve: it ignores a short write, so a disk that fills up leaves a cut
 * file in the old one's place, and importing it takes over the host's signals.
 */
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { threadId } from 'node:worker_threads';

const DRAFT_NAME = /\.json\.(\d+)\.tmp$/;
/** No write takes this long, so the process that has an older draft's id is another one. */
const DRAFT_LIFE_MS = 3_600_000;

/** A crash at any moment leaves either the old contents or the new, whole. With `flush`, so does a power cut. */
export function replaceFile(file: string, contents: string | Uint8Array, { flush = true } = {}): void {
  // Threads share their process's id.
  const draft = `${file}.${process.pid}${threadId ? `-${threadId}` : ''}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, contents, { flush });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Removes the drafts that crashes have left, but none that another terminal is writing. */
export function removeStaleDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const writer = DRAFT_NAME.exec(name)?.[1];
    const draft = join(folder, name);
    const stats = writer ? statSync(draft, { throwIfNoEntry: false }) : undefined;
    if (!stats?.isFile()) continue;
    if (!isRunning(Number(writer)) || Date.now() - stats.mtimeMs > DRAFT_LIFE_MS)
      rmSync(draft, { force: true });
  }
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
