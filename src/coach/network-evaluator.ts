import { compileWebAssembly, instantiate } from '../base/webassembly.ts';
import { type Board, cellsOf, sizeOf } from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';
import { NO_MOVE, slideCells } from '../rules/move.ts';
import { KERNEL_BASE64 } from './binary.generated.ts';
import { pack, withTile } from './bitboard.ts';
import {
  type Evaluator,
  type IsLate,
  type Iteration,
  type MoveValues,
  NEVER_LATE,
  type ValueWithTile,
} from './evaluator.ts';
import type { Network } from './weights.ts';

const PAGE_BYTES = 2 ** 16;
const DEEPEST = 12;
/** A forced move needs no more than a fair value. */
const FORCED_DEPTH = 2;
const GROWTH = 4;

/** What the search may leave out; `configure` in kernel/coach/expectimax.ts explains both. */
export interface Shortcuts {
  readonly doubt: number;
  readonly fourDepth: number;
}

/** The moves of the board that was asked about are all searched: dropping those that look bad doubles the errors. */
const SHORTCUTS: Shortcuts = { doubt: 1.05, fourDepth: 3 };

interface Exports {
  memory: WebAssembly.Memory;
  DIRECTORY: WebAssembly.Global;
  WEIGHTS: WebAssembly.Global;
  configure(unit: number, doubt: number, fourDepth: number): void;
  slide(board: bigint, direction: number): bigint;
  scoreOf(board: bigint, direction: number): number;
  valueOfMove(board: bigint, direction: number, depth: number): number;
  valueOfBestMove(board: bigint, depth: number): number;
  nodesSearched(): number;
  takeAbandoned(): number;
}

/** Expectimax in WebAssembly, with an n-tuple network's values at its leaves. */
export class NetworkEvaluator implements Evaluator {
  readonly #kernel: Exports;
  #isLate: IsLate = NEVER_LATE;

  constructor(network: Network, { doubt, fourDepth }: Shortcuts = SHORTCUTS) {
    const imports = { expectimax: { isLate: (): boolean => this.#isLate() } };
    this.#kernel = instantiate<Exports>(compileWebAssembly(KERNEL_BASE64), imports);

    const { memory, DIRECTORY, WEIGHTS } = this.#kernel;
    memory.grow(Math.ceil((WEIGHTS.value + 2 * network.length - memory.buffer.byteLength) / PAGE_BYTES));
    network.unpack(
      new Uint32Array(memory.buffer, DIRECTORY.value),
      new Int16Array(memory.buffer, WEIGHTS.value),
    );
    this.#kernel.configure(network.unit, doubt, fourDepth);
  }

  /** For play-outs, which keep their boards packed. */
  get valueOfMove(): Exports['valueOfMove'] {
    return this.#kernel.valueOfMove;
  }

  get nodes(): number {
    return this.#kernel.nodesSearched();
  }

  atDepth(board: Board, depth: number): MoveValues {
    return this.#values(pack(board), legalMoves(board), depth);
  }

  *iterations(board: Board, isLate: IsLate): Generator<Iteration> {
    const packed = pack(board);
    const legal = legalMoves(board);
    for (let depth = 0; depth <= (legal.length > 1 ? DEEPEST : FORCED_DEPTH); depth++) {
      if (depth > 0) this.#isLate = isLate;
      const values = this.#values(packed, legal, depth);
      this.#isLate = NEVER_LATE;
      if (this.#kernel.takeAbandoned()) return;
      yield { values, growth: GROWTH };
    }
  }

  afterNewTile(board: Board, direction: Direction, depth: number): ValueWithTile {
    const afterstate = this.#kernel.slide(pack(board), DIRECTIONS.indexOf(direction));
    return (at, tile) => this.#kernel.valueOfBestMove(withTile(afterstate, at, tile), depth);
  }

  /**
   * Where large tiles were downgraded, so was the score of merging them. All moves are scaled back alike, since
   * one that does not merge them now leaves them for the next.
   */
  #values(packed: bigint, scores: MoveScores, depth: number): MoveValues {
    let scale = 1;
    const values = scores.map(([direction, score]): [Direction, number] => {
      const index = DIRECTIONS.indexOf(direction);
      const value = this.#kernel.valueOfMove(packed, index, depth);
      const missing = score - this.#kernel.scoreOf(packed, index);
      if (missing > 0) scale = Math.max(scale, 1 + missing / value);
      return [direction, value];
    });
    return Object.fromEntries(values.map(([direction, value]) => [direction, scale * value]));
  }
}

type MoveScores = readonly (readonly [Direction, number])[];

/** The rules say what is legal and what it scores, since the kernel cannot tell the very largest tiles apart. */
function legalMoves(board: Board): MoveScores {
  return DIRECTIONS.map(
    (direction) => [direction, slideCells(cellsOf(board), sizeOf(board), direction)] as const,
  ).filter(([, score]) => score !== NO_MOVE);
}
