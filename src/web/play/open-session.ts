import { notifyStorageFault } from '../shell/notices.tsx';
import { readBests, readGame, readLatestGameId, type StoredGame } from '../storage/games.ts';
import { recoverJournals } from '../storage/journal.ts';
import { thisTab } from '../storage/web-storage.ts';
import { Session } from './session.ts';

/** A database that never answers must not leave the page blank. */
const STORAGE_PATIENCE_MS = 3000;

/** Picks up where the player left off. Whatever state the storage is in, the result is a playable game. */
export async function openSession(): Promise<Session> {
  const loading = Promise.all([
    readCurrentGame().catch(notifyStorageFault),
    readBests().catch(notifyStorageFault),
  ]);
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
  const loaded = await Promise.race([loading, timeout]);
  if (!loaded) notifyStorageFault(new Error('the database does not answer'));
  return new Session(loaded?.[0], loaded?.[1] ?? {});
}

/** After a reload, this tab's own game. In a new tab, the one played last. */
async function readCurrentGame(): Promise<StoredGame | undefined> {
  const faults = await recoverJournals().catch((error: unknown) => [error]);
  faults.forEach(notifyStorageFault);
  const ownId = thisTab.get('game');
  const own = ownId === undefined ? undefined : await readGame(ownId);
  if (own) return own;
  const latestId = await readLatestGameId();
  return latestId === undefined ? undefined : readGame(latestId);
}
