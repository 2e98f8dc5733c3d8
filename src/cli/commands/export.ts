import { counted } from '../../base/numbers.ts';
import type { GameRecord } from '../../game/record.ts';
import { encodeReplay, writeReplay } from '../../game/verse.ts';
import { writeExport } from '../export-file.ts';
import { isFile } from '../io/input.ts';
import { print, stdoutIsTerminal, writeOutput } from '../io/output.ts';
import { writeNewFile } from '../io/write-file.ts';
import { readSavedBests, readSavedGame, readSavedGames, Saves, warnOfFault } from '../terminal/saves.ts';
import { readSaved, stateFolder, type UnreadableFile } from '../terminal/state-folder.ts';

interface ExportFlags {
  readonly game?: number;
  readonly replay?: boolean;
}

export function runExport(file: string | undefined, { game, replay }: ExportFlags): void {
  if (replay) exportReplay(file, game ?? 1);
  else exportArchive(file, game);
}

function exportArchive(file: string | undefined, number: number | undefined): void {
  const count = number === undefined ? exportAll(file) : exportOne(file, number);
  if (isFile(file))
    print(`Wrote ${counted(count, 'game')} to ${file}. In the browser, open Games and choose Import.`);
}

function exportOne(file: string | undefined, number: number): number {
  writeExport(file, { games: [readSavedGame(number).game.toRecord()] });
  return 1;
}

function exportAll(file: string | undefined): number {
  const saves = new Saves(stateFolder());
  const unreadable: unknown[] = [];
  const carryAlong = (fault: UnreadableFile): void => {
    warnOfFault(fault);
    readSaved(fault.file, (bytes) => unreadable.push({ text: bytes.toString() }));
  };
  const { bests, faults } = readSavedBests(saves);
  let count = 0;
  function* records(): Generator<GameRecord> {
    for (const { game } of readSavedGames(saves, carryAlong)) {
      count++;
      yield game.toRecord();
    }
    faults.forEach(carryAlong);
  }
  writeExport(file, { games: records(), bests, unreadable });
  return count;
}

/** The site's own files have no line end. A terminal gets text, to be copied. */
function exportReplay(file: string | undefined, number: number): void {
  const { history } = readSavedGame(number).game;
  const text = writeReplay(history);
  if (!isFile(file)) {
    writeOutput(stdoutIsTerminal ? `${text}\n` : encodeReplay(text));
    return;
  }
  writeNewFile(file, [encodeReplay(text)]);
  print(`Wrote the ${counted(history.moves.length, 'move')} of game ${number} to ${file}.`);
}
