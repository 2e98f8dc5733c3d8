import { compileWebAssembly, instantiate, makeRoom } from '../base/webassembly.ts';
import { type Board, cellsOf, exponentOf, sizeOf, tileOf } from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';
import { NO_MOVE, slideCells } from '../rules/move.ts';
import { transpose } from '../rules/symmetry.ts';
import { KERNEL_BASE64 } from './binary.generated.ts';
import { downgrade, LARGE_EXPONENT, packExponents } from './bitboard.ts';
import {
  type Evaluator,
  type IsLate,
  type Iteration,
  type MoveValues,
  NEVER_LATE,
  type Outlook,
} from './evaluator.ts';
import { type NetworkName, networkFor } from './registry.ts';
import type { Network } from './weights.ts';

const DEEPEST = 24;
/** The network's figures are those of play that looks ahead, so however safe a board seems, it may be searched this far. */
const LEAST_DEPTH = 2;
/** Every move is searched this far, if there is time. A clear or forced choice is searched no further. */
const FAIR_DEPTH = 3;
const GROWTH = 2.5;
/** A board with this risk of being lost, or more, gets its whole budget, and a safer one its share. */
const URGENT_RISK = 0.12;
/** In the number of a direction, this bit tells up and down from left and right. */
const OTHER_AXIS = 2;

/** What the search may leave out; `configure` in kernel/coach/expectimax.ts explains the first two. */
export interface Shortcuts {
  readonly pruningMargin: number;
  readonly fourDepth: number;
  /** Past `FAIR_DEPTH`, a move is searched only while it is within so many slopes of the best. */
  readonly rootMargin: number;
  /** The share of its value that the search may give up to end a lap; see kernel/coach/ceilings.ts. */
  readonly haste: number;
}

/** `npm run bench:shortcuts` compares the first three with others. */
export const SHORTCUTS: Shortcuts = { pruningMargin: 0.1, fourDepth: 3, rootMargin: 0.3, haste: 0.002 };

/** Two for the chance and one for the points; see kernel/coach/ceilings.ts. */
export type Edges = Readonly<Record<'start' | 'mending' | 'points', number>>;

/** `npm run bench:strength -- --fit` fits them. */
export const EDGES: Readonly<Record<NetworkName, Edges>> = {
  '4x4': { start: 1.2, mending: 1.75, points: 1.2 },
  '3x4': { start: 1.1, mending: 1.15, points: 1.1 },
  '3x3': { start: 1.1, mending: 1.3, points: 1.1 },
};
/** The edge is in the laps to come, so it adds nothing to so many points, which is about what one lap scores. */
const POINTS_OF_A_LAP = 2000;

interface SearchKernel {
  memory: WebAssembly.Memory;
  FEATURE_COUNT: WebAssembly.Global;
  HEADS: WebAssembly.Global;
  OFFSETS: WebAssembly.Global;
  START_SHARES: WebAssembly.Global;
  chanceOfMove: WebAssembly.Global;
  setUp(rows: number, columns: number): void;
  configure(pruningMargin: number, fourDepth: number): void;
  tabulateCeilings(startEdge: number, mendingEdge: number, pointsEdge: number, haste: number): void;
  worthOf(board: bigint): number;
  stakeOf(board: bigint): number;
  pointsGainOf(board: bigint): number;
  worthOfMove(board: bigint, direction: number, depth: number): number;
  nodesSearched(): number;
  takeAbandoned(): number;
}

interface RootMove {
  readonly direction: Direction;
  /** Its number in the kernel. */
  readonly index: number;
  /** What it scores beyond what it would on the downgraded board. */
  readonly hiddenScore: number;
}

/** A board, ready to be searched at any depth. */
interface Root {
  readonly packed: bigint;
  readonly moves: readonly RootMove[];
  /** Whether the network sees the tiles as they are. Otherwise its chances are of another goal. */
  readonly isLearnt: boolean;
  /** The edge multiplies the points to come by this. */
  readonly pointsGain: number;
}

/** Expectimax in WebAssembly, with a network's values at its leaves. */
export class NetworkEvaluator implements Evaluator {
  readonly #kernel: SearchKernel;
  readonly #rows: number;
  /** Of the tile that ends the last lap. */
  readonly #lastExponent: number;
  readonly #rootMargin: number;
  #isLate: IsLate = NEVER_LATE;

  constructor(
    network: Network,
    { pruningMargin, fourDepth, rootMargin, haste }: Shortcuts = SHORTCUTS,
    edges: Edges = EDGES[networkFor(network)!],
  ) {
    const imports = { expectimax: { isLate: (): boolean => this.#isLate() } };
    this.#kernel = instantiate<SearchKernel>(compileWebAssembly(KERNEL_BASE64), imports);
    this.#rows = network.rows;
    this.#rootMargin = rootMargin;
    this.#lastExponent = LARGE_EXPONENT + Math.log2(network.laps);

    const { memory, FEATURE_COUNT, HEADS, OFFSETS, START_SHARES, setUp, configure, tabulateCeilings } =
      this.#kernel;
    makeRoom(memory, Int16Array.BYTES_PER_ELEMENT * network.weightCount);
    network.unpack(
      new Int16Array(memory.buffer, HEADS.value, network.weightCount),
      new Uint32Array(memory.buffer, OFFSETS.value, FEATURE_COUNT.value),
    );
    new Float64Array(memory.buffer, START_SHARES.value).set(network.startShares);
    setUp(network.rows, network.columns);
    tabulateCeilings(edges.start, edges.mending, edges.points, haste);
    configure(pruningMargin, fourDepth);
  }

  /** For play-outs, which keep their boards packed. */
  get worthOfMove(): SearchKernel['worthOfMove'] {
    return this.#kernel.worthOfMove;
  }

  get nodes(): number {
    return this.#kernel.nodesSearched();
  }

  atDepth(board: Board, depth: number): Outlook {
    const root = this.#rootOf(board);
    return this.#search(root, root.moves, depth);
  }

  *iterations(board: Board, isLate: IsLate): Generator<Iteration> {
    const root = this.#rootOf(board);
    const stake = root.pointsGain * this.#kernel.stakeOf(root.packed);
    // The network learnt from play that looks one new tile ahead, and on a safe board it can hardly tell moves apart alone.
    let outlook = this.#search(root, root.moves, 1);
    for (let depth = 2; ; depth++) {
      const { values } = outlook;
      const best = Math.max(0, ...Object.values(values));
      const risk = Math.max(0, 1 - best / stake);
      const urgency = depth <= LEAST_DEPTH ? 1 : Math.min(1, risk / URGENT_RISK);
      yield { ...outlook, growth: GROWTH, urgency };

      // The network's errors go by its slope, which is small where a board is nearly safe or nearly lost.
      const least = depth > FAIR_DEPTH ? best * (1 - this.#rootMargin * risk) : 0;
      const rivals = root.moves.filter(({ direction }) => values[direction]! >= least);
      if (depth > (rivals.length > 1 ? DEEPEST : FAIR_DEPTH)) return;
      this.#isLate = isLate;
      outlook = this.#search(root, rivals, depth, outlook);
      this.#isLate = NEVER_LATE;
      if (this.#kernel.takeAbandoned()) return;
    }
  }

  /** The rules say what is legal and what it scores, since the kernel cannot tell the very largest tiles apart. */
  #rootOf(board: Board): Root {
    const isTransposed = board.length > this.#rows;
    const upright = isTransposed ? transpose(board) : board;
    const [cells, size] = [cellsOf(upright), sizeOf(upright)];
    const exponents = cells.map(exponentOf);
    const half = this.#lastExponent - 1;
    let seen = downgrade(exponents, half);
    // To the search, two halves of the last tile are that tile, and the end of the game.
    if (seen.indexOf(half) !== seen.lastIndexOf(half)) seen = downgrade(exponents, half - 1);
    const isLearnt = seen.every((exponent, cell) => exponent === exponents[cell]);
    const moves = DIRECTIONS.flatMap((direction, own) => {
      const index = isTransposed ? own ^ OTHER_AXIS : own;
      const score = slideCells([...cells], size, DIRECTIONS[index]!);
      if (score === NO_MOVE) return [];
      const seenScore = isLearnt ? score : slideCells(seen.map(tileOf), size, DIRECTIONS[index]!);
      return { direction, index, hiddenScore: score - seenScore };
    });
    const packed = packExponents(seen, size);
    return { packed, moves, isLearnt, pointsGain: this.#kernel.pointsGainOf(packed) };
  }

  /** The other moves keep what `before` says of them. */
  #search(root: Root, moves: readonly RootMove[], depth: number, before?: Outlook): Outlook {
    const { packed, isLearnt, pointsGain } = root;
    const { worthOf, worthOfMove, chanceOfMove } = this.#kernel;
    const values: MoveValues = { ...before?.values };
    const chances: MoveValues = { ...before?.chances };
    const worth = worthOf(packed);
    for (const { direction, index, hiddenScore } of moves) {
      const points = Math.max(0, worthOfMove(packed, index, depth) - worth);
      values[direction] = points + (pointsGain - 1) * Math.max(0, points - POINTS_OF_A_LAP) + hiddenScore;
      chances[direction] = Math.min(1, chanceOfMove.value);
    }
    return isLearnt ? { values, chances } : { values };
  }
}
