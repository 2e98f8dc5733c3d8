import * as v from 'valibot';
import { checksum } from '../../base/random.ts';
import { Count, checkShape, jsonCodec } from '../../format/json.ts';
import { firstVersion } from '../../format/versions.ts';
import type { Game } from '../../game/game.ts';
import { type GameRecord, parseRecord } from '../../game/record.ts';
import { cellsOf, exponentOf, largestTile } from '../../rules/board.ts';

/** A save rewrites only the chunks that changed, so it costs the same in a game of any length. */
export const MOVES_PER_CHUNK = 512;

/** Which save this is: the `serial`th of one tab's run on the game. */
const StampSchema = v.object({ writer: v.string(), serial: Count });
export type Stamp = v.InferOutput<typeof StampSchema>;

/** What a list of games shows, so that listing replays nothing. The database's version covers its shape. */
const SummarySchema = v.object({
  moveCount: Count,
  largestTile: Count,
  won: v.boolean(),
  over: v.boolean(),
  check: Count,
  stamp: StampSchema,
});

/** A record without its moves, and with a summary. */
export type Head = Omit<GameRecord, 'moves'> & v.InferOutput<typeof SummarySchema>;

const PatchSchema = v.object({
  version: v.literal(1),
  head: v.pipe(v.unknown(), v.transform(parseHead)),
  /** The save that this one builds on. Any other in its place was made by another tab. */
  base: v.optional(StampSchema),
  firstChunk: Count,
  /** All the moves from `firstChunk` on. */
  moves: v.string(),
});

export type Patch = v.InferOutput<typeof PatchSchema>;

export const PATCH = firstVersion(jsonCodec(PatchSchema));

export function parseHead(value: unknown): Head {
  const { moves: _, ...header } = parseRecord({ ...(value as object), moves: '' });
  return { ...header, ...checkShape(SummarySchema, value) };
}

export function recordOf(head: Head, moves: string): GameRecord {
  const header = Object.entries(head).filter(([field]) => !(field in SummarySchema.entries));
  return { ...(Object.fromEntries(header) as Head), moves };
}

/** Ties a head to the position that its moves lead to. */
export function checkOf(game: Game): number {
  return checksum([game.position, Number(game.assisted), ...cellsOf(game.board).map(exponentOf)]);
}

/** The game's state as a change to the save `base`, whose first `unchangedMoves` moves still hold. */
export function makePatch(game: Game, stamp: Stamp, base?: Stamp, unchangedMoves = 0): Patch {
  const firstChunk = Math.floor(unchangedMoves / MOVES_PER_CHUNK);
  const head = {
    ...game.toHeader(),
    moveCount: game.length,
    largestTile: largestTile(game.board),
    won: game.won,
    over: game.over,
    check: checkOf(game),
    stamp,
  };
  return { version: 1, head, base, firstChunk, moves: game.path(firstChunk * MOVES_PER_CHUNK) };
}

export function sameStamp(a: Stamp | undefined, b: Stamp | undefined): boolean {
  return a?.writer === b?.writer && a?.serial === b?.serial;
}
