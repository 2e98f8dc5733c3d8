// Puzzle attempts, drills and runs. They are saved by merging, so that neither another tab nor an import ever takes progress away.

import { type Drill, mergeDrills } from '../../drills/drill.ts';
import { DRILL } from '../../drills/format.ts';
import { readJson, writeJson } from '../../format/json.ts';
import { type Format, tryToRead, UnreadableError } from '../../format/versions.ts';
import { ATTEMPT, type Attempt, mergeAttempts } from '../../puzzle/attempt.ts';
import { RUN } from '../../trainer/format.ts';
import { mergeRuns, type Run } from '../../trainer/run.ts';
import { type Database, keysFrom } from './database.ts';
import type { Journal, Store } from './store.ts';

export interface Keyed {
  readonly key: string;
}

interface EntryKind<Entry> {
  /** Starts their keys in the `values` store, and their names in the journal. */
  readonly name: string;
  readonly format: Format<Entry, unknown>;
  merge(stored: Entry | undefined, arriving: Entry): Entry;
}

/** Its `recover` merges one entry into what is stored. */
export type MergingJournal<Entry> = Journal<Entry> & EntryKind<Entry>;

interface MergedEntries<Entry> {
  /** One for each key. */
  readonly entries: Entry[];
  /** The data that could not be read as an entry. */
  readonly unreadable: unknown[];
}

function mergingJournal<Entry extends Keyed>(kind: EntryKind<Entry>): MergingJournal<Entry> {
  return {
    ...kind,
    prefix: `${kind.name}-journal/`,
    recover: (database, entry) => mergeIntoStored(database, kind, entry),
  };
}

/** Gives false, and writes nothing, if a later release's entry has the key. */
async function mergeIntoStored<Entry extends Keyed>(
  database: Database,
  { name, format, merge }: EntryKind<Entry>,
  entry: Entry,
): Promise<boolean> {
  const transaction = database.transaction(['values', 'unreadable'], 'readwrite');
  const values = transaction.objectStore('values');
  const key = `${name}/${entry.key}`;
  const write = async (): Promise<boolean> => {
    const value = await values.get(key);
    const stored = value === undefined ? undefined : tryToRead(() => readJson(format, value));
    const isUnreadable = stored instanceof UnreadableError;
    if (isUnreadable && stored.reason === 'newer') return false;
    if (isUnreadable) await transaction.objectStore('unreadable').add(value);
    await values.put(writeJson(format, merge(isUnreadable ? undefined : stored, entry)), key);
    return true;
  };
  const [isWritten] = await Promise.all([write(), transaction.done]);
  return isWritten;
}

/** What is stored, merged with what is `unsaved`. If the database does not open, the journal still counts. */
export async function readMerged<Entry extends Keyed>(
  store: Store,
  journal: MergingJournal<Entry>,
  unsaved: readonly Entry[] = [],
): Promise<MergedEntries<Entry>> {
  const leftovers = await store.recover(journal);
  const database = await store.database().catch(store.report);
  // An entry carries its own key, and may lie under a longer one, such as `KEY/older`.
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
): Promise<MergedEntries<Entry>> {
  const found: MergedEntries<Entry> = { entries: [], unreadable: [] };
  for (const value of values) {
    const entry = tryToRead(() => readJson(journal.format, value));
    if (entry instanceof UnreadableError || !(await journal.recover(database, entry)))
      found.unreadable.push(value);
    else found.entries.push(entry);
  }
  return found;
}

export const ATTEMPT_JOURNAL: MergingJournal<Attempt> = mergingJournal({
  name: 'puzzle',
  format: ATTEMPT,
  merge: mergeAttempts,
});

/** The attempts, one for each puzzle, and the data that could not be read as one. */
export async function readAttempts(store: Store): Promise<{ attempts: Attempt[]; unreadable: unknown[] }> {
  const { entries, unreadable } = await readMerged(store, ATTEMPT_JOURNAL);
  return { attempts: entries, unreadable };
}

export const DRILL_JOURNAL: MergingJournal<Drill> = mergingJournal({
  name: 'drill',
  format: DRILL,
  merge: mergeDrills,
});

export const RUN_JOURNAL: MergingJournal<Run> = mergingJournal({
  name: 'run',
  format: RUN,
  merge: mergeRuns,
});

/** A database that is slow to answer must not leave the screen blank. */
const PATIENCE_MS = 3000;

/** Gives a function that starts `read`, and waits for it only so long. A reading that is late still finishes. */
export function patientReading(read: () => Promise<void>): () => Promise<void> {
  // It runs from the first reading that is still unanswered, so that the player waits only once.
  let patience: Promise<void> | undefined;
  return () => {
    patience ??= new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const reading = read().then(() => {
      patience = undefined;
    });
    return Promise.race([reading, patience]);
  };
}
