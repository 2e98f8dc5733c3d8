import { countsAsProgress, type PlayerProgress, progressOf, reviewNote } from '../../game/progress.ts';
import type { Size } from '../../rules/board.ts';
import type { Database } from './database.ts';
import { readHeads } from './game-list.ts';
import { headOrNothing } from './games.ts';
import type { Store } from './store.ts';

/** It replays no game. Where storage fails, it is the progress of no games. */
export async function loadProgress(store: Store, size: Size): Promise<PlayerProgress> {
  await store.settled();
  const heads = await store.database().then(readHeads).catch(store.report);
  return progressOf(
    [...(heads?.values() ?? [])].filter((head) => head !== undefined),
    size,
  );
}

/**
 * Notes the kinds of a game's turning points, if the game counts as progress: such a game never changes again.
 * The stamp stays, so a tab that has the game open sees no rival save.
 */
export async function noteReview(database: Database, id: string, kinds: string[]): Promise<void> {
  const { store, done } = database.transaction('games', 'readwrite');
  const note = async (): Promise<void> => {
    const head = headOrNothing(await store.get(id));
    if (head && countsAsProgress(head)) await store.put({ ...head, review: reviewNote(kinds) }, id);
  };
  await Promise.all([note(), done]);
}
