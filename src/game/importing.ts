// Bringing games in from export files, replays and links. The browser and the command each lend a `GameStore`.
import { newId } from '../base/random.ts';
import { TimeSlices } from '../base/time-slices.ts';
import { tryToRead } from '../format/versions.ts';
import { compareCopy, compareRecords, played, type Relation, sameSetup } from './comparison.ts';
import { Game } from './game.ts';
import type { GameFault, GameFile } from './game-file.ts';
import { type Outline, OutlineIndex, outlineOf } from './outline.ts';
import { COPY_PREFIX, type GameRecord, isCopy, isOwnCopy } from './record.ts';

export interface StoredRecord {
  /** It has the right shape, but nothing need have checked its moves. */
  readonly record: GameRecord;
  /** Gives false if the store sees that the game has changed meanwhile. One that no import may change has none. */
  readonly replace?: ((game: Game) => Promise<boolean>) | undefined;
}

/** Where imported games go. It names each game by a key of its own choosing. Its owner keeps other imports out. */
export interface GameStore {
  /** Every game that can be read, by its key. */
  outlines(): Promise<Map<string, Outline>>;
  /** Gives undefined for a game that is gone or cannot be read. */
  read(key: string): Promise<StoredRecord | undefined>;
  /** Adds nothing if anything has the game's id, readable or not. The key is then that of what has it. */
  add(game: Game): Promise<{ key: string; isAdded: boolean }>;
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
  readonly #slices = new TimeSlices();
  #index: Promise<OutlineIndex> | undefined;
  /** The moves of stored games that proved to be other games, so that many lines of one opening are each read once. */
  readonly #otherLines = new Map<string, string>();

  constructor(store: GameStore) {
    this.#store = store;
  }

  async addFile(file: GameFile): Promise<FileReport> {
    const report: FileReport = { arrivals: [], refused: [] };
    for (let place = 1; place <= file.gameCount; place++) {
      // A lock must be renewed, and a signal heard.
      if (this.#slices.due) await this.#slices.pause();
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
    this.#index ??= this.#store.outlines().then((outlines) => new OutlineIndex(outlines));
    const index = await this.#index;
    const record = game.toRecord();
    const outline = outlineOf(record);
    const alike = isCopy(record) ? index.withOpening(outline) : index.withDeal(outline);
    let keys = [...index.withId(record.id), ...alike];
    for (;;) {
      const merged = await this.#merge(keys, record, origin, index);
      if (merged) return merged;
      const { key, isAdded } = await this.#store.add(game);
      if (isAdded) {
        index.add(key, { ...outline, id: game.id });
        return { id: game.id, isNew: true };
      }
      // What has the id may be this very game, from a tab that has saved it meanwhile.
      if (keys.includes(key)) game.fork(isCopy(record) ? COPY_PREFIX + newId() : newId());
      keys = keys.includes(key) ? [] : [key];
    }
  }

  async #merge(
    keys: readonly string[],
    arriving: GameRecord,
    origin: Origin,
    index: OutlineIndex,
  ): Promise<Arrival | undefined> {
    const line = played(arriving);
    const mayBeIt = (key: string): boolean => {
      const other = this.#otherLines.get(key) ?? '';
      return line.startsWith(other) || other.startsWith(line);
    };
    let earlier: [key: string, stored: StoredRecord] | undefined;
    for (const key of new Set(keys.filter(mayBeIt))) {
      const stored = await this.#store.read(key);
      if (!stored) continue;
      const { record, replace } = stored;
      const relation = tryToRead(() => relationOf(record, arriving, origin));
      if (relation === 'known') {
        const gainsMark = isOwnCopy(arriving) && isCopy(record) && record.assisted;
        if (gainsMark) await replace?.(Game.fromRecord({ ...record, assisted: false }));
        return { id: record.id, isNew: false };
      }
      if (relation === 'continues' && replace) earlier ??= [key, stored];
      else this.#otherLines.set(key, played(record));
    }
    if (!earlier) return undefined;
    const [key, { record, replace }] = earlier;
    const merged = continued(record, arriving);
    if (!(await replace!(Game.fromRecord(merged)))) return undefined;
    index.add(key, outlineOf(merged));
    this.#otherLines.delete(key);
    return { id: merged.id, isNew: true };
  }
}

/** Help that a game had stands, and so do the player's mark on a copy and the review of the same moves. */
function continued(stored: GameRecord, arriving: GameRecord): GameRecord {
  const assisted = isCopy(stored)
    ? stored.assisted && arriving.assisted
    : stored.assisted || arriving.assisted;
  const keepsReview = stored.review !== undefined && stored.moves === arriving.moves;
  return { ...(keepsReview && { review: stored.review }), ...arriving, id: stored.id, assisted };
}

/** Throws an `UnreadableError` if the stored game would count, but does not replay. */
function relationOf(stored: GameRecord, arriving: GameRecord, origin: Origin): Relation {
  // An export comes back whole, so only another copy that tells as much stands in for one of its copies.
  const areLikeCopies = isCopy(stored) && isCopy(arriving) && !stored.times === !arriving.times;
  // A game is stored under its id, or under another because that was taken.
  const isSameGame = stored.id === arriving.id || stored.startedAt === arriving.startedAt;
  const asRecords = (): Relation => (isSameGame ? compareRecords(stored, arriving) : 'differs');
  const relation = origin === 'copy' || areLikeCopies ? compareCopy(stored, arriving) : asRecords();
  if (relation !== 'differs' && !replaysAlike(stored, arriving)) Game.fromRecord(stored);
  return relation;
}

function replaysAlike(a: GameRecord, b: GameRecord): boolean {
  const fields = ['moves', 'spawns', 'times', 'undone', 'score'] as const;
  return sameSetup(a, b) && fields.every((field) => a[field] === b[field]);
}
