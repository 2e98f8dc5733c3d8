/** Puzzle progress. Like a game's moves, each change goes to a journal at once and then to the database. */
import { UnreadableError } from '../../format/versions.ts';
import { type Attempt, mergeAttempts, parseAttempt } from '../../puzzle/attempt.ts';
import { database } from './database.ts';
import { local } from './web-storage.ts';

const STORED = 'puzzle/';
const JOURNAL = 'puzzle-journal/';

export interface StoredAttempts {
  readonly attempts: Attempt[];
  /** Left where they are. */
  readonly unreadable: { readonly value: unknown; readonly error: UnreadableError }[];
}

function read(value: unknown): Attempt | UnreadableError {
  try {
    return parseAttempt(typeof value === 'string' ? JSON.parse(value) : value);
  } catch (error) {
    return error instanceof UnreadableError ? error : new UnreadableError('damaged', 'it is not JSON');
  }
}

export async function saveAttempt(attempt: Attempt): Promise<void> {
  const [name, text] = [JOURNAL + attempt.key, JSON.stringify(attempt)];
  local.set(name, text);
  await mergeAttempt(attempt);
  if (local.get(name) === text) local.remove(name);
}

/** Merges into what is stored, so neither another tab's progress nor an import ever takes a solve away. */
export async function mergeAttempt(attempt: Attempt): Promise<void> {
  const transaction = (await database()).transaction(['values', 'unreadable'], 'readwrite');
  const merge = async (): Promise<void> => {
    const values = transaction.objectStore('values');
    const value = await values.get(STORED + attempt.key);
    const stored = value === undefined ? undefined : read(value);
    if (stored instanceof UnreadableError) await transaction.objectStore('unreadable').add(value);
    await values.put(
      mergeAttempts(stored instanceof UnreadableError ? undefined : stored, attempt),
      STORED + attempt.key,
    );
  };
  await Promise.all([merge(), transaction.done]);
}

export async function readAttempts(): Promise<StoredAttempts> {
  const stored = await (await database()).getAll('values', IDBKeyRange.bound(STORED, `${STORED}~`));
  const journalled = local.namesStartingWith(JOURNAL).flatMap((name) => local.get(name) ?? []);
  const byKey = new Map<string, Attempt>();
  const unreadable: StoredAttempts['unreadable'] = [];
  for (const value of [...stored, ...journalled]) {
    const attempt = read(value);
    if (attempt instanceof UnreadableError) {
      unreadable.push({ value, error: attempt });
      continue;
    }
    byKey.set(attempt.key, mergeAttempts(byKey.get(attempt.key), attempt));
    // A tab closed before this reached the database. If it fails again, the journal still has it.
    if (typeof value === 'string') saveAttempt(attempt).catch(() => {});
  }
  return { attempts: [...byKey.values()], unreadable };
}
