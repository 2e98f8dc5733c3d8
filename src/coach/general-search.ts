import { NEW_TILES } from '../game/spawn.ts';
import { type Board, cellsOf, exponentOf, type Size, sizeOf } from '../rules/board.ts';
import { DIRECTIONS } from '../rules/direction.ts';
import { NO_MOVE, slideCells } from '../rules/move.ts';
import { guessRemainingScore } from './heuristic.ts';
import type { MoveValues, Round, Search } from './search.ts';

/** Up to 2×3, a whole game has some twenty thousand positions, so it is searched to its end. */
const MOST_CELLS_FOR_EXACT = 6;
const DEEPEST = 12;
const MOST_CACHED = 2 ** 17;

/** Expectimax for a board of any size, with a rule of thumb at its leaves. */
export class GeneralSearch implements Search {
  nodes = 0;
  #size: Size = { rows: 0, columns: 0 };
  readonly #cache = new Map<number, number>();

  *rounds(board: Board): Generator<Round> {
    const cells = cellsOf(board);
    if (cells.length <= MOST_CELLS_FOR_EXACT) {
      yield { values: this.atDepth(board, Number.POSITIVE_INFINITY), growth: 1, exact: true };
      return;
    }
    // Each empty cell may get either tile, and each of those boards has its moves.
    const growth = NEW_TILES.length * DIRECTIONS.length * (1 + cells.filter((tile) => tile === 0).length);
    for (let depth = 0; depth <= DEEPEST; depth++) {
      const values = this.atDepth(board, depth);
      yield { values, growth };
      if (Object.keys(values).length < 2) return;
    }
  }

  /** Every legal move, looking `depth` new tiles ahead. */
  atDepth(board: Board, depth: number): MoveValues {
    const size = sizeOf(board);
    if (size.rows !== this.#size.rows || size.columns !== this.#size.columns) this.#cache.clear();
    this.#size = size;
    const values: MoveValues = {};
    for (const direction of DIRECTIONS) {
      const moved = cellsOf(board);
      const score = slideCells(moved, size, direction);
      if (score !== NO_MOVE) values[direction] = score + this.#valueBeforeNewTile(moved, depth);
    }
    return values;
  }

  #valueOfBestMove(cells: readonly number[], depth: number): number {
    let best = 0;
    for (const direction of DIRECTIONS) {
      const moved = cells.slice();
      const score = slideCells(moved, this.#size, direction);
      if (score !== NO_MOVE) best = Math.max(best, score + this.#valueBeforeNewTile(moved, depth));
    }
    return best;
  }

  #valueBeforeNewTile(cells: number[], depth: number): number {
    this.nodes++;
    if (depth === 0) return guessRemainingScore(cells, this.#size.columns);
    const key = keyOf(cells, depth);
    let value = this.#cache.get(key);
    if (value === undefined) {
      value = this.#averageOverNewTiles(cells, depth);
      if (this.#cache.size >= MOST_CACHED) this.#cache.clear();
      this.#cache.set(key, value);
    }
    return value;
  }

  #averageOverNewTiles(cells: number[], depth: number): number {
    let sum = 0;
    let empties = 0;
    for (let index = cells.indexOf(0); index >= 0; index = cells.indexOf(0, index + 1)) {
      for (const { tile, chance } of NEW_TILES) {
        cells[index] = tile;
        sum += chance * this.#valueOfBestMove(cells, depth - 1);
      }
      cells[index] = 0;
      empties++;
    }
    return sum / empties;
  }
}

/** 53 bits from two multiplicative hashes. An endless depth counts as 0, which no cached value has. */
function keyOf(cells: readonly number[], depth: number): number {
  let high = depth | 0;
  let low = high;
  for (const tile of cells) {
    const exponent = exponentOf(tile);
    high = Math.imul(high + 1, 0x9e3779b1) + exponent;
    low = Math.imul((low ^ (low >>> 15)) + exponent + 1, 0x85ebca6b);
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}
