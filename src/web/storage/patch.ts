// A game as the database holds it: a head, and its moves in chunks. A patch is one save of both.
import * as v from 'valibot';
import { checksum } from '../../base/random.ts';
import { Count, checkShape, decodeJson, jsonCodec } from '../../format/json.ts';
import { versioned } from '../../format/versions.ts';
import type { Game } from '../../game/game.ts';
import { PACKED_UNKNOWN, unpackEach } from '../../game/packing.ts';
import { type GameRecord, omit, parseRecord, type Stretch } from '../../game/record.ts';
import { cellsOf, exponentOf, largestTile } from '../../rules/board.ts';

/** A save rewrites only the chunks that changed, so it costs the same in a game of any length. */
const MOVES_PER_CHUNK = 512;

/** Which save this is: the `serial`th of one tab's run on the game. */
const StampSchema = v.object({ writer: v.string(), serial: Count });
export type Stamp = v.InferOutput<typeof StampSchema>;

/** What a list of games shows, so that listing replays nothing. The record's version covers its shape. */
const SummarySchema = v.object({
  moveCount: Count,
  largestTile: Count,
  won: v.boolean(),
  over: v.boolean(),
  /** A head of version 1 has none. */
  splits: v.optional(v.array(v.object({ tile: Count, ms: v.optional(Count) }))),
  check: Count,
  stamp: StampSchema,
});

/** A record without its moves, and with a summary. */
export type Head = Omit<GameRecord, keyof Stretch> & v.InferOutput<typeof SummarySchema>;

const PATCH_FIELDS = {
  head: v.pipe(v.unknown(), v.transform(parseHead)),
  /** The save that this one builds on. Any other in its place was made by another tab. */
  base: v.optional(StampSchema),
  firstChunk: Count,
};
/** It has all the chunks from `firstChunk` on. */
const PatchSchema = v.object({ ...PATCH_FIELDS, chunks: v.array(v.string()) });

export type Patch = v.InferOutput<typeof PatchSchema>;

export const PATCH = versioned(jsonCodec(PatchSchema), [
  (stored) => {
    const { moves, ...patch } = decodeJson(v.object({ ...PATCH_FIELDS, moves: v.string() }), stored);
    return { ...patch, chunks: moves.match(RegExp(`.{1,${MOVES_PER_CHUNK}}`, 'g')) ?? [] };
  },
]);

export function parseHead(value: unknown): Head {
  const { moves: _, ...header } = parseRecord({ ...(value as object), moves: '' });
  return { ...header, ...checkShape(SummarySchema, value) };
}

export function recordOf(head: Head, chunks: readonly unknown[]): GameRecord {
  return { ...omit(head, SummarySchema.entries), ...joinChunks(chunks) };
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
    splits: game.splits,
    moveCount: game.length,
    largestTile: largestTile(game.board),
    won: game.won,
    over: game.over,
    check: checkOf(game),
    stamp,
  };
  return { head, base, firstChunk, chunks: chunksOf(game, firstChunk) };
}

export function sameStamp(a: Stamp | undefined, b: Stamp | undefined): boolean {
  return a?.writer === b?.writer && a?.serial === b?.serial;
}

/** A chunk is its path or, if it has tiles or times, `MOVES,SPAWNS,TIMES;`. */
function chunksOf(game: Game, firstChunk: number): string[] {
  const chunks: string[] = [];
  for (let from = firstChunk * MOVES_PER_CHUNK; from < game.length; from += MOVES_PER_CHUNK) {
    const { moves, spawns = '', times = '' } = game.stretch(from, from + MOVES_PER_CHUNK);
    chunks.push(spawns || times ? `${moves},${spawns},${times};` : moves);
  }
  return chunks;
}

function joinChunks(chunks: readonly unknown[]): Stretch {
  const whole = { moves: '', spawns: '', times: '' };
  let timed = 0;
  for (const chunk of chunks) {
    const [moves = '', spawns = '', times = ''] = String(chunk).split(/[,;]/);
    if (times) {
      // Earlier chunks may have been saved before the game had times.
      whole.times += PACKED_UNKNOWN.repeat(Math.max(0, whole.moves.length - timed)) + times;
      timed = whole.moves.length + unpackEach(times, Number).length;
    }
    whole.moves += moves;
    whole.spawns += spawns;
  }
  return whole;
}
