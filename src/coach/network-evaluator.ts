import { compileWebAssembly, instantiate } from '../base/webassembly.ts';
import { type Board, cellsOf, sizeOf } from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';
import { NO_MOVE, slideCells } from '../rules/move.ts';
import { transpose } from '../rules/symmetry.ts';
import { KERNEL_BASE64 } from './binary.generated.ts';
import { pack } from './bitboard.ts';
import { type Evaluator, type IsLate, type Iteration, type MoveValues, NEVER_LATE } from './evaluator.ts';
import { chanceOfSurvival, pointsAtStake, pointsOfSurvival } from './expected-score.ts';
import { countWeights, writeLayout } from './layout.ts';
import type { Network } from './weights.ts';

const PAGE_BYTES = 2 ** 16;
const DEEPEST = 12;
/** A forced move needs no more than a fair value. */
const FORCED_DEPTH = 2;
const GROWTH = 3;
/** A board with this risk of being lost, or more, gets its whole budget. */
const URGENT_RISK = 0.12;
/** In the number of a direction, this bit tells up and down from left and right. */
const OTHER_AXIS = 2;

/** What the search may leave out; `configure` in kernel/coach/expectimax.ts explains both. */
export interface Shortcuts {
  readonly pruningMargin: number;
  readonly fourDepth: number;
}

/** The moves of the board that was asked about are all searched: dropping those that look bad doubles the errors. */
const SHORTCUTS: Shortcuts = { pruningMargin: 1.5, fourDepth: 3 };

interface SearchKernel {
  memory: WebAssembly.Memory;
  BATCHES: WebAssembly.Global;
  LARGEST_SUM: WebAssembly.Global;
  VALUES: WebAssembly.Global;
  WEIGHTS: WebAssembly.Global;
  useBatches(count: number): void;
  configure(pointReward: number, pruningMargin: number, fourDepth: number): void;
  valueOfMove(board: bigint, direction: number, depth: number): number;
  nodesSearched(): number;
  takeAbandoned(): number;
}

/** A board, ready to be searched at any depth. */
interface Root {
  readonly packed: bigint;
  readonly moves: readonly { direction: Direction; index: number; score: number }[];
  readonly toPoints: (value: number, score: number) => number;
}

/** Expectimax in WebAssembly, with an n-tuple network's values at its leaves. */
export class NetworkEvaluator implements Evaluator {
  readonly #kernel: SearchKernel;
  readonly #rows: number;
  readonly #mostPoints: number | undefined;
  #isLate: IsLate = NEVER_LATE;

  constructor(network: Network, { pruningMargin, fourDepth }: Shortcuts = SHORTCUTS) {
    const imports = { expectimax: { isLate: (): boolean => this.#isLate() } };
    this.#kernel = instantiate<SearchKernel>(compileWebAssembly(KERNEL_BASE64), imports);
    this.#rows = network.layout.rows;
    this.#mostPoints = network.mostPoints;

    const { memory, BATCHES, LARGEST_SUM, VALUES, WEIGHTS } = this.#kernel;
    memory.grow(Math.ceil((2 * countWeights(network.layout.views)) / PAGE_BYTES) + 1);
    network.unpack(new Int16Array(memory.buffer, WEIGHTS.value));
    const values = new Float64Array(memory.buffer, VALUES.value, 2 * LARGEST_SUM.value + 1);
    values.set(values.map((_, place) => network.valueOfSum(place - LARGEST_SUM.value)));
    // At the leaves and not at the root, so that a loss which the search itself sees counts in full.
    if (!network.mostPoints) values.set(values.map(chanceOfSurvival));
    this.#kernel.useBatches(writeLayout(network.layout, new Uint8Array(memory.buffer, BATCHES.value)));
    this.#kernel.configure(1 / (network.mostPoints ?? Infinity), pruningMargin, fourDepth);
  }

  /** From 0 to 1. For play-outs, which keep their boards packed. */
  get valueOfMove(): SearchKernel['valueOfMove'] {
    return this.#kernel.valueOfMove;
  }

  get nodes(): number {
    return this.#kernel.nodesSearched();
  }

  atDepth(board: Board, depth: number): MoveValues {
    return this.#search(this.#rootOf(board), depth).values;
  }

  *iterations(board: Board, isLate: IsLate): Generator<Iteration> {
    const root = this.#rootOf(board);
    for (let depth = 0; depth <= (root.moves.length > 1 ? DEEPEST : FORCED_DEPTH); depth++) {
      if (depth > 0) this.#isLate = isLate;
      const iteration = this.#search(root, depth);
      this.#isLate = NEVER_LATE;
      if (this.#kernel.takeAbandoned()) return;
      yield iteration;
    }
  }

  /** The rules say what is legal and what it scores, since the kernel cannot tell the very largest tiles apart. */
  #rootOf(board: Board): Root {
    const [cells, size, mostPoints] = [cellsOf(board), sizeOf(board), this.#mostPoints];
    const isTransposed = size.rows > this.#rows;
    const moves = DIRECTIONS.map((direction, index) => ({
      direction,
      index: isTransposed ? index ^ OTHER_AXIS : index,
      score: slideCells([...cells], size, direction),
    })).filter(({ score }) => score !== NO_MOVE);
    const atStake = mostPoints ?? pointsAtStake(cells);
    return {
      packed: pack(isTransposed ? transpose(board) : board),
      moves,
      toPoints: (value, score) => (mostPoints ? value * atStake : pointsOfSurvival(value, score, atStake)),
    };
  }

  #search({ packed, moves, toPoints }: Root, depth: number): Iteration {
    const values: MoveValues = {};
    let best = 0;
    for (const { direction, index, score } of moves) {
      const value = this.#kernel.valueOfMove(packed, index, depth);
      values[direction] = toPoints(value, score);
      best = Math.max(best, value);
    }
    const urgency = this.#mostPoints ? 1 : Math.min(1, Math.cbrt((1 - best) / URGENT_RISK));
    return { values, growth: GROWTH, urgency };
  }
}
