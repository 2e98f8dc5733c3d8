// The database's side of exporting and importing.
import { newId } from '../../base/random.ts';
import type { Drill } from '../../drills/drill.ts';
import { DRILL } from '../../drills/format.ts';
import { writeJson } from '../../format/json.ts';
import { tryToRead, UnreadableError } from '../../format/versions.ts';
import type { Archive } from '../../game/archive.ts';
import { type Bests, mergeBests } from '../../game/bests.ts';
import { compareRecords } from '../../game/comparison.ts';
import type { Game } from '../../game/game.ts';
import type { GameStore } from '../../game/importing.ts';
import { type Outline, outlineOf } from '../../game/outline.ts';
import { RUN } from '../../trainer/format.ts';
import type { Run } from '../../trainer/run.ts';
import type { Database } from './database.ts';
import { raiseBests, readHeads } from './game-list.ts';
import { openRawGame, readBests, readGame, readRawGame, writePatch } from './games.ts';
import {
  ATTEMPT_JOURNAL,
  DRILL_JOURNAL,
  importMerged,
  RUN_JOURNAL,
  readAttempts,
  readMerged,
} from './merging.ts';
import { type Head, makePatch, recordOf, type Stamp } from './patch.ts';
import type { Store } from './store.ts';

/** Everything stored. What may not be saved is passed in, so that it is exported even if storage has failed. */
export async function collectArchive(
  store: Store,
  unsaved: Game | undefined,
  bests: Bests,
  drillsInMemory: readonly Drill[],
  runsInMemory: readonly Run[] = [],
): Promise<Archive> {
  const inMemory = unsaved && !unsaved.isBlank ? unsaved.toRecord() : undefined;
  const games = inMemory ? [inMemory] : [];
  const database = await store.database().catch(() => undefined);
  // Before the attempts, drills and runs are read, which may move a damaged one here and would list it twice.
  const setAside = (await database?.getAll('unreadable')) ?? [];
  const foundDrills = await readMerged(store, DRILL_JOURNAL, drillsInMemory);
  const foundRuns = await readMerged(store, RUN_JOURNAL, runsInMemory);
  const training = {
    drills: foundDrills.entries.map((drill) => writeJson(DRILL, drill)),
    runs: foundRuns.entries.map((run) => writeJson(RUN, run)),
    unreadable: [...foundDrills.unreadable, ...foundRuns.unreadable],
  };
  if (!database) return { games, bests, ...training };

  const unreadable: unknown[] = [];
  for (const id of await database.getAllKeys('games')) {
    const raw = await readRawGame(database, id);
    if (!raw) continue;
    const game = tryToRead(() => openRawGame(raw).game);
    if (game instanceof UnreadableError) {
      unreadable.push({ head: raw.head, moves: raw.chunks.join('') });
    } else if (!game.isBlank) {
      const record = game.toRecord();
      if (id !== inMemory?.id || compareRecords(inMemory, record) !== 'known') games.push(record);
    }
  }
  const stored = await readAttempts(store);
  return {
    games,
    bests: mergeBests(bests, await readBests(database)),
    puzzles: stored.attempts,
    ...training,
    unreadable: [...unreadable, ...setAside, ...stored.unreadable, ...training.unreadable],
  };
}

/**
 * Runs an import while no other tab does. Plain HTTP has no locks: there the stamps still keep every move, and at
 * worst a replay and its beginning are both kept.
 */
export async function withGameStore<Result>(
  store: Store,
  work: (games: GameStore, database: Database) => Promise<Result>,
): Promise<Result> {
  const run = (): Promise<Result> => store.write((database) => work(gameStoreOf(database), database));
  const locks = globalThis.navigator?.locks;
  return locks ? locks.request('tilefold/import', run) : run();
}

/** The database's games, each with its id as its key. */
function gameStoreOf(database: Database): GameStore {
  const write = (game: Game, base?: Stamp): Promise<boolean> =>
    writePatch(database, makePatch(game, { writer: newId(), serial: 1 }, base), { asLatest: false });
  return {
    async outlines() {
      const heads = [...(await readHeads(database)).values()].filter((head) => head !== undefined);
      const { store } = database.transaction('moves');
      const outlines = new Map<string, Outline>();
      const outline = async (head: Head): Promise<void> => {
        const firstChunk = (await store.get([head.id, 0])) ?? '';
        tryToRead(() => outlines.set(head.id, outlineOf(recordOf(head, [firstChunk]))));
      };
      await Promise.all(heads.map(outline));
      return outlines;
    },
    async read(id) {
      const stored = await readGame(database, id).catch(() => undefined);
      return stored && { record: stored.game.toRecord(), replace: (game) => write(game, stored.stamp) };
    },
    add: async (game) => ({ key: game.id, isAdded: await write(game) }),
  };
}

/** What came in beside an archive's games. */
export interface ExtrasReport {
  readonly puzzles: number;
  readonly drills: number;
  readonly unreadableDrills: number;
  readonly runs: number;
  readonly unreadableRuns: number;
}

/** Merges in all of an archive but its games. It lowers no best score, and takes back no progress. */
export async function importExtras(database: Database, archive: Archive): Promise<ExtrasReport> {
  const attempts = await importMerged(database, ATTEMPT_JOURNAL, archive.puzzles);
  const drills = await importMerged(database, DRILL_JOURNAL, archive.drills);
  const runs = await importMerged(database, RUN_JOURNAL, archive.runs);
  await raiseBests(database, archive.bests);
  await keepUnreadable(
    database,
    [archive, attempts, drills, runs].flatMap(({ unreadable }) => unreadable),
  );
  return {
    puzzles: attempts.entries.length,
    drills: drills.entries.filter(({ removed }) => !removed).length,
    unreadableDrills: drills.unreadable.length,
    runs: runs.entries.length,
    unreadableRuns: runs.unreadable.length,
  };
}

async function keepUnreadable(database: Database, entries: readonly unknown[]): Promise<void> {
  const kept = new Set((await database.getAll('unreadable')).map((entry) => JSON.stringify(entry)));
  for (const entry of entries) if (!kept.has(JSON.stringify(entry))) await database.add('unreadable', entry);
}
