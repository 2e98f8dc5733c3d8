import { compileWebAssembly, instantiate } from '../base/webassembly.ts';
import { type Board, exponentOf, MAX_SIDE } from '../rules/board.ts';
import { DIRECTIONS } from '../rules/direction.ts';
import { KERNEL_BASE64 } from './binary.generated.ts';

/** In the order of `Status` in kernel/solver/report.ts. */
const STATUSES = ['exhausted', 'found', 'paused', 'gave-up', 'out-of-memory'] as const;
export type KernelStatus = (typeof STATUSES)[number];

/** The two bits of a branch, as in kernel/solver/branch.ts. */
const KEEP_AXIS = 1;
const TOWARD_END = 2;

/** About what the depth-first search takes. */
const SEARCH_BYTES = 10 * 2 ** 20;

/** A move limit that no search reaches. */
const NO_LIMIT = 2 ** 30;

interface Exports {
  memory: WebAssembly.Memory;
  BOARD: WebAssembly.Global;
  PATH: WebAssembly.Global;
  startSearch(moves: number, cells: number, splitDepth: number, part: number): number;
  runSearch(targetExponent: number, budget: number): number;
  startBeam(moves: number, width: number, bytes: number): number;
  runBeam(targetExponent: number, budget: number): number;
  everyMoveMerges(): number;
  pathLength(): number;
  nodesVisited(): number;
}

let compiled: WebAssembly.Module | undefined;

/** One instance of the WebAssembly kernel. It holds one board, one depth-first search and one beam. */
export class Kernel {
  readonly #exports: Exports;
  #cells = 0;

  constructor() {
    compiled ??= compileWebAssembly(KERNEL_BASE64);
    this.#exports = instantiate<Exports>(compiled);
  }

  load(board: Board): void {
    const exponents = this.#view(this.#exports.BOARD, MAX_SIDE * MAX_SIDE).fill(0);
    board.forEach((tiles, row) => {
      for (let column = 0; column < tiles.length; column++) {
        exponents[row * MAX_SIDE + column] = exponentOf(tiles[column]!);
      }
    });
    this.#cells = board.length * board[0]!.length;
  }

  /** `moves` is at least 1. The tree has 2 × 4^`splitDepth` parts, or is taken whole at a depth of 0. */
  startSearch(moves: number, splitDepth = 0, part = 0): void {
    if (!this.#exports.startSearch(moves, this.#cells, splitDepth, part)) {
      throw new RangeError('the solver could not get the memory that it needs');
    }
  }

  runSearch(targetExponent: number, nodeBudget: number): KernelStatus {
    return STATUSES[this.#exports.runSearch(targetExponent, nodeBudget)]!;
  }

  /** `width` is a power of two. Returns false if such a beam does not fit in `bytes`. */
  startBeam(moves: number, width: number, bytes: number): boolean {
    return this.#exports.startBeam(Math.min(moves, NO_LIMIT), width, bytes) !== 0;
  }

  runBeam(targetExponent: number, nodeBudget: number): KernelStatus {
    return STATUSES[this.#exports.runBeam(targetExponent, nodeBudget)]!;
  }

  /** The nodes that the latest run visited. */
  get nodes(): number {
    return this.#exports.nodesVisited();
  }

  /** The memory that beams have taken. It is never given back. */
  get beamBytesUsed(): number {
    return Math.max(0, this.#exports.memory.buffer.byteLength - SEARCH_BYTES);
  }

  /** The path that the latest run found. It may hold moves that change nothing. */
  get path(): string {
    const steps = this.#view(this.#exports.PATH, this.#exports.pathLength());
    let axis = steps[0]!;
    let path = '';
    // For each axis, 1 while the kernel holds the board mirrored along it.
    const mirrored = [0, 0];
    for (let step = 1; step <= steps.length; step++) {
      // Both moves on an axis make the same tiles, so the last move needs no branch.
      const branch = step < steps.length ? steps[step]! : 0;
      const side = mirrored[axis]! ^ (branch & TOWARD_END ? 1 : 0);
      path += DIRECTIONS[2 * axis + side];
      if (!(branch & KEEP_AXIS)) {
        // The next lines are counted from the side where the tiles lie.
        mirrored[axis] = side;
        axis ^= 1;
      }
    }
    return path;
  }

  /** Of the path that `runSearch` found last. */
  get everyMoveMerges(): boolean {
    return this.#exports.everyMoveMerges() !== 0;
  }

  /** Views are made afresh, because growing the memory empties the old ones. */
  #view(address: WebAssembly.Global, length: number): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer, address.value, length);
  }
}

let spare: Kernel | WeakRef<Kernel> | undefined;

/** A kernel for the caller alone, until it is returned. */
export function borrowKernel(): Kernel {
  const kernel = spare instanceof WeakRef ? spare.deref() : spare;
  spare = undefined;
  return kernel ?? new Kernel();
}

/** Keeps the kernel for the next search. One that has grown large is reused only until it is collected. */
export function returnKernel(kernel: Kernel): void {
  spare = kernel.beamBytesUsed > SEARCH_BYTES ? new WeakRef(kernel) : kernel;
}
