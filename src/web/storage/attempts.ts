import { ATTEMPT, type Attempt, mergeAttempts } from '../../puzzle/attempt.ts';
import { type MergingJournal, mergingJournal, readMerged } from './merging.ts';
import type { Store } from './store.ts';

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
