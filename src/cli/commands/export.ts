import { writeFileSync } from 'node:fs';
import { makeArchive } from '../../game/archive.ts';
import { counted, InputError } from '../../rules/errors.ts';
import { describeFileFault } from '../io/input.ts';
import { print, warn } from '../io/output.ts';
import { Saves } from '../terminal/saves.ts';
import { stateFolder } from '../terminal/state-folder.ts';

export function runExport(file: string | undefined): void {
  const { faults, ...archive } = new Saves(stateFolder()).archive();
  for (const fault of faults) warn(`${fault.file} cannot be opened: ${fault.why}`);
  if (file === undefined || file === '-') {
    print(makeArchive(archive));
    return;
  }
  try {
    // Never over an existing file, which may be another export.
    writeFileSync(file, `${makeArchive(archive)}\n`, { flag: 'wx' });
  } catch (error) {
    throw new InputError(`cannot write ${file}: ${describeFileFault(error)}`);
  }
  print(
    `Wrote ${counted(archive.games.length, 'game')} to ${file}. In the browser, open Games and choose Import.`,
  );
}
