import type { Size } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';

export const DEFAULT_HINT_MS = 20;
export const DEFAULT_AUTOPLAY_MS = 1;
export const MOST_MS = 10_000;
export const DEFAULT_GAMES = 10;
export const MOST_GAMES = 100_000;
/** Longer than any 4×4 game that the coach plays. From 6×6 up, a game would otherwise never end. */
export const DEFAULT_MOVE_CAP = 100_000;
export const HIGHEST_MOVE_CAP = 10_000_000;

interface TimeOptions {
  /** The mean time a move in milliseconds, up to 10,000. With 0 it looks one new tile ahead at most, and results repeat exactly. */
  readonly ms?: number | undefined;
}

export interface HintOptions extends TimeOptions {
  /** Gives exact values, however long they take, or rejects with an `InputError` that says why there are none. */
  readonly exact?: boolean | undefined;
  /** With `exact`: the values are the chances of making this tile, from 0 to 1. 3×4 and 4×4 need it. */
  readonly target?: number | undefined;
  /** An `AbortSignal`. Aborting rejects with its reason. */
  readonly signal?: { readonly aborted: boolean; throwIfAborted(): void } | undefined;
  /** Called while a table is being built. */
  readonly onProgress?: ((progress: HintProgress) => void) | undefined;
}

export interface HintProgress {
  /** About how much of the work is done, from 0 to 1. */
  readonly share: number;
}

/** Chooses one of the legal moves, of which there is at least one. Both arguments are its own to change. */
export type Player = (board: number[][], legalMoves: Direction[]) => Direction | Promise<Direction>;

export interface AutoplayOptions extends TimeOptions {
  /** Plays in the coach's place. */
  readonly player?: Player | undefined;
  /** The default is 10. */
  readonly games?: number | undefined;
  /** The seed of the first game; each further game takes the next. The default is a fresh one. */
  readonly seed?: number | undefined;
  /** 2 to 8 a side. The default is 4×4. */
  readonly size?: Size | undefined;
  /** A game is stopped after so many moves. The default is 100,000. */
  readonly maxMoves?: number | undefined;
  /** An `AbortSignal`. Aborting gives the games that were complete by then. */
  readonly signal?: { readonly aborted: boolean } | undefined;
  readonly onProgress?: ((progress: AutoplayProgress) => void) | undefined;
}

export interface AutoplayProgress {
  /** How many games are complete. */
  readonly games: number;
  /** In the game under way. */
  readonly score: number;
}

export interface ReviewOptions {
  /** An `AbortSignal`. Aborting rejects with its reason. */
  readonly signal?: { readonly aborted: boolean; throwIfAborted(): void } | undefined;
  readonly onProgress?: ((progress: ReviewProgress) => void) | undefined;
}

export interface ReviewProgress {
  readonly done: number;
  readonly total: number;
  /** Only while a table of exact values is being built first: how much of it is, from 0 to 1. */
  readonly table?: number;
}
