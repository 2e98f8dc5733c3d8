import { NEW_TILES } from '../game/history.ts';
import { type Board, cellsOf, exponentOf, type Size, sizeOf } from '../rules/board.ts';
import { DIRECTIONS } from '../rules/direction.ts';
import { NO_MOVE, slideCells } from '../rules/move.ts';
import {
  type Evaluator,
  type IsLate,
  type Iteration,
  type MoveValues,
  NEVER_LATE,
  type Outlook,
} from './evaluator.ts';

const DEEPEST = 12;
const MOST_TRANSPOSITIONS = 2 ** 17;
/** About a millisecond of work on the largest board. */
const NODES_BETWEEN_CHECKS = 64;

/** A tile's bulk grows more slowly than its value, so that small tiles still count beside large ones. */
const BULK_POWER = 0.6;
const BULKS = Float64Array.from({ length: 64 }, (_, exponent) => exponent && 2 ** (BULK_POWER * exponent));
const ROUGHNESS_WEIGHT = 0.3;

/** A good game on a small board scores about 2^(cells + 3). No game on a large one is followed that far. */
const LARGEST_PROSPECT_EXPONENT = 20;

/** Expectimax for a board of any size, with a rule of thumb at its leaves. */
export class GeneralEvaluator implements Evaluator {
  nodes = 0;
  #size: Size = { rows: 0, columns: 0 };
  readonly #transpositionTable = new Map<number, number>();
  #isLate: IsLate = NEVER_LATE;
  #abandoned = false;

  *iterations(board: Board, isLate: IsLate): Generator<Iteration> {
    const cells = cellsOf(board);
    // Each empty cell may get either tile, and each of those boards has its moves.
    const growth = NEW_TILES.length * DIRECTIONS.length * (1 + cells.filter((tile) => tile === 0).length);
    for (let depth = 0; depth <= DEEPEST; depth++) {
      const values = this.#atDepthUnless(depth > 0 ? isLate : NEVER_LATE, board, depth);
      if (!values) return;
      yield { values, growth };
      if (Object.keys(values).length < 2) return;
    }
  }

  atDepth(board: Board, depth: number): Outlook {
    const size = this.#useSizeOf(board);
    const values: MoveValues = {};
    for (const direction of DIRECTIONS) {
      const afterstate = cellsOf(board);
      const score = slideCells(afterstate, size, direction);
      if (score !== NO_MOVE) values[direction] = score + this.#valueOfAfterstate(afterstate, depth);
    }
    return { values };
  }

  #atDepthUnless(isLate: IsLate, board: Board, depth: number): MoveValues | undefined {
    this.#isLate = isLate;
    const { values } = this.atDepth(board, depth);
    const finished = !this.#abandoned;
    this.#isLate = NEVER_LATE;
    this.#abandoned = false;
    return finished ? values : undefined;
  }

  /** A key does not tell one size from another, so the table holds one size at a time. */
  #useSizeOf(board: Board): Size {
    const size = sizeOf(board);
    if (size.rows !== this.#size.rows || size.columns !== this.#size.columns)
      this.#transpositionTable.clear();
    this.#size = size;
    return size;
  }

  #valueOfBestMove(cells: readonly number[], depth: number): number {
    let best = 0;
    for (const direction of DIRECTIONS) {
      const afterstate = cells.slice();
      const score = slideCells(afterstate, this.#size, direction);
      if (score !== NO_MOVE) best = Math.max(best, score + this.#valueOfAfterstate(afterstate, depth));
    }
    return best;
  }

  #valueOfAfterstate(cells: number[], depth: number): number {
    if (this.#abandoned) return 0;
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0) this.#abandoned = this.#isLate();
    if (depth === 0) return guessRemainingScore(cells, this.#size.columns);
    const key = keyOf(cells, depth);
    let value = this.#transpositionTable.get(key);
    if (value === undefined) {
      value = this.#averageOverNewTiles(cells, depth);
      // Half a search must not pass for a whole one later.
      if (this.#abandoned) return 0;
      if (this.#transpositionTable.size >= MOST_TRANSPOSITIONS) this.#transpositionTable.clear();
      this.#transpositionTable.set(key, value);
    }
    return value;
  }

  #averageOverNewTiles(cells: number[], depth: number): number {
    let sum = 0;
    let empties = 0;
    for (let index = cells.indexOf(0); index >= 0; index = cells.indexOf(0, index + 1)) {
      if (this.#abandoned) return 0;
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

/** 53 bits from two multiplicative hashes. */
function keyOf(cells: readonly number[], depth: number): number {
  let high = depth;
  let low = high;
  for (const tile of cells) {
    const exponent = exponentOf(tile);
    high = Math.imul(high + 1, 0x9e3779b1) + exponent;
    low = Math.imul((low ^ (low >>> 15)) + exponent + 1, 0x85ebca6b);
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}

/**
 * A rough figure for the points still to come, for sizes that have no network. It falls as the board's sum is
 * split among more tiles, and as its lines grow disorderly, which draws large tiles together and into a corner.
 */
export function guessRemainingScore(cells: readonly number[], columns: number): number {
  const rows = cells.length / columns;
  let clutter = 0;
  let sum = 0;
  for (const tile of cells) {
    clutter += BULKS[exponentOf(tile)]!;
    sum += tile;
  }
  for (let row = 0; row < rows; row++) clutter += disorderOfLine(cells, row * columns, 1, columns);
  for (let column = 0; column < columns; column++) clutter += disorderOfLine(cells, column, columns, rows);
  const prospect = 2 ** Math.min(cells.length + 3, LARGEST_PROSPECT_EXPONENT);
  return prospect / (1 + clutter / sum ** BULK_POWER);
}

/** Every step between neighbours counts a little, and steps against the line's main slope count in full. */
function disorderOfLine(cells: readonly number[], first: number, stride: number, length: number): number {
  let rises = 0;
  let falls = 0;
  for (let index = first + stride; index < first + length * stride; index += stride) {
    const step = BULKS[exponentOf(cells[index]!)]! - BULKS[exponentOf(cells[index - stride]!)]!;
    if (step > 0) rises += step;
    else falls -= step;
  }
  return Math.min(rises, falls) + ROUGHNESS_WEIGHT * (rises + falls);
}
