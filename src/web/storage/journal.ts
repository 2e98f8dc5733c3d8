/**
 * The database writes a moment after a move is shown, and a tab can die in that moment. So each patch is
 * first put in `localStorage`, which is synchronous, and stays there until the database has it.
 */
import { UnreadableError } from '../../format/versions.ts';
import { database } from './database.ts';
import { readRawGame, writePatch } from './games.ts';
import { MOVES_PER_CHUNK, type Patch, parsePatch } from './patch.ts';
import { local } from './web-storage.ts';

const JOURNAL = 'journal/';

export function writeJournal(patch: Patch): void {
  local.set(JOURNAL + patch.head.stamp.writer, JSON.stringify(patch));
}

export function clearJournal(writer: string): void {
  local.remove(JOURNAL + writer);
}

/** Finishes the saves that closed tabs left behind, and returns the faults of those that cannot be read. */
export async function recoverJournals(): Promise<UnreadableError[]> {
  const faults: UnreadableError[] = [];
  for (const name of local.namesStartingWith(JOURNAL)) {
    const text = local.get(name);
    if (text === undefined) continue;
    const patch = readPatch(text);
    if (patch instanceof UnreadableError) {
      faults.push(patch);
      // A newer release will still find its own journal.
      if (patch.reason === 'newer') continue;
      await (await database()).add('unreadable', { name, text });
    } else if (!(await writePatch(patch, { asLatest: true }))) {
      await writePatch(await asOwnGame(patch), { asLatest: false });
    }
    // Its tab may be alive, and have written a later one meanwhile.
    if (local.get(name) === text) local.remove(name);
  }
  return faults;
}

function readPatch(text: string): Patch | UnreadableError {
  try {
    return parsePatch(JSON.parse(text));
  } catch (error) {
    return error instanceof UnreadableError ? error : new UnreadableError('damaged', 'it is not JSON');
  }
}

/** The patch as a game of its own, since another tab has played on from the same point. */
async function asOwnGame(patch: Patch): Promise<Patch> {
  const shared = (await readRawGame(patch.head.id))?.moves.slice(0, patch.firstChunk * MOVES_PER_CHUNK) ?? '';
  const head = { ...patch.head, id: patch.head.stamp.writer };
  return { ...patch, head, base: undefined, firstChunk: 0, moves: shared + patch.moves };
}
