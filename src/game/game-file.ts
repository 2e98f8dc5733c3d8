// A file or a pasted text with games in it: an export, a single record, or replays and share links.
import { decodeText, toUtf8 } from '../base/text.ts';
import { tryToRead, UnreadableError } from '../format/versions.ts';
import { type Archive, looksLikeArchive, parseArchive } from './archive.ts';
import { type Clock, Game } from './game.ts';
import { parseGameCode } from './link.ts';
import { decodeReplay, isReplay, ReplayError, readReplay } from './verse.ts';

/** JSON of any depth can be read, but storing or writing it overflows the stack after a few thousand levels. */
export const MAX_NESTING = 1000;

const REPLAY_LINK = /\b(?:https?|file):\/\/[^\s#]*#\/replay\/([\w-]*)/;

export type GameFault = UnreadableError | ReplayError;

/** A game is replayed only when it is opened, and a bad one costs no other. */
export interface GameFile {
  /** All that an export or a record holds. Replays and links have none. */
  readonly archive?: Archive | undefined;
  /** How many of the archive's attempts, drills, runs and unreadable entries were nested too deep, and are not in it. */
  readonly tooDeep: number;
  readonly gameCount: number;
  /** Places count from 1. */
  open(place: number): Game | GameFault;
}

/** Whether the text has a link that Share gives for a game or its review. */
function hasReplayLink(text: string): boolean {
  return text.includes('#/replay/') && REPLAY_LINK.test(text);
}

/** Gives 'foreign' for a file that was never ours, so that another program's is not called damaged. */
export function readGameFile(file: Uint8Array, clock?: Clock): GameFile | UnreadableError | 'foreign' {
  const bytes = toUtf8(file);
  const isJson = /^\s*\{/.test(decodeText(bytes.subarray(0, 1024)));
  const starts = isJson ? [] : findCopies(bytes);
  if (starts.length > 0) {
    // One at a time, since the text of them all would take several times the room of their bytes.
    const textAt = (place: number): string => decodeReplay(bytes.subarray(starts[place - 1], starts[place]));
    return { gameCount: starts.length, tooDeep: 0, open: (place) => openCopy(textAt(place), clock) };
  }
  const archive = tryToRead(() => parseArchive(bytes));
  if (archive instanceof UnreadableError) return looksLikeArchive(decodeText(bytes)) ? archive : 'foreign';
  return fileOfArchive(archive, clock);
}

function fileOfArchive(
  { games, bests, puzzles, drills, runs, unreadable }: Archive,
  clock: Clock | undefined,
): GameFile {
  let tooDeep = 0;
  const shallow = (entries: unknown[]): unknown[] => {
    const kept = entries.filter((entry) => !isTooDeep(entry));
    tooDeep += entries.length - kept.length;
    return kept;
  };
  const archive = {
    games,
    bests,
    puzzles: puzzles && shallow(puzzles),
    drills: drills && shallow(drills),
    runs: runs && shallow(runs),
    unreadable: shallow(unreadable),
  };
  const open = (place: number): Game | UnreadableError =>
    isTooDeep(games[place - 1])
      ? new UnreadableError('damaged', `it is nested more than ${MAX_NESTING} levels deep`)
      : tryToRead(() => Game.fromRecord(games[place - 1], clock));
  return { archive, tooDeep, gameCount: games.length, open };
}

function isTooDeep(value: unknown, levelsLeft = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((inner) => isTooDeep(inner, levelsLeft - 1));
}

/**
 * Where each replay or link begins. Any other line goes on with the one before. A link may stand anywhere in a
 * message, but a text is taken for replays only if it starts with one.
 */
function findCopies(bytes: Uint8Array): number[] {
  const starts: number[] = [];
  let isAfterWords = false;
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    for (end = start; end < bytes.length && !endsLine(bytes, end); ) end++;
    if (end === start) continue;
    const line = decodeText(bytes.subarray(start, end + 1));
    if ((isReplay(line) && !isAfterWords) || hasReplayLink(line)) starts.push(start);
    isAfterWords = starts.length === 0 && (isAfterWords || line.trim() !== '');
  }
  return starts;
}

/** At a line feed, a carriage return, or the last byte of U+2028 or U+2029. */
function endsLine(bytes: Uint8Array, index: number): boolean {
  const byte = bytes[index]!;
  if (byte === 0x0a || byte === 0x0d) return true;
  return (byte === 0xa8 || byte === 0xa9) && bytes[index - 1] === 0x80 && bytes[index - 2] === 0xe2;
}

function openCopy(text: string, clock: Clock | undefined): Game | GameFault {
  if (!isReplay(text))
    return tryToRead(() => Game.imported(parseGameCode(REPLAY_LINK.exec(text)?.[1] ?? ''), clock));
  try {
    const history = readReplay(text);
    return history.moves ? Game.imported(history, clock) : new ReplayError('cut', 1);
  } catch (error) {
    if (error instanceof ReplayError) return error;
    throw error;
  }
}
