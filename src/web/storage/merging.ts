// Things that are saved by merging, so that neither another tab nor an import ever takes progress away.
import { readJson, writeJson } from '../../format/json.ts';
import { type Format, tryToRead, UnreadableError } from '../../format/versions.ts';
import { type Database, keysFrom } from './database.ts';
import type { Journal, Store } from './store.ts';

interface Keyed {
  readonly key: string;
}

interface Kind<Entry> {
  /** Starts their keys in the `values` store, and their names in the journal. */
  readonly name: string;
  readonly format: Format<Entry, unknown>;
  merge(stored: Entry | undefined, arriving: Entry): Entry;
}

/** Its `recover` merges one entry into what is stored. */
export type MergingJournal<Entry> = Journal<Entry> & Kind<Entry>;

export interface Found<Entry> {
  /** One for each key. */
  readonly entries: Entry[];
  /** The data that could not be read as an entry. */
  readonly unreadable: unknown[];
}

export function mergingJournal<Entry extends Keyed>(kind: Kind<Entry>): MergingJournal<Entry> {
  return {
    ...kind,
    prefix: `${kind.name}-journal/`,
    recover: (database, entry) => mergeIntoStored(database, kind, entry),
  };
}

async function mergeIntoStored<Entry extends Keyed>(
  database: Database,
  { name, format, merge }: Kind<Entry>,
  entry: Entry,
): Promise<void> {
  const transaction = database.transaction(['values', 'unreadable'], 'readwrite');
  const values = transaction.objectStore('values');
  const mergeAt = async (key: string): Promise<unknown> => {
    const value = await values.get(key);
    const stored = value === undefined ? undefined : tryToRead(() => readJson(format, value));
    if (!(stored instanceof UnreadableError)) return values.put(writeJson(format, merge(stored, entry)), key);
    // A later release's entry is left alone, and this one goes beside it.
    if (stored.reason === 'newer') return mergeAt(`${key}/older`);
    await transaction.objectStore('unreadable').add(value);
    return values.put(writeJson(format, entry), key);
  };
  await Promise.all([mergeAt(`${name}/${entry.key}`), transaction.done]);
}

/** What is stored, merged with what is `unsaved`. If the database does not open, the journal still counts. */
export async function readMerged<Entry extends Keyed>(
  store: Store,
  journal: MergingJournal<Entry>,
  unsaved: readonly Entry[] = [],
): Promise<Found<Entry>> {
  const leftovers = await store.recover(journal);
  const database = await store.database().catch(store.report);
  const values = (await database?.getAll('values', keysFrom(`${journal.name}/`))) ?? [];
  const found = [
    ...values.map((value) => ({ value, entry: tryToRead(() => readJson(journal.format, value)) })),
    ...leftovers.map(({ text, entry }) => ({ value: text, entry })),
    ...unsaved.map((entry) => ({ value: entry, entry })),
  ];
  const byKey = new Map<string, Entry>();
  const unreadable: unknown[] = [];
  for (const { value, entry } of found) {
    if (entry instanceof UnreadableError) unreadable.push(value);
    else byKey.set(entry.key, journal.merge(byKey.get(entry.key), entry));
  }
  return { entries: [...byKey.values()], unreadable };
}

/** Merges the values of an export file into what is stored. */
export async function importMerged<Entry>(
  database: Database,
  journal: MergingJournal<Entry>,
  values: readonly unknown[] = [],
): Promise<Found<Entry>> {
  const found: Found<Entry> = { entries: [], unreadable: [] };
  for (const value of values) {
    const entry = tryToRead(() => readJson(journal.format, value));
    if (entry instanceof UnreadableError) {
      found.unreadable.push(value);
    } else {
      await journal.recover(database, entry);
      found.entries.push(entry);
    }
  }
  return found;
}
