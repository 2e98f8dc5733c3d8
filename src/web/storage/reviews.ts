// The saved reviews of stored games. They can be worked out again, so no failure here is worth a word.
import type { Store } from './store.ts';

const keyOf = (id: string): string => `review/${id}`;

export function readReview(store: Store, id: string): Promise<unknown> {
  return store
    .database()
    .then((database) => database.get('values', keyOf(id)))
    .catch(() => undefined);
}

export async function writeReview(store: Store, id: string, saved: object): Promise<void> {
  await store.write((database) => database.put('values', saved, keyOf(id)), true).catch(() => undefined);
}

export async function deleteReview(store: Store, id: string): Promise<void> {
  await store.write((database) => database.delete('values', keyOf(id)), true).catch(() => undefined);
}
