import { compileWebAssembly, instantiate } from '../../base/webassembly.ts';
import { type Board, cellsOf, exponentOf, largestTile, type Size, sizeOf } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { downgrade, pack } from '../bitboard.ts';
import type { MoveValues } from '../evaluator.ts';
import { KERNEL_BASE64 } from './binary.generated.ts';
import { type Skill, STYLES } from './player-model.ts';

/** Larger tiles are downgraded, so that the goal fits the kernel's four bits. */
const LARGEST_EXPONENT = 14;
/** How far the exact search looks for a goal that is certain. */
const SURE_MOVES = 7;
/** A few milliseconds of that search. */
const QUICK_NODES = 8000;
/** A chance from the exact search may be this much too low. */
export const SEARCH_ERROR = 0.001;
/** What a move costs at each depth, against one that looks two moves ahead. */
const COST_OF_MOVE = { 1: 0.4, 2: 1, 3: 2.5, 4: 10 };

/** The network's value of a move, as kernel/coach/expectimax.ts gives it. */
export type NetworkValue = (board: bigint, direction: number, depth: number) => number;

interface PlayOutKernel {
  memory: WebAssembly.Memory;
  CELL_WEIGHTS: WebAssembly.Global;
  REGRETS: WebAssembly.Global;
  made: WebAssembly.Global;
  going: WebAssembly.Global;
  movesPlayed: WebAssembly.Global;
  useSize(rows: number, columns: number): void;
  defineStyle(style: number, emptyBonus: number): void;
  usePlayer(firstStyle: number, depth: number, slips: number): void;
  findRegrets(board: bigint): void;
  playOut(board: bigint, direction: number, moves: number, first: number, count: number): void;
  beginCohort(board: bigint, direction: number): void;
  advanceCohort(moves: number, count: number): void;
  chanceWithin(
    board: bigint,
    direction: number,
    exponent: number,
    moves: number,
    sure: boolean,
    nodes: number,
  ): number;
}

/** What came of some play-outs. The rest were lost. */
export interface Batch {
  readonly made: number;
  readonly going: number;
  /** In moves that look two ahead. Budgets count that and never time, so that every device gets the same result. */
  readonly work: number;
}

export interface Terms {
  readonly level: Skill;
  readonly count: number;
  /** The most of each play-out. */
  readonly moves: number;
  /** Play-outs take their tiles by number, from this one on. So the same terms always give the same result. */
  readonly first: number;
}

export function costOfMove({ depth }: Skill): number {
  return COST_OF_MOVE[depth];
}

/** The model player and the short exact searches, in WebAssembly. Boards and moves are upright. */
export class PlayOuts {
  /** By the number of cells. Reviews of two sizes may take turns. */
  readonly #networks = new Map<number, NetworkValue>();
  #network: NetworkValue | undefined;
  readonly #kernel: PlayOutKernel;
  readonly #packed = new WeakMap<Board, bigint>();
  #size = '';
  #sizeOfStyles = '';

  constructor() {
    const networkValue: NetworkValue = (board, direction, depth) => this.#network!(board, direction, depth);
    this.#kernel = instantiate<PlayOutKernel>(compileWebAssembly(KERNEL_BASE64), {
      'play-outs': { networkValue },
    });
  }

  /** It must be called before a level plays by the network on this size. */
  useNetwork({ rows, columns }: Size, value: NetworkValue): void {
    this.#networks.set(rows * columns, value);
  }

  play(board: Board, move: Direction, { level, count, moves, first }: Terms): Batch {
    this.#kernel.playOut(this.#packFor(level, board), DIRECTIONS.indexOf(move), moves, first, count);
    return this.#batch(level);
  }

  /** Plays up to 256 games on from a move in stages, with copies in place of those that end, for as long as asked. */
  stages(board: Board, move: Direction, terms: Omit<Terms, 'first'>, most: number): Batch[] {
    this.#kernel.beginCohort(this.#packFor(terms.level, board), DIRECTIONS.indexOf(move));
    const stages: Batch[] = [];
    do {
      this.#kernel.advanceCohort(terms.moves, terms.count);
      stages.push(this.#batch(terms.level));
    } while (stages.at(-1)!.going > 0 && stages.length < most);
    return stages;
  }

  /** For each legal move, the share by which it falls behind the best, in the eyes of the style that minds least. */
  regrets(board: Board, level: Skill): MoveValues {
    const { memory, REGRETS, findRegrets } = this.#kernel;
    findRegrets(this.#packFor(level, board));
    const regrets: MoveValues = {};
    new Float32Array(memory.buffer, REGRETS.value, DIRECTIONS.length).forEach((regret, index) => {
      if (regret >= 0) regrets[DIRECTIONS[index]!] = regret;
    });
    return regrets;
  }

  /** The chance that so many more moves can follow this legal one, under best play. Any orientation will do. */
  survival(board: Board, move: Direction, moves: number): number {
    return this.#kernel.chanceWithin(this.#pack(board), DIRECTIONS.indexOf(move), 0, moves, false, 2 ** 30);
  }

  /**
   * The chance that this legal move, or one of so many more, merges `tile` under best play. With the tile 0, it is
   * `survival`. It is undefined if that is no quick question.
   */
  quickChance(
    board: Board,
    move: Direction,
    tile: number,
    moves: number,
    mustBeSure = false,
  ): number | undefined {
    const exponent = exponentOf(tile);
    // The answer holds only if downgrading leaves alone every tile that takes part, and adds none.
    const exponents = cellsOf(board).map(exponentOf);
    const seen = downgrade(exponents, LARGEST_EXPONENT);
    if (seen.some((lowered, cell) => lowered !== exponents[cell] && lowered < exponent)) return undefined;
    const [packed, direction] = [this.#pack(board), DIRECTIONS.indexOf(move)];
    const chance = this.#kernel.chanceWithin(packed, direction, exponent, moves, mustBeSure, QUICK_NODES);
    return chance < 0 ? undefined : chance;
  }

  /** Whether the next big tile can be forced after this legal move, whatever tiles come. */
  isSure(board: Board, move: Direction): boolean {
    for (let moves = 0; moves <= SURE_MOVES; moves++) {
      const chance = this.quickChance(board, move, 2 * largestTile(board), moves, true);
      if (chance !== 0) return chance === 1;
    }
    return false;
  }

  #batch(level: Skill): Batch {
    const { made, going, movesPlayed } = this.#kernel;
    return { made: made.value, going: going.value, work: movesPlayed.value * costOfMove(level) };
  }

  /** It also gives the kernel the board's size. */
  #pack(board: Board): bigint {
    const { rows, columns } = sizeOf(board);
    if (this.#size !== `${rows}×${columns}`) this.#kernel.useSize(rows, columns);
    this.#size = `${rows}×${columns}`;
    if (!this.#packed.has(board)) this.#packed.set(board, pack(board, LARGEST_EXPONENT));
    return this.#packed.get(board)!;
  }

  #packFor({ formation, depth, slips }: Skill, board: Board): bigint {
    const { memory, CELL_WEIGHTS, defineStyle, usePlayer } = this.#kernel;
    const packed = this.#pack(board);
    if (this.#sizeOfStyles !== this.#size) {
      STYLES.forEach(({ weights, emptyBonus }, style) => {
        new Uint32Array(memory.buffer, CELL_WEIGHTS.value).set(weights);
        defineStyle(style, emptyBonus);
      });
      this.#sizeOfStyles = this.#size;
    }
    this.#network = this.#networks.get(board.length * board[0]!.length);
    usePlayer(
      STYLES.findIndex((style) => style.formation === formation),
      depth,
      slips,
    );
    return packed;
  }
}
