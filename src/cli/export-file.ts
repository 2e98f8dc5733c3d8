import { type ArchiveContents, writeArchive } from '../game/archive.ts';
import { isFile } from './io/input.ts';
import { printInPieces } from './io/output.ts';
import { writeNewFile } from './io/write-file.ts';

/** Writes to a new file or to standard output, a game at a time. */
export function writeExport(file: string | undefined, contents: ArchiveContents): void {
  if (isFile(file)) writeNewFile(file, lineOf(contents));
  else printInPieces(lineOf(contents));
}

function* lineOf(contents: ArchiveContents): Generator<string> {
  yield* writeArchive(contents);
  yield '\n';
}
