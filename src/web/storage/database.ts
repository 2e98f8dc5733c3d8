import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

const NAME = 'tilefold';
const VERSION = 1;

/** Everything read from here is `unknown` until checked. docs/formats.md describes the stores. */
interface Schema extends DBSchema {
  /** A head for each game, by its id. */
  games: { key: string; value: unknown };
  /** The moves, by game id and chunk number. */
  moves: { key: [string, number]; value: unknown };
  /** Small things, by name. */
  values: { key: string; value: unknown };
  /** Data that could not be read and was in the way, kept for export. */
  unreadable: { key: number; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let connection: Promise<Database> | undefined;

/** The open database. After a failure or a forced close, the next call tries again. */
export function database(): Promise<Database> {
  connection ??= open().catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

async function open(): Promise<Database> {
  const opened = await openDB<Schema>(NAME, VERSION, {
    upgrade(empty) {
      for (const name of ['games', 'moves', 'values'] as const) empty.createObjectStore(name);
      empty.createObjectStore('unreadable', { autoIncrement: true });
    },
    // A newer release in another tab must be able to upgrade the database.
    blocking: () => forget(),
    terminated: () => forget(),
  });
  const forget = (): void => {
    opened.close();
    connection = undefined;
  };
  return opened;
}
