// Finding the few stored games that may be the one arriving, at a cost that does not grow with the others.
import { checksum } from '../base/random.ts';
import { cellsOf } from '../rules/board.ts';
import { STARTING_TILES } from './history.ts';
import { numberOfSpawn, unpack } from './packing.ts';
import type { GameRecord } from './record.ts';
import { Replay } from './replay.ts';

/** With their tiles, these are enough to tell nearly any two games apart. */
const OPENING_MOVES = 10;

/** Enough of a stored game to rule out that it is the one arriving, without reading it. */
export interface Outline {
  readonly id: string;
  /** A checksum of its seed and the time at which it was dealt. */
  readonly deal: number;
  /** A checksum of the boards so far, at the start and after each of the first moves. */
  readonly opening: readonly number[];
}

/** It needs only the beginning of the moves and tiles. Throws an `UnreadableError` if that cannot have been played. */
export function outlineOf({ id, rows, columns, seed, start, startedAt, ...stretch }: GameRecord): Outline {
  const moves = stretch.moves.slice(0, OPENING_MOVES);
  const { spawns } = unpack(
    { rows, columns, spawns: stretch.spawns },
    moves.length + (start ? 0 : STARTING_TILES),
  );
  const replay = new Replay({ rows, columns, seed, start, moves, spawns }).seek(0);
  let sum = checksum([rows, columns, ...cellsOf(replay.board)]);
  const opening = Array.from({ length: moves.length + 1 }, (_, count) => {
    if (count > 0) sum = checksum([sum, moves.charCodeAt(count - 1), numberOfSpawn(replay.skip(), columns)]);
    return sum;
  });
  return { id, deal: checksum([seed, startedAt]), opening };
}

type Term = string | number | undefined;

/** The keys of games, by one part of their outlines. */
class Grouping {
  readonly #termOf: (outline: Outline) => Term;
  readonly #keys = new Map<Term, string[]>();

  constructor(termOf: (outline: Outline) => Term) {
    this.#termOf = termOf;
  }

  add(key: string, outline: Outline): void {
    const term = this.#termOf(outline);
    if (term === undefined) return;
    const keys = this.#keys.get(term);
    if (keys) keys.push(key);
    else this.#keys.set(term, [key]);
  }

  get(term: Term): readonly string[] {
    return this.#keys.get(term) ?? [];
  }
}

/** The outlines of a store's games. It may name a game too many, and never one too few. */
export class OutlineIndex {
  readonly #outlines: Map<string, Outline>;
  /** Each is made when it is first asked. */
  readonly #groupings = new Map<string, Grouping>();

  constructor(outlines: Map<string, Outline>) {
    this.#outlines = outlines;
  }

  add(key: string, outline: Outline): void {
    this.#outlines.set(key, outline);
    for (const grouping of this.#groupings.values()) grouping.add(key, outline);
  }

  withId(id: string): readonly string[] {
    return this.#by('id', (stored) => stored.id).get(id);
  }

  withDeal({ deal }: Outline): readonly string[] {
    return this.#by('deal', (stored) => stored.deal).get(deal);
  }

  /** The games whose opening is this one, a part of it, or goes on from it. */
  withOpening({ opening }: Outline): readonly string[] {
    const byEnd = this.#by('end', (stored) => stored.opening.at(-1));
    const parts = opening.flatMap((sum) => byEnd.get(sum));
    const moves = opening.length - 1;
    if (moves === OPENING_MOVES) return parts;
    return parts.concat(this.#by(`move ${moves}`, (stored) => stored.opening[moves]).get(opening[moves]));
  }

  #by(name: string, termOf: (outline: Outline) => Term): Grouping {
    let grouping = this.#groupings.get(name);
    if (!grouping) {
      grouping = new Grouping(termOf);
      for (const [key, outline] of this.#outlines) grouping.add(key, outline);
      this.#groupings.set(name, grouping);
    }
    return grouping;
  }
}
