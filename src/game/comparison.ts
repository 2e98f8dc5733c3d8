// How a game that arrives relates to a stored one.
import { tryToRead } from '../format/versions.ts';
import { type GameSetup, STARTING_TILES } from './history.ts';
import { numberOfSpawn, unpack, unpackEach } from './packing.ts';
import { type GameRecord, isCopy } from './record.ts';
import { Replay } from './replay.ts';

export function sameSetup(a: GameSetup, b: GameSetup): boolean {
  const text = ({ rows, columns, seed, start }: GameSetup): string =>
    JSON.stringify([rows, columns, seed, start]);
  return text(a) === text(b);
}

export type Relation = 'known' | 'continues' | 'differs';

/** How a record that arrives relates to a stored one of the same game. */
export function compareRecords(stored: GameRecord, arriving: GameRecord): Relation {
  if (!sameSetup(stored, arriving)) return 'differs';
  const [hasNothingNew, losesNothing] = [covers(stored, arriving), covers(arriving, stored)];
  if (!losesNothing) return hasNothingNew ? 'known' : 'differs';
  const isAhead = arriving.updatedAt >= stored.updatedAt && played(arriving).length > played(stored).length;
  const tellsMore = (arriving.times && !stored.times) || (arriving.review && !stored.review);
  return isAhead || !hasNothingNew || (tellsMore && arriving.undone === stored.undone)
    ? 'continues'
    : 'known';
}

/** The moves that are not undone. */
export function played({ moves, undone }: GameRecord): string {
  return moves.slice(0, moves.length - undone);
}

/** Whether `record` has every move of `other`, but for undone ones that the player has since replaced. */
function covers(record: GameRecord, other: GameRecord): boolean {
  const hasPlayedOn = record.updatedAt > other.updatedAt && played(record).length > played(other).length;
  const moves = hasPlayedOn ? played(other) : other.moves;
  const tilesOf = (game: GameRecord): string =>
    unpackEach(game.spawns ?? '', Number, moves.length + (game.start ? 0 : STARTING_TILES)).join();
  return (
    record.moves.startsWith(moves) && (record.spawns === other.spawns || tilesOf(record) === tilesOf(other))
  );
}

/** How a copy that arrives relates to any stored game. It continues nothing but another copy. */
export function compareCopy(stored: GameRecord, copy: GameRecord): Relation {
  if (stored.id === copy.id && sameSetup(stored, copy)) return compareRecords(stored, copy);
  const tellsMore = copy.moves.length > stored.moves.length || (copy.times && !stored.times);
  const losesTimes = stored.times && !copy.times;
  if (isCopy(stored) && tellsMore && !losesTimes && beginsWith(copy, stored)) return 'continues';
  // A game that goes on from a copy does not stand in for it.
  if (stored.imported && !isCopy(stored) && played(stored) !== copy.moves) return 'differs';
  return beginsWith(stored, copy) ? 'known' : 'differs';
}

/** Whether every board of `part` came up in `whole`, in the same order. */
function beginsWith(whole: GameRecord, part: GameRecord): boolean {
  if (whole.columns !== part.columns || !played(whole).startsWith(part.moves)) return false;
  const start = (record: GameRecord): Replay => new Replay({ ...record, ...unpack(record) }).seek(0);
  const agree = (): boolean => {
    const [long, short] = [start(whole), start(part)];
    const nextTile = (replay: Replay): number => numberOfSpawn(replay.skip(), part.columns);
    if (String(long.board) !== String(short.board)) return false;
    while (short.position < short.length) if (nextTile(long) !== nextTile(short)) return false;
    return true;
  };
  return tryToRead(agree) === true;
}
