import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Everything read from here is `unknown` until checked. docs/formats.md describes the stores. */
export interface GameSchema extends DBSchema {
  /** A head for each game, by its id. */
  games: { key: string; value: unknown };
  /** The moves, by game id and chunk number. */
  moves: { key: [string, number]; value: unknown };
  /** Small things, by name. */
  values: { key: string; value: unknown };
  /** Data that could not be read and was in the way, kept for export. */
  unreadable: { key: number; value: unknown };
}

export type Database = IDBPDatabase<GameSchema>;

/** One for each version, in order: the nth turns version n − 1 into version n. Add to it, and never edit it. */
const UPGRADES: readonly ((database: Database) => void)[] = [
  (empty) => {
    for (const name of ['games', 'moves', 'values'] as const) empty.createObjectStore(name);
    empty.createObjectStore('unreadable', { autoIncrement: true });
  },
];

/** Rejects with a `VersionError`, and changes nothing, if a later release has upgraded the database. */
export async function openDatabase(name: string): Promise<Database> {
  const opened: Database = await openDB<GameSchema>(name, UPGRADES.length, {
    upgrade(database, version) {
      for (const upgrade of UPGRADES.slice(version)) upgrade(database);
    },
    // A newer release in another tab must be able to upgrade the database.
    blocking: (): void => opened.close(),
  });
  return opened;
}

/** The keys of the `values` store that start with a prefix. */
export function keysFrom(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}~`);
}
