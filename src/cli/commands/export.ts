import { counted } from '../../base/numbers.ts';
import { makeArchive } from '../../game/archive.ts';
import { writeReplay } from '../../game/verse.ts';
import { isFile } from '../io/input.ts';
import { print, stdoutIsTerminal, writeOutput } from '../io/output.ts';
import { writeNewFile } from '../io/write-file.ts';
import { readSavedGame, readSavedGames } from '../terminal/saves.ts';

interface ExportFlags {
  readonly game?: number;
  readonly replay?: boolean;
}

export function runExport(file: string | undefined, { game, replay }: ExportFlags): void {
  if (replay) exportReplay(file, game ?? 1);
  else exportArchive(file, game);
}

function exportArchive(file: string | undefined, number: number | undefined): void {
  const { games, bests, unreadable } =
    number === undefined ? readSavedGames() : { games: [readSavedGame(number)], bests: {}, unreadable: [] };
  const text = makeArchive({ games: games.map((game) => game.toRecord()), bests, unreadable });
  if (!isFile(file)) {
    print(text);
    return;
  }
  writeNewFile(file, `${text}\n`);
  print(`Wrote ${counted(games.length, 'game')} to ${file}. In the browser, open Games and choose Import.`);
}

/** The site's own files have no line end. */
function exportReplay(file: string | undefined, number: number): void {
  const { history } = readSavedGame(number);
  const text = writeReplay(history);
  if (!isFile(file)) {
    writeOutput(stdoutIsTerminal ? `${text}\n` : text);
    return;
  }
  writeNewFile(file, text);
  print(`Wrote the ${counted(history.moves.length, 'move')} of game ${number} to ${file}.`);
}
