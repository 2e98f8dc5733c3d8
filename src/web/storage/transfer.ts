import { newId } from '../../base/random.ts';
import { UnreadableError } from '../../format/versions.ts';
import { type Archive, compareRecords } from '../../game/archive.ts';
import { type Bests, mergeBests } from '../../game/bests.ts';
import { contentId, Game } from '../../game/game.ts';
import { parseAttempt } from '../../puzzle/attempt.ts';
import { mergeAttempt, readAttempts } from './attempts.ts';
import { database } from './database.ts';
import { openRawGame, raiseBests, readBests, readGame, readHeads, readRawGame, writePatch } from './games.ts';
import { makePatch, type Stamp } from './patch.ts';

export interface ImportReport {
  added: number;
  known: number;
  puzzles: number;
  /** Why each game that could not be read was refused, with its place in the file from 1. */
  refused: { place: number; error: UnreadableError }[];
}

/** Everything stored. The game in play is passed in, so that it is exported even if storage has failed. */
export async function collectArchive(current: Game, currentBests: Bests): Promise<Archive> {
  const games: unknown[] = [current.toRecord()];
  const unreadable: unknown[] = [];
  const opened = await database().catch(() => undefined);
  if (!opened) return { games, bests: currentBests, unreadable };

  for (const id of (await readHeads()).keys()) {
    const raw = await readRawGame(id);
    if (!raw) continue;
    try {
      const record = openRawGame(raw).game.toRecord();
      if (id !== current.id || compareRecords(current.toRecord(), record) !== 'known') games.push(record);
    } catch {
      unreadable.push(raw);
    }
  }
  unreadable.push(...(await opened.getAll('unreadable')));
  const stored = await readAttempts();
  unreadable.push(...stored.unreadable.map(({ value }) => value));
  return { games, bests: mergeBests(currentBests, await readBests()), puzzles: stored.attempts, unreadable };
}

/** Adds an archive to what is stored. It never removes a move or lowers a best score. */
export async function importArchive(archive: Archive): Promise<ImportReport> {
  const report: ImportReport = { added: 0, known: 0, puzzles: 0, refused: [] };
  for (const [index, record] of archive.games.entries()) {
    try {
      report[await addGame(Game.fromRecord(record))]++;
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      report.refused.push({ place: index + 1, error });
    }
  }
  const unreadable = [...archive.unreadable];
  for (const value of archive.puzzles ?? []) {
    try {
      await mergeAttempt(parseAttempt(value));
      report.puzzles++;
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      unreadable.push(value);
    }
  }
  await raiseBests(archive.bests);
  await keepUnreadable(unreadable);
  return report;
}

/** Stores a game under its own id if that loses nothing, and otherwise beside the one that has the id. */
export async function addGame(game: Game): Promise<'added' | 'known'> {
  const record = game.toRecord();
  for (const id of [record.id, contentId(record)]) {
    game.fork(id);
    // If the stored game is unreadable, `write` refuses to replace it.
    const stored = await readGame(id).catch(() => undefined);
    const relation = stored ? compareRecords(stored.game.toRecord(), record) : 'continues';
    if (relation === 'known') return 'known';
    if (relation === 'continues' && (await write(game, stored?.stamp))) return 'added';
  }
  game.fork();
  await write(game, undefined);
  return 'added';
}

function write(game: Game, base: Stamp | undefined): Promise<boolean> {
  return writePatch(makePatch(game, { writer: newId(), serial: 1 }, base), { asLatest: false });
}

async function keepUnreadable(entries: readonly unknown[]): Promise<void> {
  const opened = await database();
  const kept = new Set((await opened.getAll('unreadable')).map((entry) => JSON.stringify(entry)));
  for (const entry of entries) if (!kept.has(JSON.stringify(entry))) await opened.add('unreadable', entry);
}
