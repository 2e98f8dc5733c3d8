// A file of games that the user names, with the command's words for what is wrong with it.
import { InputError } from '../base/errors.ts';
import { counted } from '../base/numbers.ts';
import { isReviewable, REVIEWABLE_SIZES } from '../coach/registry.ts';
import { UnreadableError } from '../format/versions.ts';
import { MAX_ARCHIVE_BYTES } from '../game/archive.ts';
import { Game } from '../game/game.ts';
import { type GameFault, type GameFile, readGameFile } from '../game/game-file.ts';
import type { GameRecord } from '../game/record.ts';
import { decodeReplay, ReplayError } from '../game/verse.ts';
import { nameOfInput, readUpTo } from './io/input.ts';
import { warn } from './io/output.ts';

/** Enough of a file to tell what it is not. */
const HEAD_BYTES = 65_536;
/** A link holds its game itself, so nothing is fetched. */
const LINK = /^(?:https?|file):\/\/\S*#\//;

export interface ReadFlags {
  /** Whether to take the lawful part of a replay that has a fault. */
  readonly partial?: boolean;
}

export interface NamedGameFile extends GameFile {
  readonly name: string;
}

export async function loadGameFile(path: string | undefined, { partial }: ReadFlags): Promise<NamedGameFile> {
  const isLink = path !== undefined && LINK.test(path);
  const name = isLink ? 'the link' : nameOfInput(path);
  const bytes = isLink ? Buffer.from(path) : await readUpTo(path, MAX_ARCHIVE_BYTES);
  if (bytes.length > MAX_ARCHIVE_BYTES) throw new InputError(`${name} is larger than 500 MB`);
  const now = Date.now();
  const read = readGameFile(bytes, () => now);
  if (read instanceof UnreadableError) throw new InputError(`${name} cannot be opened: ${read.message}`);
  if (read === 'foreign')
    throw new InputError(`${name} is no game record or export, and no 2048verse replay${whyForeign(bytes)}`);
  const file = { ...read, name };
  if (!partial) return file;
  return {
    ...file,
    open(place) {
      const game = read.open(place);
      if (!(game instanceof ReplayError && game.before)) return game;
      warn(describeFault(file, place, game, 'taking'));
      return Game.imported(game.before, () => now);
    },
  };
}

function whyForeign(bytes: Uint8Array): string {
  const text = decodeReplay(bytes.subarray(0, HEAD_BYTES)).trim();
  if (text.includes('\0')) return ': it is not text in UTF-8';
  if (text === '') return ': it is empty';
  if (LINK.test(text)) return ': of the links that Share gives, only Replay and Review hold a game';
  return text.startsWith('{') ? '' : ': those start with "{", with a size as in "4x4-1_", or with "replay_"';
}

export function describeFault(
  { name, gameCount, archive }: NamedGameFile,
  place: number,
  fault: GameFault,
  offer = '--partial takes',
): string {
  if (fault instanceof UnreadableError)
    return `${archive || gameCount > 1 ? `game ${place} in ${name}` : name} cannot be opened: ${fault.message}`;
  const part = fault.before ? `; ${offer} the ${counted(fault.before.moves.length, 'move')} before it` : '';
  return `${gameCount > 1 ? `replay ${place} in ${name}` : name}: ${fault.message}${part}`;
}

/** The game at a place in a file, counted from 1, or else its latest game that can be reviewed. */
export async function readGame(
  path: string | undefined,
  place: number | undefined,
  flags: ReadFlags,
): Promise<Game> {
  const file = await loadGameFile(path, flags);
  const { name, gameCount } = file;
  if (place === undefined && gameCount > 1) return readLatest(file);
  if ((place ?? 1) > gameCount)
    throw new InputError(`${name} has ${counted(gameCount, 'game')}${place ? `, so no game ${place}` : ''}`);
  return gameAt(file, place ?? 1);
}

function readLatest(file: NamedGameFile): Game {
  const { name, gameCount, archive } = file;
  // An export's records say enough unopened.
  const summarise = (_: unknown, index: number): object | false => {
    const game = file.open(index + 1);
    return game instanceof Game && { ...game.toHeader(), moves: game.path(0, 1) };
  };
  const index = findLatest(archive?.games ?? Array.from({ length: gameCount }, summarise));
  if (index < 0)
    throw new InputError(
      `${name} has no game of ${REVIEWABLE_SIZES} with moves, and only those can be reviewed`,
    );
  const game = gameAt(file, index + 1);
  warn(`taking game ${index + 1} of ${gameCount}; --game chooses another`);
  return game;
}

function gameAt(file: NamedGameFile, place: number): Game {
  const game = file.open(place);
  if (game instanceof Game) return game;
  throw new InputError(describeFault(file, place, game));
}

/** The latest 4×4 game, or else the latest that can be reviewed. Gives -1 if there is none. */
function findLatest(games: readonly unknown[]): number {
  const records = games as readonly (GameRecord | null)[];
  const isClassic = ({ rows, columns }: GameRecord): boolean => rows === 4 && columns === 4;
  const hasClassic = records.some((game) => game?.moves && isClassic(game));
  const times = records.map((game) =>
    game?.moves && (hasClassic ? isClassic(game) : isReviewable(game, 1)) ? Number(game.updatedAt) || 0 : -1,
  );
  return times.reduce((latest, time, index) => (time > (times[latest] ?? -1) ? index : latest), -1);
}
