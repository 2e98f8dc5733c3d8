// Bringing games in from export files, replays and links. The browser and the command each lend a `GameStore`.
import { newId } from '../base/random.ts';
import { tryToRead, UnreadableError } from '../format/versions.ts';
import { type Archive, looksLikeArchive, parseArchive } from './archive.ts';
import { compareCopy, compareRecords, isCopy, type Relation, sameSetup } from './comparison.ts';
import { type Clock, COPY_PREFIX, Game } from './game.ts';
import type { GameRecord } from './record.ts';
import { decodeReplay, isReplay, ReplayError, readReplay, splitReplays } from './verse.ts';

/** Enough moves to tell nearly any two games apart. */
const OPENING_MOVES = 32;

export type GameFault = UnreadableError | ReplayError;

/** An export, a single record, or replays. A game is replayed only when it is opened, and a bad one costs no other. */
export interface GameFile {
  /** All that an export or a record holds. Replays have none. */
  readonly archive?: Archive | undefined;
  readonly gameCount: number;
  /** Places count from 1. */
  open(place: number): Game | GameFault;
}

/** Gives 'foreign' for a file that was never ours, so that another program's is not called damaged. */
export function readGameFile(bytes: Uint8Array, clock?: Clock): GameFile | UnreadableError | 'foreign' {
  const text = decodeReplay(bytes);
  if (isReplay(text)) {
    const replays = splitReplays(text);
    return { gameCount: replays.length, open: (place) => openReplay(replays[place - 1]!, clock) };
  }
  const archive = tryToRead(() => parseArchive(bytes));
  if (archive instanceof UnreadableError) return looksLikeArchive(text) ? archive : 'foreign';
  const { games } = archive;
  return {
    archive,
    gameCount: games.length,
    open: (place) => tryToRead(() => Game.fromRecord(games[place - 1], clock)),
  };
}

function openReplay(text: string, clock: Clock | undefined): Game | ReplayError {
  try {
    const history = readReplay(text);
    return history.moves ? Game.imported(history, clock) : new ReplayError('cut', 1);
  } catch (error) {
    if (error instanceof ReplayError) return error;
    throw error;
  }
}

/** Enough of a stored game to rule out that it is the one arriving, without reading it. */
export interface Outline extends Pick<GameRecord, 'id' | 'rows' | 'columns' | 'startedAt'> {
  /** Its first moves. */
  readonly opening: string;
}

export function outlineOf(
  { id, rows, columns, startedAt }: Omit<Outline, 'opening'>,
  moves: string,
): Outline {
  return { id, rows, columns, startedAt, opening: moves.slice(0, OPENING_MOVES) };
}

export interface StoredRecord {
  readonly record: GameRecord;
  /** Gives false if the store sees that the game has changed meanwhile. One that no import may change has none. */
  readonly replace?: ((game: Game) => Promise<boolean>) | undefined;
}

/** Where imported games go. It names each game by a key of its own choosing. */
export interface GameStore {
  /** Every game that can be read, by its key. */
  outlines(): Promise<Map<string, Outline>>;
  /** Gives undefined for a game that is gone or cannot be read. */
  read(key: string): Promise<StoredRecord | undefined>;
  /** Gives the key, or undefined if anything has the game's id, readable or not. */
  add(game: Game): Promise<string | undefined>;
}

/** A record from an export is known by its id or its beginning. A copy, from a replay or a link, only by its boards. */
export type Origin = 'record' | 'copy';

export interface Arrival {
  /** The id under which the game is stored. */
  readonly id: string;
  /** Whether the store lacked any of it. */
  readonly isNew: boolean;
}

export interface FileReport {
  /** One for each game that was taken. */
  readonly arrivals: Arrival[];
  readonly refused: { readonly place: number; readonly fault: GameFault }[];
  /** The last game that was taken, for a report on a file with only one. */
  last?: Game;
}

/** One run of importing into a store. It never removes a move that stands, and holds one game at a time. */
export class GameImport {
  readonly #store: GameStore;
  #outlines: Map<string, Outline> | undefined;

  constructor(store: GameStore) {
    this.#store = store;
  }

  async addFile(file: GameFile): Promise<FileReport> {
    const report: FileReport = { arrivals: [], refused: [] };
    for (let place = 1; place <= file.gameCount; place++) {
      const game = file.open(place);
      if (!(game instanceof Game)) {
        report.refused.push({ place, fault: game });
      } else if (!game.isBlank) {
        report.arrivals.push(await this.add(game, file.archive ? 'record' : 'copy'));
        report.last = game;
      }
    }
    return report;
  }

  /** Stores a game in the place of one that it continues, and otherwise beside the others, unless it is there. */
  async add(game: Game, origin: Origin): Promise<Arrival> {
    const record = game.toRecord();
    const arrival = (await this.#merge(record, origin)) ?? (await this.#insert(game));
    if (arrival) return arrival;
    // The id is taken, perhaps by this very game from another tab or terminal.
    this.#outlines = undefined;
    const merged = await this.#merge(record, origin);
    if (merged) return merged;
    game.fork(isCopy(record) ? COPY_PREFIX + newId() : newId());
    return (await this.#insert(game))!;
  }

  async #merge(arriving: GameRecord, origin: Origin): Promise<Arrival | undefined> {
    let earlier: [key: string, stored: StoredRecord] | undefined;
    for (const key of await this.#candidates(arriving)) {
      const stored = await this.#store.read(key);
      if (!stored) continue;
      const relation = tryToRead(() => relationOf(stored.record, arriving, origin));
      if (relation === 'known') return { id: stored.record.id, isNew: false };
      if (relation === 'continues' && stored.replace) earlier ??= [key, stored];
    }
    if (!earlier) return undefined;
    const [key, { record, replace }] = earlier;
    const merged = { ...arriving, id: record.id, assisted: record.assisted || arriving.assisted };
    if (!(await replace!(Game.fromRecord(merged)))) return undefined;
    this.#outlines?.set(key, outlineOf(merged, merged.moves));
    return { id: merged.id, isNew: true };
  }

  async #insert(game: Game): Promise<Arrival | undefined> {
    const key = await this.#store.add(game);
    if (key === undefined) return undefined;
    this.#outlines?.set(key, outlineOf(game.toHeader(), game.path(0, OPENING_MOVES)));
    return { id: game.id, isNew: true };
  }

  /** The keys of the stored games that may be the one arriving. */
  async #candidates(arriving: GameRecord): Promise<string[]> {
    this.#outlines ??= await this.#store.outlines();
    const { id, rows, columns, startedAt, moves } = arriving;
    const mayBeIt = (stored: Outline): boolean => {
      if (stored.rows !== rows || stored.columns !== columns) return false;
      if (stored.id === id) return true;
      if (!isCopy(arriving)) return stored.startedAt === startedAt;
      return moves.startsWith(stored.opening) || stored.opening.startsWith(moves);
    };
    return [...this.#outlines].flatMap(([key, stored]) => (mayBeIt(stored) ? key : []));
  }
}

function relationOf(stored: GameRecord, arriving: GameRecord, origin: Origin): Relation {
  // An export comes back whole, so only another copy that tells as much stands in for one of its copies.
  const areLikeCopies = isCopy(stored) && isCopy(arriving) && !stored.times === !arriving.times;
  if (origin === 'copy' || areLikeCopies) return compareCopy(stored, arriving);
  // A game is stored under its id, or under another because that was taken.
  const isSameGame =
    stored.id === arriving.id || (stored.startedAt === arriving.startedAt && sameSetup(stored, arriving));
  return isSameGame ? compareRecords(stored, arriving) : 'differs';
}
