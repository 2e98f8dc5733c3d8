import { tryToRead, UnreadableError } from '../../format/versions.ts';
import { ATTEMPT, type Attempt, mergeAttempts, parseAttempt } from '../../puzzle/attempt.ts';
import { type Database, keysFrom } from './database.ts';
import type { Journal, Store } from './store.ts';

const STORED = 'puzzle/';

export const ATTEMPT_JOURNAL: Journal<Attempt> = {
  prefix: 'puzzle-journal/',
  format: ATTEMPT,
  recover: mergeAttempt,
};

/** Merges into what is stored, so neither another tab's progress nor an import ever takes a solve away. */
export async function mergeAttempt(database: Database, attempt: Attempt): Promise<void> {
  const transaction = database.transaction(['values', 'unreadable'], 'readwrite');
  const values = transaction.objectStore('values');
  const merge = async (key: string): Promise<unknown> => {
    const value = await values.get(key);
    if (value === undefined) return values.put(attempt, key);
    const stored = tryToRead(() => parseAttempt(value));
    if (!(stored instanceof UnreadableError)) return values.put(mergeAttempts(stored, attempt), key);
    // A later release's attempt is left alone, and this one goes beside it.
    if (stored.reason === 'newer') return merge(`${key}/older`);
    await transaction.objectStore('unreadable').add(value);
    return values.put(attempt, key);
  };
  await Promise.all([merge(STORED + attempt.key), transaction.done]);
}

/** The attempts, one for each puzzle, and the data that could not be read as one. */
export async function readAttempts(store: Store): Promise<{ attempts: Attempt[]; unreadable: unknown[] }> {
  const leftovers = await store.recover(ATTEMPT_JOURNAL);
  const values = await (await store.database()).getAll('values', keysFrom(STORED));
  const found = [
    ...values.map((value) => ({ value, entry: tryToRead(() => parseAttempt(value)) })),
    ...leftovers.map(({ text, entry }) => ({ value: text, entry })),
  ];
  const byKey = new Map<string, Attempt>();
  const unreadable: unknown[] = [];
  for (const { value, entry } of found) {
    if (entry instanceof UnreadableError) unreadable.push(value);
    else byKey.set(entry.key, mergeAttempts(byKey.get(entry.key), entry));
  }
  return { attempts: [...byKey.values()], unreadable };
}
