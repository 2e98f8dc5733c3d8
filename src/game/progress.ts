// How a player is getting on, from the games that are wholly their own.
import * as v from 'valibot';
import { jsonCodec, readJson, writeJson } from '../format/json.ts';
import { tryToRead, UnreadableError, versioned } from '../format/versions.ts';
import type { Size } from '../rules/board.ts';
import { bigTiles, type Split } from './history.ts';
import { type GameRecord, isOwnCopy } from './record.ts';

/** So many of the latest games are set against as many before them. */
const RECENT_GAMES = 20;

/** What progress needs to know of a game. */
export interface GameSummary
  extends Pick<GameRecord, keyof Size | 'id' | 'assisted' | 'imported' | 'review' | 'updatedAt'> {
  readonly over: boolean;
  readonly largestTile: number;
  readonly splits?: readonly Split[] | undefined;
}

/** A tile was `made` in so many `of` so many games. */
export interface Frequency {
  readonly made: number;
  readonly of: number;
}

export interface TileProgress {
  readonly tile: number;
  readonly recent: Frequency;
  readonly earlier: Frequency;
  /** The best time to it in any game. */
  readonly bestMs?: number | undefined;
}

/** A kind that `count` turning points had, in the reviews of so many `games`. */
export interface CommonestKind {
  readonly kind: string;
  readonly count: number;
  readonly games: number;
}

export interface PlayerProgress {
  readonly games: number;
  /** The big tiles that the player has ever made, smallest first. */
  readonly tiles: readonly TileProgress[];
  readonly largestTile: number;
  readonly commonestTurningPoint?: CommonestKind | undefined;
}

/** Kinds are any text, because a later coach may know more of them. */
const REVIEW = versioned(jsonCodec(v.object({ kinds: v.array(v.string()) })));

/** A record's `review`, from the kinds of its turning points. */
export function reviewNote(kinds: string[]): object {
  return writeJson(REVIEW, { kinds });
}

export function countsAsProgress(game: GameSummary): boolean {
  return game.over && (game.imported ? isOwnCopy(game) : !game.assisted);
}

/** The games of a size that count, the latest first. */
export function countedGames<Summary extends GameSummary>(
  games: readonly Summary[],
  { rows, columns }: Size,
): Summary[] {
  return games
    .filter((game) => countsAsProgress(game) && game.rows === rows && game.columns === columns)
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

export function progressOf(summaries: readonly GameSummary[], size: Size): PlayerProgress {
  const games = countedGames(summaries, size);
  const largestTile = games.reduce((largest, game) => Math.max(largest, game.largestTile), 0);
  const frequency = (tile: number, first: number): Frequency => {
    const some = games.slice(first, first + RECENT_GAMES);
    return { made: some.filter((game) => game.largestTile >= tile).length, of: some.length };
  };
  const tiles = bigTiles(size)
    .filter((tile) => tile <= largestTile)
    .map((tile) => ({
      tile,
      recent: frequency(tile, 0),
      earlier: frequency(tile, RECENT_GAMES),
      bestMs: bestTime(games, tile),
    }));
  return { games: games.length, tiles, largestTile, commonestTurningPoint: commonestKind(games) };
}

function bestTime(games: readonly GameSummary[], tile: number): number | undefined {
  const times = games.flatMap(({ splits }) => splits?.find((split) => split.tile === tile)?.ms ?? []);
  return times.sort((a, b) => a - b)[0];
}

/** Of kinds that are equally common, the one that came up last. */
function commonestKind(games: readonly GameSummary[]): CommonestKind | undefined {
  const reviews = games.flatMap(({ review }) => {
    const note = review === undefined ? undefined : tryToRead(() => readJson(REVIEW, review));
    return !note || note instanceof UnreadableError ? [] : [note.kinds];
  });
  const counts = new Map<string, number>();
  for (const kind of reviews.flat()) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const [first] = [...counts].sort((a, b) => b[1] - a[1]);
  return first && { kind: first[0], count: first[1], games: reviews.length };
}
