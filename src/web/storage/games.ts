import { tryToRead, UnreadableError } from '../../format/versions.ts';
import { type Bests, CATEGORY_PATTERN, categoryOf } from '../../game/bests.ts';
import { type Clock, Game } from '../../game/game.ts';
import { type Database, keysFrom } from './database.ts';
import {
  checkOf,
  type Head,
  PATCH,
  type Patch,
  parseHead,
  recordOf,
  type Stamp,
  sameStamp,
} from './patch.ts';
import type { Journal } from './store.ts';

export const LATEST_GAME = 'latest-game';
export const BEST = 'best/';

export interface StoredGame {
  readonly game: Game;
  readonly stamp: Stamp;
}

/** A game as it lies in the database, unchecked. */
export interface RawGame {
  readonly head: unknown;
  readonly chunks: readonly unknown[];
}

export function keysOfChunks(id: string, firstChunk = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, firstChunk], [id, Number.POSITIVE_INFINITY]);
}

export async function readRawGame(database: Database, id: string): Promise<RawGame | undefined> {
  const transaction = database.transaction(['games', 'moves']);
  const [head, chunks] = await Promise.all([
    transaction.objectStore('games').get(id),
    transaction.objectStore('moves').getAll(keysOfChunks(id)),
  ]);
  return head === undefined ? undefined : { head, chunks };
}

/** Replays a stored game. Throws an `UnreadableError` if it does not come out as it was saved. */
export function openRawGame(raw: RawGame, clock?: Clock): StoredGame {
  const head = parseHead(raw.head);
  const game = Game.fromRecord(recordOf(head, raw.chunks), clock);
  if (checkOf(game) !== head.check) throw new UnreadableError('damaged', 'its moves do not give its board');
  return { game, stamp: head.stamp };
}

export async function readGame(
  database: Database,
  id: string,
  clock?: Clock,
): Promise<StoredGame | undefined> {
  const raw = await readRawGame(database, id);
  return raw && openRawGame(raw, clock);
}

/** Which save of a game is stored: undefined if none that can be read, and null if the game is gone. */
export async function readStamp(database: Database, id: string): Promise<Stamp | undefined | null> {
  const head = await database.get('games', id);
  return head === undefined ? null : headOrNothing(head)?.stamp;
}

export function headOrNothing(value: unknown): Head | undefined {
  const head = tryToRead(() => parseHead(value));
  return head instanceof UnreadableError ? undefined : head;
}

/**
 * Saves a patch, all or nothing. It writes nothing and returns false if the stored game is not the one that
 * the patch builds on, so no save ever overwrites what its tab has not seen.
 */
export async function writePatch(
  database: Database,
  patch: Patch,
  { asLatest }: { asLatest: boolean },
): Promise<boolean> {
  const { head, base, firstChunk } = patch;
  const transaction = database.transaction(['games', 'moves', 'values'], 'readwrite');
  const [games, chunks, values] = [
    transaction.objectStore('games'),
    transaction.objectStore('moves'),
    transaction.objectStore('values'),
  ];
  const bestKey = BEST + categoryOf(head, head.assisted);

  const write = async (): Promise<boolean> => {
    const [stored, best] = await Promise.all([games.get(head.id), values.get(bestKey)]);
    const stamp = headOrNothing(stored)?.stamp;
    const isOwn = stamp?.writer === head.stamp.writer;
    if (isOwn && stamp.serial >= head.stamp.serial) return true;
    const isBase = stored === undefined ? firstChunk === 0 : stamp !== undefined && sameStamp(stamp, base);
    if (!isOwn && !isBase) return false;

    const requests: Promise<unknown>[] = [chunks.delete(keysOfChunks(head.id, firstChunk))];
    try {
      for (const [index, chunk] of patch.chunks.entries())
        requests.push(chunks.put(chunk, [head.id, firstChunk + index]));
      requests.push(games.put(head, head.id));
      if (asLatest) requests.push(values.put(head.id, LATEST_GAME));
      if (!head.imported && head.score > (Number(best) || 0)) requests.push(values.put(head.score, bestKey));
    } catch (error) {
      // A request that throws, unlike one that fails, would let those before it commit.
      transaction.abort();
      await Promise.allSettled(requests);
      throw error;
    }
    await Promise.all(requests);
    return true;
  };
  const [written] = await Promise.all([write(), transaction.done]);
  return written;
}

export const GAME_JOURNAL: Journal<Patch> = {
  prefix: 'journal/',
  format: PATCH,
  async recover(database, patch) {
    if (await writePatch(database, patch, { asLatest: true })) return;
    // Another tab has played on from the same point, so this line becomes a game of its own.
    const stored = await readRawGame(database, patch.head.id);
    const chunks = [...(stored?.chunks.slice(0, patch.firstChunk).map(String) ?? []), ...patch.chunks];
    const head = { ...patch.head, id: patch.head.stamp.writer };
    await writePatch(
      database,
      { ...patch, head, base: undefined, firstChunk: 0, chunks },
      { asLatest: false },
    );
  },
};

export async function readBests(database: Database): Promise<Bests> {
  const { store } = database.transaction('values');
  const range = keysFrom(BEST);
  const [keys, scores] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  const entries = keys.map((key, index) => [key.slice(BEST.length), scores[index]] as [string, number]);
  return Object.fromEntries(
    entries.filter(
      ([category, score]) => CATEGORY_PATTERN.test(category) && Number.isSafeInteger(score) && score > 0,
    ),
  );
}
