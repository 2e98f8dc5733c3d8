import { compileWebAssembly, instantiate } from '../../base/webassembly.ts';
import { CLASSIC } from '../../game/history.ts';
import { type Board, exponentOf, largestTile, type Size, sizeOf } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { pack } from '../bitboard.ts';
import { KERNEL_BASE64 } from './binary.generated.ts';
import { BY_NETWORK, type Formation, type Skill, STYLES, stylesOf } from './player-model.ts';

/** The model player's tables cannot weigh a larger tile. */
export const LARGEST_GOAL = 16384;

/** The network's value of a move, as kernel/coach/expectimax.ts gives it. */
export type NetworkValue = (board: bigint, direction: number, depth: number) => number;

/** What a move costs at each depth, against one that looks two moves ahead. */
const COST_OF_MOVE = { 1: 0.4, 2: 1, 3: 6.5, 4: 10 };

interface PlayOutKernel {
  memory: WebAssembly.Memory;
  CELL_WEIGHTS: WebAssembly.Global;
  useSize(rows: number, columns: number): void;
  defineStyle(style: number, emptyBonus: number): void;
  useStyle(style: number): void;
  usePlayer(firstStyle: number, depth: number, slips: number): void;
  evaluateMove(board: bigint, direction: number, depth: number): number;
  chooseMove(board: bigint): number;
  countSuccesses(
    board: bigint,
    direction: number,
    goal: number,
    mostMoves: number,
    first: number,
    count: number,
  ): number;
  countMovesPlayed(): number;
  slide(board: bigint, direction: number): bigint;
  survival(afterstate: bigint, moves: number): number;
}

/** Play-outs of one move, and what came of them so far. */
export interface Tally {
  readonly board: Board;
  readonly direction: Direction;
  readonly goal: number;
  count: number;
  successes: number;
}

export interface Terms {
  readonly level: Skill;
  /** Play-outs take their tiles by number, from this one on. So the same terms always give the same result. */
  readonly first: number;
  /** A play-out that lasts this long counts as a success. */
  readonly mostMoves?: number;
}

export function newTally(board: Board, direction: Direction, goal = 2 * largestTile(board)): Tally {
  return { board, direction, goal, count: 0, successes: 0 };
}

export function chanceOf({ successes, count }: Tally): number {
  return successes / count;
}

/** The model player, in WebAssembly. Boards and moves are upright. */
export class PlayOuts {
  /** Must be set before a level plays by the network. */
  networkValue: NetworkValue | undefined;
  readonly #kernel: PlayOutKernel;
  #size: Size = CLASSIC;

  constructor() {
    const networkValue: NetworkValue = (board, direction, depth) =>
      this.networkValue!(board, direction, depth);
    this.#kernel = instantiate<PlayOutKernel>(compileWebAssembly(KERNEL_BASE64), {
      'play-outs': { networkValue },
    });
    this.#kernel.useSize(CLASSIC.rows, CLASSIC.columns);
    STYLES.forEach(({ weights, emptyBonus }, style) => {
      new Uint32Array(this.#kernel.memory.buffer, this.#kernel.CELL_WEIGHTS.value).set(weights);
      this.#kernel.defineStyle(style, emptyBonus);
    });
  }

  /**
   * Adds play-outs to a tally. Returns the work done, in moves that look two ahead: budgets count that and never
   * time, so that every device gets the same result.
   */
  play(tally: Tally, count: number, { level, first, mostMoves = 2 ** 30 }: Terms): number {
    const kernel = this.#kernel;
    const before = kernel.countMovesPlayed();
    const [board, direction] = [this.#pack(tally.board), DIRECTIONS.indexOf(tally.direction)];
    kernel.usePlayer(stylesOf(level.formation)[0]!, level.depth, level.slips);
    tally.successes += kernel.countSuccesses(
      board,
      direction,
      exponentOf(tally.goal),
      mostMoves,
      first + tally.count,
      count,
    );
    tally.count += count;
    return (kernel.countMovesPlayed() - before) * COST_OF_MOVE[level.depth];
  }

  /** The move that a player of this depth makes when they do not slip. */
  choose(board: Board, formation: Formation, depth: Skill['depth']): Direction | undefined {
    this.#kernel.usePlayer(stylesOf(formation)[0]!, depth, 0);
    return DIRECTIONS[this.#kernel.chooseMove(this.#pack(board))];
  }

  /**
   * For each legal move, how far it falls behind the best in the eyes of the style that minds least. It is a share
   * of what the largest tile is worth in its corner or, for the network, of the best move's value.
   */
  regrets(board: Board, formation: Formation, depth: Skill['depth']): Map<Direction, number> {
    const packed = this.#pack(board);
    if (depth === BY_NETWORK) return this.#networkRegrets(packed);
    const largest = Math.min(largestTile(board), LARGEST_GOAL);
    const regrets = new Map<Direction, number>();
    for (const style of stylesOf(formation)) {
      this.#kernel.useStyle(style);
      const evaluations = DIRECTIONS.map((_, index) => this.#kernel.evaluateMove(packed, index, depth));
      const best = Math.max(...evaluations);
      DIRECTIONS.forEach((direction, index) => {
        // The kernel's evaluations carry three more bits.
        const regret = (best - evaluations[index]!) / (8 * STYLES[style]!.weights[0]! * largest);
        if (evaluations[index]! >= 0)
          regrets.set(direction, Math.min(regret, regrets.get(direction) ?? regret));
      });
    }
    return regrets;
  }

  /** The chance that so many more moves can follow this legal one, under best play. Any orientation will do. */
  survival(board: Board, direction: Direction, moves: number): number {
    const packed = this.#pack(board);
    return this.#kernel.survival(this.#kernel.slide(packed, DIRECTIONS.indexOf(direction)), moves);
  }

  /** It also gives the kernel the board's size. */
  #pack(board: Board): bigint {
    const size = sizeOf(board);
    if (size.rows !== this.#size.rows || size.columns !== this.#size.columns)
      this.#kernel.useSize(size.rows, size.columns);
    this.#size = size;
    return pack(board, exponentOf(LARGEST_GOAL));
  }

  #networkRegrets(packed: bigint): Map<Direction, number> {
    const values = DIRECTIONS.map((_, index) => this.networkValue!(packed, index, 1));
    const best = Math.max(...values, Number.MIN_VALUE);
    return new Map(
      DIRECTIONS.flatMap((direction, index) =>
        values[index]! < 0 ? [] : [[direction, 1 - values[index]! / best]],
      ),
    );
  }
}
