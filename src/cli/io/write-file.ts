import {
  closeSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { describeFileFault } from './input.ts';

/** Faults of the path that the user chose. Any other, such as a full disk, is the machine's. */
const PATH_FAULTS = [
  'EACCES',
  'EEXIST',
  'EINVAL',
  'EISDIR',
  'ELOOP',
  'ENAMETOOLONG',
  'ENOENT',
  'ENOTDIR',
  'EPERM',
  'EROFS',
];

const DRAFT_NAME = /\.json\.(\d+)\.tmp$/;
/** No write takes this long, so the process that has an older draft's id is another one. */
const DRAFT_LIFE_MS = 3_600_000;

/** The error to report for a failed write, whose class decides the exit status. */
export function writeError(context: string, cause: unknown, reason = describeFileFault(cause)): Error {
  const message = `${context}: ${reason}`;
  return PATH_FAULTS.includes((cause as NodeJS.ErrnoException).code ?? '')
    ? new InputError(message)
    : new Error(message);
}

/** Never writes over an existing file, which may hold other games, and leaves no cut one in the way of a retry. */
export function writeNewFile(file: string, text: string, { flush = true } = {}): void {
  let created = false;
  try {
    const descriptor = openSync(file, 'wx');
    created = true;
    try {
      writeFileSync(descriptor, text);
      // Some file systems admit to being full only now.
      if (flush) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    if (created) rmSync(file, { force: true });
    throw writeError(`cannot write ${file}`, error);
  }
}

/** A last resort for games that cannot go where they belong: the temporary folder, which may be on another disk. */
export function writeSpareFile(text: string): string | undefined {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'tilefold-'));
    const file = join(folder, 'games.json');
    writeNewFile(file, text);
    return file;
  } catch {
    if (folder) rmSync(folder, { recursive: true, force: true });
    return undefined;
  }
}

/**
 * Replaces a file so that a crash at any moment leaves either the old contents or the new, whole. The package
 * `atomically` cannot do this: it ignores a short write, so a disk that fills up leaves a cut file in the old one's place.
 */
export function replaceFile(file: string, text: string): void {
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
