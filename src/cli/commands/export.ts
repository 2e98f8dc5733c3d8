import { counted } from '../../base/numbers.ts';
import { makeArchive } from '../../game/archive.ts';
import { describeFileFault } from '../io/input.ts';
import { print, warn } from '../io/output.ts';
import { writeNewFile } from '../io/write-file.ts';
import { Saves, stateFolder } from '../terminal/saves.ts';

export function runExport(file: string | undefined): void {
  const { faults, ...archive } = readArchive(stateFolder());
  for (const fault of faults) warn(`${fault.file} cannot be opened: ${fault.why}`);
  if (file === undefined || file === '-') {
    print(makeArchive(archive));
    return;
  }
  writeNewFile(file, `${makeArchive(archive)}\n`);
  print(
    `Wrote ${counted(archive.games.length, 'game')} to ${file}. In the browser, open Games and choose Import.`,
  );
}

function readArchive(folder: string): ReturnType<Saves['archive']> {
  try {
    return new Saves(folder).archive();
  } catch (error) {
    throw new Error(`the saved games in ${folder} cannot be read: ${describeFileFault(error)}`);
  }
}
