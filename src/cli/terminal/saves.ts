import { existsSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { counted } from '../../base/numbers.ts';
import { type Archive, makeArchive, parseArchive } from '../../game/archive.ts';
import { type Bests, categoryOf, mergeBests } from '../../game/bests.ts';
import { Game } from '../../game/game.ts';
import { removeStaleDrafts, replaceFile } from '../../node/replace-file.ts';
import type { Size } from '../../rules/board.ts';
import { describeFileFault, keepHeapSmall } from '../io/input.ts';
import { warn } from '../io/output.ts';
import {
  GAMES_FOLDER,
  IMPORTED_FOLDER,
  listFiles,
  listRecords,
  openGame,
  readSaved,
  recordText,
  stateFolder,
  type UnreadableFile,
} from './state-folder.ts';

/** The record of a blank game is far shorter, so longer files need not be read to find one. */
const MOST_BLANK_BYTES = 512;

export interface SavedGame {
  readonly game: Game;
  /** Whether `import` added it. Such a game is never changed. */
  readonly isImported: boolean;
}

/** The terminal's games, a record a file, and their best scores. */
export class Saves {
  readonly #folder: string;
  readonly #gamesFolder: string;
  readonly #importedFolder: string;
  readonly #bests: SavedBests;
  /** What each file held when this process last read or wrote it. */
  readonly #seen = new Map<string, Buffer>();
  #lastFile: string | undefined;
  #lastWriteMs = 0;

  constructor(folder: string) {
    this.#folder = folder;
    this.#gamesFolder = join(folder, GAMES_FOLDER);
    this.#importedFolder = join(folder, IMPORTED_FOLDER);
    // Reading for the scores must not count as having seen another terminal's changes.
    this.#bests = new SavedBests(folder, () => new Saves(folder).games());
  }

  /** The games that were played here, the last played first. Each is read only when it is asked for. */
  *games(): Generator<Game | UnreadableFile> {
    for (const { file } of listRecords(this.#gamesFolder)) {
      yield readSaved(file, (bytes) => {
        const game = openGame(bytes);
        this.#seen.set(file, bytes);
        return game;
      });
    }
  }

  /** The latest game in which a move was made. */
  lastPlayed(): Game | undefined {
    try {
      for (const saved of this.games()) if (saved instanceof Game && !saved.isBlank) return saved;
    } catch {
      // The folder cannot be listed, which saving reports.
    }
    return undefined;
  }

  /** Saves a game. If another terminal has changed it meanwhile, both versions are kept, and this returns 'forked'. */
  save(game: Game): 'saved' | 'forked' {
    const known = this.#fileOf(game);
    const changedElsewhere = existsSync(known) && !this.#seen.get(known)?.equals(readFileSync(known));
    if (changedElsewhere) game.fork();
    const file = this.#fileOf(game);
    const bytes = Buffer.from(recordText(game));
    replaceFile(file, bytes);
    this.#seen.set(file, bytes);
    // The file system's clock is too coarse to order two quick saves.
    this.#lastWriteMs = Math.max(Date.now(), this.#lastWriteMs + 1);
    utimesSync(file, this.#lastWriteMs / 1000, this.#lastWriteMs / 1000);
    if (file !== this.#lastFile) this.#tidy(file, game.setup);
    this.#lastFile = file;
    this.#bests.raise(scoreOf(game));
    return changedElsewhere ? 'forked' : 'saved';
  }

  /** The best scores and, if they had to be rebuilt from the games, the file that was at fault. */
  bests(): { readonly bests: Bests; readonly fault?: UnreadableFile | undefined } {
    try {
      const { bests, faults, rebuilt } = this.#bests.read();
      return { bests, fault: rebuilt ? faults.at(-1) : undefined };
    } catch {
      // The folder cannot be listed, which saving reports.
      return { bests: {} };
    }
  }

  /** The games that were played here and then the imported ones, each with the latest first. It holds one at a time. */
  *everyGame(): Generator<SavedGame | UnreadableFile> {
    for (const saved of this.games()) yield* listed(saved, false);
    for (const { file } of listRecords(this.#importedFolder)) yield* listed(readSaved(file, openGame), true);
  }

  /** The best scores, with every file of them that cannot be opened. */
  storedBests(): Pick<StoredBests, 'bests' | 'faults'> {
    return this.#bests.read();
  }

  /** A blank game is kept only to be resumed, and a later game of its size would be resumed instead. */
  #tidy(latestFile: string, { rows, columns }: Size): void {
    try {
      for (const folder of [this.#folder, this.#gamesFolder]) removeStaleDrafts(folder);
      for (const { file, size } of listRecords(this.#gamesFolder)) {
        if (file === latestFile || size > MOST_BLANK_BYTES) continue;
        const saved = readSaved(file, openGame);
        if (
          saved instanceof Game &&
          saved.isBlank &&
          saved.setup.rows === rows &&
          saved.setup.columns === columns
        )
          rmSync(file, { force: true });
      }
    } catch {
      // The game is saved, and what is left over harms nothing.
    }
  }

  #fileOf(game: Game): string {
    return join(this.#gamesFolder, `${game.id}.json`);
  }
}

function listed(saved: Game | UnreadableFile, isImported: boolean): (SavedGame | UnreadableFile)[] {
  if (!(saved instanceof Game)) return [saved];
  return saved.isBlank ? [] : [{ game: saved, isImported }];
}

interface StoredBests {
  readonly bests: Bests;
  readonly faults: readonly UnreadableFile[];
  /** Whether no file could be read, so that the scores come from the games. */
  readonly rebuilt: boolean;
  /** The files that writing the scores must not replace. */
  readonly kept: readonly string[];
}

function hasMoreThanBests({ games, puzzles = [], drills = [], runs = [], unreadable }: Archive): boolean {
  return [games, puzzles, drills, runs, unreadable].some((list) => list.length > 0);
}

export function scoreOf(game: Game): Bests {
  return game.score > 0 && !game.imported ? { [categoryOf(game.setup, game.assisted)]: game.score } : {};
}

/** The best scores, in an archive with no games. If bests.json cannot be opened, bests-2.json stands in, and so on. */
class SavedBests {
  readonly #folder: string;
  readonly #games: () => Iterable<Game | UnreadableFile>;

  constructor(folder: string, games: () => Iterable<Game | UnreadableFile>) {
    this.#folder = folder;
    this.#games = games;
  }

  read(): StoredBests {
    const entries = listFiles(this.#folder, /^bests(-\d+)?\.json$/).map((file) =>
      readSaved(file, (bytes) => ({ file, ...parseArchive(bytes) })),
    );
    const faults = entries.filter((entry) => 'why' in entry);
    const scores = entries.filter((entry) => 'bests' in entry).map(({ bests }) => bests);
    const rebuilt = scores.length === 0;
    if (rebuilt) for (const game of this.#games()) if (game instanceof Game) scores.push(scoreOf(game));
    // Someone may have put a browser's export here for its scores.
    const kept = entries.filter((entry) => 'why' in entry || hasMoreThanBests(entry)).map(({ file }) => file);
    return { bests: scores.reduce(mergeBests, {}), faults, rebuilt, kept };
  }

  raise(scores: Bests): void {
    const { bests, rebuilt, kept } = this.read();
    const isHigher = Object.entries(scores).some(([category, score]) => score > (bests[category] ?? 0));
    if (!isHigher && !rebuilt) return;
    let file = join(this.#folder, 'bests.json');
    for (let number = 2; kept.includes(file); number++) file = join(this.#folder, `bests-${number}.json`);
    replaceFile(file, makeArchive({ bests: mergeBests(bests, scores) }));
  }
}

export function warnOfFault({ file, why }: UnreadableFile): void {
  warn(`${file} cannot be opened: ${why}`);
}

function unreadableFolder(error: unknown): Error {
  return new Error(`the saved games in ${stateFolder()} cannot be read: ${describeFileFault(error)}`);
}

export function readSavedBests(saves: Saves): Pick<StoredBests, 'bests' | 'faults'> {
  try {
    return saves.storedBests();
  } catch (error) {
    throw unreadableFolder(error);
  }
}

/** The games of `tilefold games`, one at a time. */
export function* readSavedGames(
  saves: Saves = new Saves(stateFolder()),
  onFault: (fault: UnreadableFile) => void = warnOfFault,
): Generator<SavedGame> {
  keepHeapSmall();
  try {
    for (const saved of saves.everyGame())
      if ('game' in saved) yield saved;
      else onFault(saved);
  } catch (error) {
    throw unreadableFolder(error);
  }
}

/** The game that has this number in `tilefold games`, which is also its place in an export. */
export function readSavedGame(number: number, saves?: Saves): SavedGame {
  let count = 0;
  for (const saved of readSavedGames(saves)) if (++count === number) return saved;
  throw new InputError(
    `the terminal has ${counted(count, 'game')}, so no game ${number}; "tilefold games" lists them`,
  );
}
