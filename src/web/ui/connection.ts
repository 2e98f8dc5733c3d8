import type { IDBPDatabase } from 'idb';

/** A connection to a database, which is opened again whenever it has failed or was closed. */
export class Connection<Schema> {
  readonly #open: () => Promise<IDBPDatabase<Schema>>;
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(open: () => Promise<IDBPDatabase<Schema>>) {
    this.#open = open;
  }

  /** Safari drops a connection without any event, so only a request can tell whether it still answers. */
  async database(): Promise<IDBPDatabase<Schema>> {
    const held = this.#opening;
    const database = await held?.catch(() => undefined);
    try {
      await database?.count(database.objectStoreNames[0]!, IDBKeyRange.only(''));
      if (database) return database;
    } catch {
      database?.close();
    }
    // Another caller may have found out first.
    if (this.#opening === held) this.#opening = this.#open();
    return this.#opening!;
  }

  /** Work that loses the connection under it is done once more, so it must be safe to repeat. */
  async use<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    const database = await this.database();
    try {
      return await work(database);
    } catch (error) {
      const reopened = await this.database();
      if (reopened === database) throw error;
      return work(reopened);
    }
  }
}
