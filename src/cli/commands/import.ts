import { InputError } from '../../base/errors.ts';
import { counted, english } from '../../base/numbers.ts';
import { makeArchive } from '../../game/archive.ts';
import type { Game } from '../../game/game.ts';
import { type Arrival, GameImport, type GameStore, outlineOf } from '../../game/importing.ts';
import type { GameRecord } from '../../game/record.ts';
import { ExitStatus, raiseExitStatus } from '../exit-status.ts';
import { gameTime } from '../figures.ts';
import { describeFileFault } from '../io/input.ts';
import { print, warn } from '../io/output.ts';
import { writeNewFile } from '../io/write-file.ts';
import { describeFault, loadGameFile, type ReadFlags } from '../read-game.ts';
import { gameStoreIn, stateFolder } from '../terminal/state-folder.ts';

interface ImportFlags extends ReadFlags {
  readonly out?: string;
}

export async function runImport(paths: readonly string[], flags: ImportFlags): Promise<void> {
  if (flags.out === undefined) await importToTerminal(paths, flags);
  else await importToFile(paths, flags, flags.out);
}

async function importToTerminal(paths: readonly string[], flags: ReadFlags): Promise<void> {
  const folder = stateFolder();
  const lines = await importFiles(gameStoreIn(folder), paths, flags).catch((error) => {
    throw new Error(`the games cannot be saved in ${folder}: ${describeFileFault(error)}`);
  });
  if (lines.length > 0)
    print([...lines, '"tilefold games" lists the games, to review or play on.'].join('\n'));
}

async function importToFile(paths: readonly string[], flags: ReadFlags, out: string): Promise<void> {
  const records = new Map<string, GameRecord>();
  const lines = await importFiles(gameStoreOver(records), paths, flags);
  if (lines.length === 0) return;
  const text = makeArchive({ games: [...records.values()] });
  if (out === '-') {
    print(text);
    return;
  }
  writeNewFile(out, `${text}\n`);
  print([...lines, `Wrote ${counted(records.size, 'game')} to ${out}.`].join('\n'));
}

/** Records in memory, by id. */
function gameStoreOver(records: Map<string, GameRecord>): GameStore {
  const put = async (game: Game): Promise<boolean> => {
    records.set(game.id, game.toRecord());
    return true;
  };
  return {
    outlines: async () => new Map([...records].map(([id, record]) => [id, outlineOf(record, record.moves)])),
    read: async (id) => ({ record: records.get(id)!, replace: put }),
    add: async (game) => (!records.has(game.id) && (await put(game)) ? game.id : undefined),
  };
}

/** Gives a line for each file that had games. A bad file or game is reported, and does not cost the others. */
async function importFiles(store: GameStore, paths: readonly string[], flags: ReadFlags): Promise<string[]> {
  const games = new GameImport(store);
  const lines: string[] = [];
  for (const path of paths) {
    const file = await loadGameFile(path, flags).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      return refuse(error.message);
    });
    if (!file) continue;
    if (file.archive?.puzzles?.length || file.archive?.drills?.length)
      warn(`${file.name} also has puzzles or drills, which only the browser imports`);
    const { arrivals, refused, last } = await games.addFile(file);
    for (const { place, fault } of refused) refuse(describeFault(file, place, fault));
    if (last) lines.push(`${file.name}: ${describeArrivals(arrivals, last)}`);
    else if (refused.length === 0) refuse(`${file.name} has no game with moves`);
  }
  return lines;
}

function refuse(message: string): undefined {
  warn(message);
  raiseExitStatus(ExitStatus.badInput);
}

function describeArrivals(arrivals: readonly Arrival[], last: Game): string {
  const added = arrivals.filter(({ isNew }) => isNew).length;
  const known = arrivals.length - added;
  if (arrivals.length > 1) return `added ${counted(added, 'game')}${known ? `; ${known} already there` : ''}`;
  const { setup, score, position } = last;
  const time = gameTime(last);
  const game = `${setup.rows}×${setup.columns}, score ${english.whole(score)} in ${counted(position, 'move')}${time ? ` and ${time}` : ''}`;
  return `${added ? 'added' : 'already there'} (${game})`;
}
