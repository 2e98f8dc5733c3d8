import { InputError } from '../base/errors.ts';
import { checkOptionsObject, isWholeNumber } from '../base/options.ts';
import { isCellValue } from '../rules/board.ts';

export const DEFAULT_MOVES = 5;
export const MAX_MOVES = 1000;
export const DEFAULT_MEMORY_MB = 512;
export const LEAST_MEMORY_MB = 80;
export const MOST_MEMORY_MB = 2048;
export const MAX_THREADS = 256;

export type MoveLimit = number | 'unlimited';

export interface SolveOptions {
  /** The most moves allowed: 0 to 1,000, or 'unlimited'. The default is 5. */
  readonly moves?: MoveLimit | undefined;
  /** Also prove that no shorter path makes the same tile. */
  readonly shortest?: boolean | undefined;
  /** Ask only whether a tile of at least this value can be made. */
  readonly target?: number | undefined;
  /** In seconds. When it runs out, the result is the best so far. */
  readonly timeLimit?: number | undefined;
  /** The cap on memory in MB, the runtime's own included: 80 to 2,048. The default is 512. */
  readonly memoryMb?: number | undefined;
}

export interface AsyncSolveOptions extends SolveOptions {
  /** The most threads to use. The default is one for each core. Short searches use one. */
  readonly threads?: number | undefined;
  /** An `AbortSignal`. Aborting ends the search as a time limit does: with the best so far, not with an error. */
  readonly signal?: { readonly aborted: boolean } | undefined;
  /** Called about ten times a second during a long search. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Solution {
  readonly maxTile: number;
  /** Moves that make `maxTile`, as letters L, R, U and D. Each changes the board. */
  readonly path: string;
  /** Whether it is proved that no larger tile can be made and, if that was asked, that no path is shorter. */
  readonly optimal: boolean;
  /** No larger tile than this can be made. */
  readonly upperBound: number;
  /** Only with the option `shortest`: whether it is proved that no shorter path makes `maxTile`. */
  readonly shortest?: boolean;
  /** Only with the option `shortest`, while a shorter path may exist: none of fewer moves than this makes `maxTile`. */
  readonly leastMoves?: number;
  /** Only with the option `target`: the answer, or null if the search ended without one. */
  readonly reachable?: boolean | null;
}

export interface Progress {
  readonly maxTile: number;
  readonly upperBound: number;
  /** How many positions were searched so far. */
  readonly positions: number;
  readonly seconds: number;
}

export function isMoveLimit(value: unknown): value is MoveLimit {
  return value === 'unlimited' || isWholeNumber(value as number, 0, MAX_MOVES);
}

export function checkOptions(options: AsyncSolveOptions): void {
  checkOptionsObject(options, '{ moves: 10 }');
  const { moves, target, timeLimit, memoryMb, threads } = options;
  if (moves !== undefined && !isMoveLimit(moves))
    throw new InputError(`moves must be a whole number from 0 to ${MAX_MOVES}, or "unlimited"`);
  if (target !== undefined && !(target > 0 && isCellValue(target)))
    throw new InputError('target must be a tile: a power of two from 2');
  if (timeLimit !== undefined && !(typeof timeLimit === 'number' && timeLimit >= 0))
    throw new InputError('timeLimit must be a number of seconds');
  if (memoryMb !== undefined && !isWholeNumber(memoryMb, LEAST_MEMORY_MB, MOST_MEMORY_MB))
    throw new InputError(`memoryMb must be from ${LEAST_MEMORY_MB} to ${MOST_MEMORY_MB}`);
  if (threads !== undefined && !isWholeNumber(threads, 1, MAX_THREADS))
    throw new InputError(`threads must be from 1 to ${MAX_THREADS}`);
}

/** Whether the solution answers all that was asked, with proof. */
export function isSettled({ optimal, reachable, shortest }: Solution): boolean {
  return reachable === undefined
    ? optimal
    : reachable === false || (reachable === true && shortest !== false);
}
