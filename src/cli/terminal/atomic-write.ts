import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const DRAFT_NAME = /\.json\.(\d+)\.tmp$/;
/** No write takes this long, so the process that has an older draft's id is another one. */
const DRAFT_LIFE_MS = 3_600_000;

/** Replaces a file so that a crash at any moment leaves either the old contents or the new, whole. */
export function writeAtomically(file: string, text: string): void {
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, text, { flush: true });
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
