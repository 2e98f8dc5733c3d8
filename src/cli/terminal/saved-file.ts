import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UnreadableError } from '../../format/versions.ts';
import { describeFileFault } from '../io/input.ts';

/** A saved file that cannot be opened. It is left as it is. */
export interface Fault {
  readonly file: string;
  readonly why: string;
}

export function readSaved<T>(file: string, read: (bytes: Buffer) => T): T | Fault {
  try {
    return read(readFileSync(file));
  } catch (error) {
    return { file, why: error instanceof UnreadableError ? error.message : describeFileFault(error) };
  }
}

/** A folder that was never made has no files. */
export function listFiles(folder: string, pattern: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}
