// The terminal's folder as a place to import into.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TimeSlices } from '../../base/time-slices.ts';
import { parseArchive } from '../../game/archive.ts';
import type { Game } from '../../game/game.ts';
import type { GameStore } from '../../game/importing.ts';
import { type Outline, outlineOf } from '../../game/outline.ts';
import { type GameRecord, parseRecord } from '../../game/record.ts';
import { removeStaleDrafts, replaceFile } from '../../node/replace-file.ts';
import { StatusLine } from '../io/output.ts';
import { GAMES_FOLDER, IMPORTED_FOLDER, listFiles, readSaved, recordText } from './state-folder.ts';

/** After so long without renewal, a lock is taken for that of a process that was killed. */
const LOCK_LIFE_MS = 10_000;
const RETRY_MS = 100;

/** Lends the folder's games to one import at a time, and waits for as long as another has them. */
export async function withGameStore<Result>(
  folder: string,
  work: (store: GameStore) => Promise<Result>,
): Promise<Result> {
  const imported = join(folder, IMPORTED_FOLDER);
  mkdirSync(imported, { recursive: true });
  let isLost = false;
  const release = await waitForLock(imported, () => {
    isLost = true;
  });
  const save = (file: string, game: Game): void => {
    if (isLost) throw new Error('another import took over while this one stood still; run it again');
    replaceFile(file, recordText(game));
  };
  try {
    removeStaleDrafts(imported);
    return await work(gameStoreIn(folder, save));
  } finally {
    if (!isLost) await release();
  }
}

async function waitForLock(path: string, onCompromised: () => void): Promise<() => Promise<void>> {
  // The library ends the process on a signal that nobody else hears. This one only means that a write has failed.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  // Not before now: it takes over Ctrl-C, which then goes unheard while a read of the input waits.
  const { lock } = (await import('proper-lockfile')).default;
  const status = new StatusLine();
  try {
    for (;;) {
      try {
        return await lock(path, { stale: LOCK_LIFE_MS, update: LOCK_LIFE_MS / 10, onCompromised });
      } catch (error) {
        // The library's own retries would also wait for ever on a folder that cannot be written.
        if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      }
      status.show('Waiting for another import to finish');
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  } finally {
    status.clear();
  }
}

function recordIn(bytes: Buffer): GameRecord {
  return parseRecord(parseArchive(bytes).games[0]);
}

/** Each game has its file as its key. Imports go apart from the games that were played here, and never change those. */
function gameStoreIn(folder: string, save: (file: string, game: Game) => void): GameStore {
  const imported = join(folder, IMPORTED_FOLDER);
  return {
    async outlines() {
      const outlines = new Map<string, Outline>();
      const slices = new TimeSlices();
      for (const file of [join(folder, GAMES_FOLDER), imported].flatMap((each) =>
        listFiles(each, /\.json$/),
      )) {
        if (slices.due) await slices.pause();
        readSaved(file, (bytes) => outlines.set(file, outlineOf(recordIn(bytes))));
      }
      return outlines;
    },
    async read(file) {
      const stored = readSaved(file, (bytes) => ({ record: recordIn(bytes) }));
      if (!('record' in stored)) return undefined;
      const replace = async (game: Game): Promise<boolean> => {
        save(file, game);
        return true;
      };
      return { ...stored, replace: dirname(file) === imported ? replace : undefined };
    },
    async add(game) {
      const key = join(imported, `${game.id}.json`);
      const isAdded = !existsSync(key);
      if (isAdded) save(key, game);
      return { key, isAdded };
    },
  };
}
