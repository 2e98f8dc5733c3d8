import { signal } from '@preact/signals';
import { parseJson, readJson, writeJson } from '../../format/json.ts';
import { type Format, tryToRead, UnreadableError } from '../../format/versions.ts';
import { Connection } from '../ui/connection.ts';
import type { Notices } from '../ui/notices.ts';
import { shellText } from '../ui/texts.ts';
import type { Database, GameSchema } from './database.ts';
import type { Device } from './device.ts';

/** A kind of thing that is saved as it changes. */
export interface Journal<Entry> {
  /** Starts the names of its entries in local storage. */
  readonly prefix: string;
  readonly format: Format<Entry, unknown>;
  /** Whether nobody would miss its entries. */
  readonly isDisposable?: boolean;
  /**
   * Writes an entry that another tab left behind, without losing anything that is stored. It gives false if a later
   * release's data is in the way: the entry then stays in the journal, for that release to finish.
   */
  recover(database: Database, entry: Entry): Promise<unknown>;
}

export interface Leftover<Entry> {
  readonly text: string;
  readonly entry: Entry | UnreadableError;
}

/**
 * The one way to save. The database writes a moment after a change is shown, and a tab can die in that moment.
 * So each change first goes to a journal in local storage, which is synchronous, and stays there until the
 * database has it.
 */
export class Store {
  readonly device: Device;
  /** Whether the latest write went through. Undefined before the first. */
  readonly working = signal<boolean>();
  /** Whether anything has been written that the player would miss. */
  readonly holdsData = signal(false);
  readonly #notices: Notices;
  readonly #connection: Connection<GameSchema>;
  /** The writes that the database does not have yet, by their names in the journal. */
  readonly #pending = new Map<string, () => Promise<void>>();
  #flushing: Promise<void> | undefined;
  #reading: Promise<unknown> | undefined;

  constructor(device: Device, notices: Notices) {
    this.device = device;
    this.#notices = notices;
    this.#connection = new Connection(() => device.openDatabase());
  }

  /** After a failure or a forced close, the next call opens it again. */
  database(): Promise<Database> {
    return this.#connection.database();
  }

  /** Every change to the database goes through here, so that the other tabs hear of it. It may be run twice. */
  async write<T>(change: (database: Database) => Promise<T>, isDisposable = false): Promise<T> {
    const result = await this.#connection.use(change);
    this.working.value = true;
    if (!isDisposable) this.holdsData.value = true;
    this.device.tellOtherTabs();
    return result;
  }

  /**
   * Journals an entry now, and commits it after the next frame. It replaces an earlier one of the same key that
   * still waits. Whatever fails is tried again with the next save.
   */
  save<Entry>(
    journal: Journal<Entry>,
    key: string,
    entry: Entry,
    commit = (database: Database): Promise<unknown> => journal.recover(database, entry),
  ): void {
    const [name, text] = [journal.prefix + key, JSON.stringify(writeJson(journal.format, entry))];
    this.device.local.set(name, text);
    this.#pending.delete(name);
    this.#pending.set(name, () => this.#commit(journal, name, text, commit));
    this.#flushing ??= this.#flush();
  }

  /** Keeps saves in the journal until a reading is over, so that it finds what was stored before them. */
  holdSavesDuring<T>(reading: Promise<T>): Promise<T> {
    this.#reading = reading.catch(() => {});
    return reading;
  }

  /** Resolves once every save has been written, or has failed. */
  async settled(): Promise<void> {
    await this.#flushing;
  }

  /** Finishes the saves that closed tabs left behind. Gives all that it found, written or not. */
  async recover<Entry>(journal: Journal<Entry>): Promise<Leftover<Entry>[]> {
    const leftovers: Leftover<Entry>[] = [];
    for (const name of this.device.local.namesStartingWith(journal.prefix)) {
      const text = this.device.local.get(name);
      if (text === undefined || this.#pending.has(name)) continue;
      const entry = tryToRead(() => readJson(journal.format, parseJson(text)));
      leftovers.push({ text, entry });
      // A newer release will still find its own journal.
      if (entry instanceof UnreadableError && entry.reason === 'newer') continue;
      await this.#commit(journal, name, text, (database) =>
        entry instanceof UnreadableError
          ? database.add('unreadable', { name, text })
          : journal.recover(database, entry),
      ).catch(this.report);
    }
    return leftovers;
  }

  /** Tells the player why something could not be read or written. */
  report = (error: unknown): undefined => {
    if (error instanceof UnreadableError) {
      this.#notices.show({
        topic: 'save',
        kind: 'problem',
        text: () => shellText.value.badSave[error.reason],
      });
    } else if (this.working.peek() !== false) {
      // Once dismissed, it does not come back with every move.
      this.working.value = false;
      const fault = (error as Error | null)?.name === 'VersionError' ? 'storageNewer' : 'storageFailed';
      this.#notices.show({ topic: 'storage', kind: 'problem', text: () => shellText.value[fault] });
    }
  };

  async #commit(
    { isDisposable }: Pick<Journal<unknown>, 'isDisposable'>,
    name: string,
    text: string,
    commit: (database: Database) => Promise<unknown>,
  ): Promise<void> {
    if ((await this.write(commit, isDisposable)) === false) return;
    // A later entry may have taken its place meanwhile.
    if (this.device.local.get(name) === text) this.device.local.remove(name);
  }

  async #flush(): Promise<void> {
    await Promise.all([this.device.afterPaint(), this.#reading]);
    // The loop also meets what is saved while it runs.
    for (const [name, commit] of this.#pending) {
      await commit().then(
        () => this.#pending.get(name) === commit && this.#pending.delete(name),
        this.report,
      );
    }
    if (this.#pending.size === 0) this.#notices.dismiss('storage');
    this.#flushing = undefined;
  }
}
