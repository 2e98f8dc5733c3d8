// The folder in which the terminal keeps its games, a record a file.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { UnreadableError } from '../../format/versions.ts';
import { parseArchive } from '../../game/archive.ts';
import { Game } from '../../game/game.ts';
import { describeFileFault } from '../io/input.ts';

export const GAMES_FOLDER = 'games';
/** Kept apart, since the latest file among the games is resumed, and the best scores can be rebuilt from them. */
export const IMPORTED_FOLDER = 'imported';

/** A saved file that cannot be opened. It is left as it is. */
export interface UnreadableFile {
  readonly file: string;
  readonly why: string;
}

/** Where this platform keeps an application's state. `XDG_STATE_HOME` is honoured everywhere. */
export function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, 'tilefold');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'tilefold');
  if (process.platform === 'win32')
    return join(LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), 'tilefold');
  return join(homedir(), '.local', 'state', 'tilefold');
}

export function readSaved<T>(file: string, read: (bytes: Buffer) => T): T | UnreadableFile {
  try {
    return read(readFileSync(file));
  } catch (error) {
    return { file, why: error instanceof UnreadableError ? error.message : describeFileFault(error) };
  }
}

export function openGame(bytes: Buffer): Game {
  return Game.fromRecord(parseArchive(bytes).games[0]);
}

export function recordText(game: Game): string {
  return `${JSON.stringify(game.toRecord())}\n`;
}

/** A folder that was never made has no files. */
export function listFiles(folder: string, pattern: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

/** The latest first. */
export function listRecords(folder: string): { file: string; time: number; size: number }[] {
  return listFiles(folder, /\.json$/)
    .map((file) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      return { file, time: stats?.mtimeMs ?? 0, size: stats?.size ?? 0 };
    })
    .sort((a, b) => b.time - a.time);
}
