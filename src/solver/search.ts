import { type Board, exponentOf, MAX_RESULT_TILE, MAX_SIDE, tileOf } from '../rules/board.ts';
import { checkBoard } from '../rules/check.ts';
import { withoutIdleMoves } from '../rules/path.ts';
import type { Climb, Work } from './climb.ts';
import { borrowKernel, returnKernel } from './kernel.ts';
import {
  checkOptions,
  DEFAULT_MEMORY_MB,
  DEFAULT_MOVES,
  type Solution,
  type SolveOptions,
} from './options.ts';
import { type MoveRange, shorten } from './shorten.ts';
import { type Resources, settle } from './strategy.ts';
import type { WorkerPool } from './threads/pool.ts';

/** A question and all that is known of its answer so far. It may be stopped at any slice and asked for that. */
export class Search {
  nodes = 0;
  readonly #board: Board;
  readonly #options: SolveOptions;
  readonly #moves: number;
  readonly #targetExponent: number | undefined;
  #bestExponent: number;
  #boundExponent: number;
  /** As the kernel gave it. Most paths are bettered before anyone asks, so `#path` tidies it only then. */
  #foundPath = '';
  #tidyPath: string | undefined;
  readonly #moveRange: MoveRange = {
    least: 0,
    most: () => this.#path.length,
    climb: (moves) => this.#climb(moves, this.#bestExponent, this.#bestExponent),
  };

  constructor(board: Board, options: SolveOptions) {
    // A copy, since the caller runs between slices.
    this.#board = checkBoard(board, MAX_RESULT_TILE).map((row) => row.slice());
    checkOptions(options);
    const { moves = DEFAULT_MOVES, target } = options;
    this.#options = options;
    this.#moves = moves === 'unlimited' ? Number.POSITIVE_INFINITY : moves;
    this.#targetExponent = target === undefined ? undefined : exponentOf(target);
    const { present, ceiling } = exponentRange(board, this.#moves);
    this.#bestExponent = present;
    this.#boundExponent = ceiling;
  }

  get solution(): Solution {
    const target = this.#targetExponent;
    const { shortest } = this.#options;
    const leastMoves = this.#moveRange.least;
    const isShortest = leastMoves === this.#path.length;
    const isDecided = target !== undefined && (target <= this.#bestExponent || target > this.#boundExponent);
    return {
      maxTile: tileOf(this.#bestExponent),
      path: this.#path,
      optimal: this.#bestExponent === this.#boundExponent && (!shortest || isShortest),
      upperBound: tileOf(this.#boundExponent),
      // While a larger tile may yet be found, no path is among the best.
      ...(shortest && {
        shortest:
          isShortest &&
          (target === undefined ? this.#bestExponent === this.#boundExponent : target <= this.#bestExponent),
      }),
      ...(shortest && !isShortest && { leastMoves }),
      ...(target !== undefined && { reachable: isDecided ? target <= this.#bestExponent : null }),
    };
  }

  *run(pool?: WorkerPool): Work<void> {
    const kernel = borrowKernel();
    const resources: Resources = { kernel, pool, memoryMb: this.#options.memoryMb ?? DEFAULT_MEMORY_MB };
    try {
      if ((yield* this.#findTile(resources)) && this.#options.shortest)
        yield* shorten(this.#moveRange, resources);
    } finally {
      returnKernel(kernel);
    }
  }

  get #path(): string {
    this.#tidyPath ??= withoutIdleMoves(this.#board, this.#foundPath);
    return this.#tidyPath;
  }

  *#findTile(resources: Resources): Work<boolean> {
    const least = this.#targetExponent ?? this.#bestExponent + 1;
    const most = this.#targetExponent ?? this.#boundExponent;
    if (least <= this.#bestExponent || least > this.#boundExponent) return true;
    if (!(yield* settle(this.#climb(this.#moves, least, most), resources))) return false;
    if (this.#bestExponent < most) this.#boundExponent = Math.max(this.#bestExponent, least - 1);
    return true;
  }

  #climb(moves: number, target: number, ceiling: number): Climb {
    return {
      board: this.#board,
      moves,
      target,
      ceiling,
      found: (exponent, path, isTidy) => {
        // A tile at most doubles in a move.
        this.#moveRange.least += exponent - this.#bestExponent;
        this.#bestExponent = exponent;
        this.#foundPath = path;
        this.#tidyPath = isTidy ? path : undefined;
      },
      searched: (nodes) => {
        this.nodes += nodes;
      },
    };
  }
}

/** All cells together hold at most so many doublings of the largest tile. */
const MOST_DOUBLINGS = 2 * Math.log2(MAX_SIDE);

export interface ExponentRange {
  /** Of the largest tile on the board. */
  readonly present: number;
  /** Of the largest tile that the moves could make if any two equal tiles could always meet. */
  readonly ceiling: number;
}

/** The mass bound of the whole board. With no move limit it is the largest power of two within the tile sum. */
export function exponentRange(board: Board, moves: number): ExponentRange {
  const massByExponent = new Array<number>(64).fill(0);
  let present = 0;
  for (const row of board) {
    for (let column = 0; column < row.length; column++) {
      const exponent = exponentOf(row[column]!);
      massByExponent[exponent]! += row[column]!;
      if (exponent > present) present = exponent;
    }
  }
  // From the top down, the useful mass only grows and the tile only shrinks.
  let ceiling = present + Math.min(moves, MOST_DOUBLINGS);
  let usefulMass = 0;
  for (let lowest = present; ceiling > present; ceiling--) {
    while (lowest >= Math.max(1, ceiling - moves)) usefulMass += massByExponent[lowest--]!;
    if (usefulMass >= 2 ** ceiling) break;
  }
  return { present, ceiling };
}
