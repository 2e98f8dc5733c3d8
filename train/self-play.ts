/** Chooses where training plays: mostly on from boards that it reached before, and most where games are lost. */
import { Random, seedOf, shuffled } from '../src/base/random.ts';
import { packExactly } from '../src/coach/bitboard.ts';
import { LARGE_EXPONENT_COUNT, LEAST_LARGE_EXPONENT } from '../src/coach/layout.ts';
import { type Size, toRows } from '../src/rules/board.ts';
import type { Starts, TrainingRecipe } from './recipes.ts';
import type { TrainerKernel } from './trainer.ts';

const MOVES_PER_START = 256;
const POOL_SIZE = 500;
/** One start in so many is laid out afresh. The others are boards that play came to. */
const FRESH_EVERY = 4;
/** One fresh start in so many has its large tiles anywhere. */
const SCATTERED_EVERY = 10;
/** One start in so many first gets a few random moves, which bring the untidy boards that people have. */
const SLIPS_EVERY = 12;
const MOST_SLIPS = 8;
/** Each start is also played with a random move in every so many, for the values beside the best line. */
const SLIP_INTERVALS = [5, 12, 30];

/** For each count of different large tiles, boards that play has come to. */
export type Pools = bigint[][];

export function emptyPools(): Pools {
  return Array.from({ length: LARGE_EXPONENT_COUNT + 1 }, () => []);
}

export class SelfPlay {
  readonly #kernel: TrainerKernel;
  readonly #recipe: TrainingRecipe;
  readonly #starts: Starts;
  readonly #pools: Pools;
  readonly #random: Random;

  constructor(kernel: TrainerKernel, recipe: TrainingRecipe, starts: Starts, pools: Pools, seed: string) {
    this.#kernel = kernel;
    this.#recipe = recipe;
    this.#starts = starts;
    this.#pools = pools;
    this.#random = new Random(seedOf(seed));
  }

  /** Learns from a round of moves, and returns how many it played for each game that ended. */
  train(): number {
    const moves = this.#recipe.movesPerRound;
    let ended = 0;
    for (let played = 0; played < moves; played += this.#kernel.takeMovesPlayed()) {
      const start = this.#withSlips(this.#start());
      this.#kernel.trainFrom(start, MOVES_PER_START, this.#random.pick(SLIP_INTERVALS));
      const reached = this.#kernel.trainFrom(start, MOVES_PER_START, 0);
      if (reached) this.#keep(reached);
      else ended++;
    }
    return moves / ended;
  }

  #start(): bigint {
    const largeCount = this.#random.pick(this.#starts.largeCounts);
    const pool = this.#pools[largeCount]!;
    return pool.length === 0 || this.#oneIn(FRESH_EVERY)
      ? this.#freshStart(largeCount)
      : this.#random.pick(pool);
  }

  #freshStart(largeCount: number): bigint {
    const [{ layout }, { formations }] = [this.#recipe, this.#starts];
    const cells = new Array<number>(layout.rows * layout.columns).fill(0);
    if (largeCount > 0) {
      const tiles = Array.from(
        { length: LARGE_EXPONENT_COUNT },
        (_, bit) => 2 ** (LEAST_LARGE_EXPONENT + bit),
      );
      const chosen = shuffled(this.#random, tiles)
        .slice(0, largeCount)
        .sort((a, b) => b - a);
      const order = this.#oneIn(SCATTERED_EVERY)
        ? shuffled(this.#random, [...cells.keys()])
        : this.#random.pick(formations);
      for (const [rank, tile] of chosen.entries()) cells[order[rank]!] = tile;
    }
    return this.#kernel.withNewTile(this.#kernel.withNewTile(packExactly(toRows(cells, layout.columns))));
  }

  #withSlips(start: bigint): bigint {
    let board = start;
    for (let slips = this.#oneIn(SLIPS_EVERY) ? this.#random.between(1, MOST_SLIPS) : 0; slips > 0; slips--) {
      const moved = this.#kernel.slide(board, this.#random.between(0, 3));
      if (moved !== board) board = this.#kernel.withNewTile(moved);
    }
    return board;
  }

  /** Large tiles that are out of order seldom come right again, so such boards would crowd out the others. */
  #keep(board: bigint): void {
    if (this.#random.fraction() < this.#kernel.disorder(board)) return;
    const pool = this.#pools[countLargeTiles(board)]!;
    pool[pool.length < POOL_SIZE ? pool.length : this.#random.between(0, POOL_SIZE - 1)] = board;
  }

  #oneIn(count: number): boolean {
    return this.#random.between(1, count) === 1;
  }
}

/** In hexadecimal, a board's exponents from 9 to 14 are its large tiles. */
function countLargeTiles(board: bigint): number {
  return new Set(
    BigInt.asUintN(64, board)
      .toString(16)
      .match(/[9a-e]/g),
  ).size;
}

const MOVES_PER_STRETCH = 32;
/** A game is played on from its middle, and that game from its middle, this many times. */
const RESTARTS = 6;
/** Games with a random move in every so many teach the values that a search needs beside the best line. */
const SMALL_BOARD_SLIP_INTERVALS = [3, 8, 20, 50];

/**
 * Self-play for the small boards: whole games, each played on again and again from ever nearer its end. It learns
 * from at least so many moves, and returns the mean length of a game with no slips.
 */
export function playWholeGames(kernel: TrainerKernel, { rows, columns }: Size, moves: number): number {
  const empty = packExactly(toRows(new Array<number>(rows * columns).fill(0), columns));

  /** Returns the board at the start of each stretch. */
  function playFrom(start: bigint, slipsEvery: number): bigint[] {
    const boards: bigint[] = [];
    for (let board = start; board; board = kernel.trainFrom(board, MOVES_PER_STRETCH, slipsEvery))
      boards.push(board);
    return boards;
  }

  let [played, games, movesOfGames] = [0, 0, 0];
  for (; played < moves; games++) {
    let boards = playFrom(kernel.withNewTile(kernel.withNewTile(empty)), 0);
    const length = kernel.takeMovesPlayed();
    for (const [place, slipsEvery] of SMALL_BOARD_SLIP_INTERVALS.entries())
      playFrom(boards[(games + place) % boards.length]!, slipsEvery);
    for (let restart = 0; restart < RESTARTS; restart++) boards = playFrom(boards[boards.length >> 1]!, 0);
    movesOfGames += length;
    played += length + kernel.takeMovesPlayed();
  }
  return movesOfGames / games;
}
