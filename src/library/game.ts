import { InputError } from '../base/errors.ts';
import { checkOptionsObject, checkSeed } from '../base/options.ts';
import { quote } from '../base/text.ts';
import { tryToRead, UnreadableError } from '../format/versions.ts';
import { looksLikeRecord } from '../game/archive.ts';
import { Game } from '../game/game.ts';
import { CLASSIC, checkGameSize } from '../game/history.ts';
import type { GameRecord } from '../game/record.ts';
import type { GameStep } from '../game/replay.ts';
import { copyOf, type Size } from '../rules/board.ts';
import { type Direction, isDirection } from '../rules/direction.ts';
import { legalMoves } from '../rules/move.ts';

export interface GameOptions {
  /** From 0 to 2^32 - 1. The same seed and moves bring the same tiles. The default is a fresh one. */
  readonly seed?: number | undefined;
  /** 2 to 8 a side. The default is 4×4. */
  readonly size?: Size | undefined;
}

/** A game with new tiles, for a program to play. It goes on past 2048. The library exports it as `Game`. */
export class ScriptedGame {
  #game: Game;

  constructor(options: GameOptions = {}) {
    checkOptionsObject(options, '{ seed: 1 }');
    const { seed, size = CLASSIC } = options;
    checkSeed(seed);
    checkGameSize(size);
    this.#game = new Game({ rows: size.rows, columns: size.columns, seed });
  }

  /** Goes on from where a record stands. Throws an `InputError` unless it replays to its own score. */
  static fromRecord(record: GameRecord): ScriptedGame {
    if (!looksLikeRecord(record))
      throw new InputError("record must be an object from toRecord(), or one of an export's games");
    const stored = tryToRead(() => Game.fromRecord(record));
    if (stored instanceof UnreadableError) throw new InputError(`cannot open the record: ${stored.message}`);
    const game = new ScriptedGame();
    game.#game = stored;
    return game;
  }

  /** A copy, which the caller may change. */
  get board(): number[][] {
    return copyOf(this.#game.board);
  }

  get score(): number {
    return this.#game.score;
  }

  /** The moves that change the board, in the order L, R, U, D. */
  get legalMoves(): Direction[] {
    return legalMoves(this.#game.board);
  }

  get over(): boolean {
    return this.#game.over;
  }

  /** Makes a move and adds the new tile. Gives undefined if the move would change nothing. */
  move(direction: Direction): GameStep | undefined {
    if (!isDirection(direction))
      throw new InputError(`${quote(String(direction))} is not a direction: use L, R, U or D`);
    const step = this.#game.move(direction);
    // A program's game must not set the best score of the player who imports it.
    if (step && !this.#game.assisted) this.#game.markAssisted();
    return step && { ...step, board: this.board };
  }

  /** Takes the last move back, and gives its step. Gives undefined at the start. */
  undo(): GameStep | undefined {
    return this.#game.undo();
  }

  toRecord(): GameRecord {
    return this.#game.toRecord();
  }
}
