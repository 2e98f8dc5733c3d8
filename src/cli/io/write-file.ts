import { writeFileSync } from 'node:fs';
import { InputError } from '../../base/errors.ts';
import { describeFileFault } from './input.ts';

/** Never writes over an existing file, which may hold other games. */
export function writeNewFile(file: string, text: string): void {
  try {
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    throw new InputError(`cannot write ${file}: ${describeFileFault(error)}`);
  }
}
