import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

/** The error to report for a failed write, whose class decides the exit status. */
export function failedWrite(context: string, cause: unknown, reason = describeFileFault(cause)): Error {
  const message = `${context}: ${reason}`;
  return PATH_FAULTS.includes((cause as NodeJS.ErrnoException).code ?? '')
    ? new InputError(message)
    : new Error(message);
}

/** Never writes over an existing file, which may hold other games, and leaves no cut one in the way of a retry. */
export function writeNewFile(
  file: string,
  contents: string | Iterable<string | Uint8Array>,
  { flush = true } = {},
): void {
  let created = false;
  try {
    const descriptor = openSync(file, 'wx');
    created = true;
    try {
      for (const piece of typeof contents === 'string' ? [contents] : contents)
        writeFileSync(descriptor, piece);
      // Some file systems admit to being full only now.
      if (flush) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    if (created) rmSync(file, { force: true });
    // Making the pieces may fail too, and then says why in its own words.
    throw 'syscall' in (error as Error) ? failedWrite(`cannot write ${file}`, error) : error;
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
