// Corner players to check reviews against. They share no evaluation with the review's own.

import { seedOf } from '../src/base/random.ts';
import { compileWebAssembly, instantiate } from '../src/base/webassembly.ts';
import { packExactly } from '../src/coach/bitboard.ts';
import { CORNERS, type Corner, realMove, upright, uprightMove } from '../src/coach/review/corner.ts';
import { Game } from '../src/game/game.ts';
import { CLASSIC } from '../src/game/history.ts';
import { type Board, exponentOf, largestTile } from '../src/rules/board.ts';
import { DIRECTIONS, type Direction } from '../src/rules/direction.ts';
import { applyMove } from '../src/rules/move.ts';
import { KERNEL_BASE64 } from './binary.generated.ts';

/** testbed/kernel/players.ts describes them. */
const HABITS = ['steep snake', 'gentle snake', 'order', 'reflex'] as const;

export interface Script {
  readonly habit: (typeof HABITS)[number];
  /** How many moves it looks ahead. */
  readonly depth: number;
  /** How many moves in a thousand it makes at random. */
  readonly slips: number;
}

interface PlayerKernel {
  become(habit: number, depth: number, slips: number): void;
  seed(value: bigint): void;
  choose(board: bigint): number;
  makesTile(board: bigint, direction: number, goal: number): number;
}

export class ScriptedPlayer {
  readonly #kernel = instantiate<PlayerKernel>(compileWebAssembly(KERNEL_BASE64));

  constructor({ habit, depth, slips }: Script) {
    this.#kernel.become(HABITS.indexOf(habit), depth, slips);
  }

  /** Each seed has a corner of its own, and they go round all eight. */
  static cornerOf(seed: number): Corner {
    return CORNERS[seed % CORNERS.length]!;
  }

  /** Plays a game to its end. `meddle` may put another move in the place of the player's, or stop it with null. */
  play(
    seed: number,
    meddle: (game: Game, own: Direction) => Direction | undefined | null = () => undefined,
  ): Game {
    const corner = ScriptedPlayer.cornerOf(seed);
    const game = new Game({ ...CLASSIC, seed }, { id: `scripted-${seed}` });
    this.#seed(`player ${seed}`);
    for (;;) {
      const own = DIRECTIONS[this.#kernel.choose(packExactly(upright(game.board, corner)))];
      if (!own) return game;
      const move = meddle(game, realMove(own, corner));
      if (move === null) return game;
      game.move(move ?? realMove(own, corner));
    }
  }

  /**
   * Plays a game with one needless pull of `tile` out of its corner, some way into that tile's time as the largest.
   * Gives undefined if the game never came to that.
   */
  playWithPull(seed: number, tile: number): { game: Game; number: number; own: Direction } | undefined {
    const corner = ScriptedPlayer.cornerOf(seed);
    let wait = seedOf(`wait ${seed}`) % (tile / 4);
    let pull: { number: number; own: Direction } | undefined;
    const game = this.play(seed, ({ board, position }, intended) => {
      const own = upright(board, corner);
      if (pull || own[0]![0] !== tile || largestTile(own) !== tile || wait-- > 0) return undefined;
      const legal = DIRECTIONS.filter((direction) => applyMove(own, direction).moved);
      const pulls = legal.filter((direction) => applyMove(own, direction).board[0]![0]! < tile);
      if (pulls.length === 0 || pulls.includes(uprightMove(intended, corner))) return undefined;
      pull = { number: position + 1, own: intended };
      return realMove(pulls[seed % pulls.length]!, corner);
    });
    return pull && { game, ...pull };
  }

  /** How often this player makes the next big tile after a move. */
  chance(board: Board, direction: Direction, corner: Corner, playOuts: number): number {
    const packed = packExactly(upright(board, corner));
    const move = DIRECTIONS.indexOf(uprightMove(direction, corner));
    this.#seed(`${packed} ${move}`);
    let successes = 0;
    for (let count = 0; count < playOuts; count++)
      successes += this.#kernel.makesTile(packed, move, exponentOf(largestTile(board)) + 1);
    return successes / playOuts;
  }

  #seed(text: string): void {
    this.#kernel.seed((BigInt(seedOf(text)) << 32n) | BigInt(seedOf(`${text} again`)));
  }
}
