import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Control } from '../../base/time-slices.ts';
import type { TableStorage } from '../../odds/cache.ts';
import { Connection } from '../ui/connection.ts';

/** Apart from the games, so that no write of a table ever delays a save. */
const DATABASE_NAME = 'tilefold-odds';

interface TableSchema extends DBSchema {
  entries: { key: string; value: { bytes: Uint8Array; size: number }; indexes: { size: number } };
}

function lockOf(table: string): string {
  return `${DATABASE_NAME}/${table}`;
}

/** Undefined on plain HTTP and with blocked storage, which have no locks. */
async function heldLocks(): Promise<LockInfo[] | undefined> {
  return (await navigator.locks?.query().catch(() => undefined))?.held;
}

/** Tables of exact odds in IndexedDB, which all tabs share. */
export class TableDatabase implements TableStorage {
  readonly #connection = new Connection(openTables);

  async read(entry: string): Promise<Uint8Array | undefined> {
    return (await (await this.#connection.database()).get('entries', entry))?.bytes;
  }

  async write(entry: string, bytes: Uint8Array): Promise<void> {
    await (await this.#connection.database()).put('entries', { bytes, size: bytes.length }, entry);
  }

  async remove(table: string): Promise<void> {
    await (await this.#connection.database()).delete(
      'entries',
      IDBKeyRange.bound(`${table}/`, `${table}/\uffff`),
    );
  }

  async list(): ReturnType<TableStorage['list']> {
    const entries = await (await this.#connection.database()).getAllKeys('entries');
    const held = await heldLocks();
    return [...new Set(entries.map((entry) => entry.split('/')[0]!))].map((table) => ({
      table,
      isIdle: held?.every(({ name }) => name !== lockOf(table)) ?? false,
    }));
  }

  async lock<Result>(table: string, signal: Control['signal'], work: () => Promise<Result>): Promise<Result> {
    if (!(await heldLocks())) return work();
    return navigator.locks.request(lockOf(table), signal instanceof AbortSignal ? { signal } : {}, work);
  }

  /** Of all tables. The index gives it without reading any of them. */
  async bytes(): Promise<number> {
    const sizes = (await this.#connection.database()).transaction('entries').store.index('size');
    let total = 0;
    for (let at = await sizes.openKeyCursor(); at; at = await at.continue()) total += at.key;
    return total;
  }
}

async function openTables(): Promise<IDBPDatabase<TableSchema>> {
  const opened: IDBPDatabase<TableSchema> = await openDB<TableSchema>(DATABASE_NAME, 1, {
    upgrade: (database) => database.createObjectStore('entries').createIndex('size', 'size'),
    blocking: () => opened.close(),
  });
  return opened;
}
