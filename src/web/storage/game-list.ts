// The stored games as a whole, which the first screen has no need of.
import type { Bests } from '../../game/bests.ts';
import type { Database } from './database.ts';
import { BEST, headOrNothing, keysOfChunks } from './games.ts';
import type { Head } from './patch.ts';

/** Every game's head by its id, or undefined where the head cannot be read. */
export async function readHeads(database: Database): Promise<Map<string, Head | undefined>> {
  const { store } = database.transaction('games');
  const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(ids.map((id, index) => [id, headOrNothing(values[index])]));
}

export async function deleteGame(database: Database, id: string): Promise<void> {
  const transaction = database.transaction(['games', 'moves'], 'readwrite');
  await Promise.all([
    transaction.objectStore('games').delete(id),
    transaction.objectStore('moves').delete(keysOfChunks(id)),
    transaction.done,
  ]);
}

export async function raiseBests(database: Database, bests: Bests): Promise<void> {
  const { store, done } = database.transaction('values', 'readwrite');
  const raise = async ([category, score]: [string, number]): Promise<void> => {
    if (score > (Number(await store.get(BEST + category)) || 0)) await store.put(score, BEST + category);
  };
  await Promise.all([...Object.entries(bests).map(raise), done]);
}
