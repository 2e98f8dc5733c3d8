import { InputError } from '../base/errors.ts';
import { counted } from '../base/numbers.ts';
import { decodeText } from '../base/text.ts';
import { reviewableSizes, reviewCoverageOf } from '../coach/registry.ts';
import { UnreadableError } from '../format/versions.ts';
import { MAX_ARCHIVE_BYTES, parseArchive } from '../game/archive.ts';
import { Game } from '../game/game.ts';
import type { GameRecord } from '../game/record.ts';
import { nameOfInput, readUpTo } from './io/input.ts';
import { warn } from './io/output.ts';

/** The game at a place in an export file, counted from 1, or else its latest game that can be reviewed. */
export async function readGame(file: string | undefined, place: number | undefined): Promise<Game> {
  const name = nameOfInput(file);
  const bytes = await readUpTo(file, MAX_ARCHIVE_BYTES);
  if (bytes.length > MAX_ARCHIVE_BYTES) throw new InputError(`${name} is larger than 100 MB`);
  if (decodeText(bytes).includes('\0'))
    throw new InputError(`${name} is no game record or export: it is not text in UTF-8`);
  const { games } = explainFault(`${name} is no game record or export`, () => parseArchive(bytes));
  const chosen = place ?? (games.length > 1 ? findLatest(games) + 1 : 1);
  if (chosen === 0)
    throw new InputError(
      `${name} has no ${reviewableSizes()} game with moves, and only those can be reviewed`,
    );
  if (chosen > games.length)
    throw new InputError(
      `${name} has ${counted(games.length, 'game')}${place ? `, so no game ${place}` : ''}`,
    );
  const game = explainFault(`game ${chosen} in ${name} cannot be opened`, () =>
    Game.fromRecord(games[chosen - 1]),
  );
  if (place === undefined && games.length > 1)
    warn(`taking game ${chosen} of ${games.length}; --game chooses another`);
  return game;
}

/** Gives -1 if there is no such game. */
function findLatest(games: readonly unknown[]): number {
  const times = (games as readonly (Partial<GameRecord> | null)[]).map((game) =>
    game?.moves && reviewCoverageOf(game) ? Number(game.updatedAt) || 0 : -1,
  );
  return times.reduce((latest, time, index) => (time > (times[latest] ?? -1) ? index : latest), -1);
}

function explainFault<T>(context: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof UnreadableError ? new InputError(`${context}: ${error.message}`) : error;
  }
}
