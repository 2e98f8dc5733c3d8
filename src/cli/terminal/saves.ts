import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { writeJson } from '../../format/json.ts';
import { UnreadableError } from '../../format/versions.ts';
import { type Archive, makeArchive, parseArchive } from '../../game/archive.ts';
import { type Bests, categoryOf, mergeBests } from '../../game/bests.ts';
import { Game } from '../../game/game.ts';
import { RECORD } from '../../game/record.ts';
import { describeFileFault } from '../io/input.ts';
import { writeAtomically } from '../io/write-file.ts';

/** Where this platform keeps an application's state. `XDG_STATE_HOME` is honoured everywhere. */
export function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, 'tilefold');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'tilefold');
  if (process.platform === 'win32')
    return join(LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), 'tilefold');
  return join(homedir(), '.local', 'state', 'tilefold');
}

/** A saved file that cannot be opened. It is left as it is. */
export interface Fault {
  readonly file: string;
  readonly why: string;
}

/** The terminal's games: a record a file, and the best scores in an archive with no games. */
export class Saves {
  readonly #gamesFolder: string;
  readonly #bestsFile: string;
  /** What each file held when this process last read or wrote it. */
  readonly #seen = new Map<string, string>();
  #lastWriteMs = 0;

  constructor(folder: string) {
    this.#gamesFolder = join(folder, 'games');
    this.#bestsFile = join(folder, 'bests.json');
  }

  /** The games, the last played first. Each is read only when it is asked for. */
  *games(): Generator<Game | Fault> {
    const names = existsSync(this.#gamesFolder) ? readdirSync(this.#gamesFolder) : [];
    const files = names.filter((name) => name.endsWith('.json')).map((name) => join(this.#gamesFolder, name));
    const dated = files.map((file) => ({
      file,
      time: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0,
    }));
    for (const { file } of dated.sort((a, b) => b.time - a.time)) {
      yield attempt(file, (bytes) => {
        const game = Game.fromRecord(parseArchive(bytes).games[0]);
        this.#seen.set(file, bytes.toString());
        return game;
      });
    }
  }

  /** The latest game in which a move was made. */
  lastPlayed(): Game | undefined {
    try {
      for (const saved of this.games()) if (saved instanceof Game && saved.position > 0) return saved;
    } catch {
      // The folder cannot be listed, which saving reports.
    }
    return undefined;
  }

  /** Saves a game. If another terminal has changed it meanwhile, both versions are kept, and this returns 'forked'. */
  save(game: Game): 'saved' | 'forked' {
    const known = this.#fileOf(game);
    const changedElsewhere = existsSync(known) && readFileSync(known, 'utf8') !== this.#seen.get(known);
    if (changedElsewhere) game.fork();
    const file = this.#fileOf(game);
    const text = `${JSON.stringify(writeJson(RECORD, game.toRecord()))}\n`;
    writeAtomically(file, text);
    this.#seen.set(file, text);
    // The file system's clock is too coarse to order two quick saves.
    this.#lastWriteMs = Math.max(Date.now(), this.#lastWriteMs + 1);
    utimesSync(file, this.#lastWriteMs / 1000, this.#lastWriteMs / 1000);
    this.#raiseBest(game);
    return changedElsewhere ? 'forked' : 'saved';
  }

  bests(): Bests {
    const stored = this.#readBests();
    return 'why' in stored ? {} : stored.bests;
  }

  /** Everything, in the format that the browser imports. */
  archive(): Archive & { readonly faults: readonly Fault[] } {
    const entries = [...this.games()];
    const faults = [...entries, this.#readBests()].filter((entry) => 'why' in entry);
    const games = entries.filter((entry) => entry instanceof Game).map((game) => game.toRecord());
    const unreadable = faults
      .map(({ file }) => attempt(file, (bytes) => ({ text: bytes.toString() })))
      .filter((entry) => 'text' in entry);
    return { games, bests: this.bests(), unreadable, faults };
  }

  #raiseBest(game: Game): void {
    const stored = this.#readBests();
    const category = categoryOf(game.setup, game.assisted);
    if ('why' in stored || game.score <= (stored.bests[category] ?? 0)) return;
    const bests = mergeBests(stored.bests, { [category]: game.score });
    writeAtomically(this.#bestsFile, makeArchive({ games: [], bests, unreadable: [] }));
  }

  #readBests(): { readonly bests: Bests } | Fault {
    return existsSync(this.#bestsFile) ? attempt(this.#bestsFile, parseArchive) : { bests: {} };
  }

  #fileOf(game: Game): string {
    return join(this.#gamesFolder, `${game.id}.json`);
  }
}

function attempt<T>(file: string, read: (bytes: Buffer) => T): T | Fault {
  try {
    return read(readFileSync(file));
  } catch (error) {
    return { file, why: error instanceof UnreadableError ? error.message : describeFileFault(error) };
  }
}
