import { newId } from '../../base/random.ts';
import type { Game } from '../../game/game.ts';
import { afterPaint } from '../shell/after-paint.ts';
import { writePatch } from './games.ts';
import { clearJournal, writeJournal } from './journal.ts';
import { makePatch, type Patch, type Stamp } from './patch.ts';

export interface SaveListener {
  saved(): void;
  /** Another tab had played on, so this tab's game now has an id of its own. */
  forked(game: Game): void;
  failed(error: unknown): void;
}

/** Keeps one game saved while this tab plays it. One write is under way at a time, and the next has all since. */
export class Autosave {
  readonly game: Game;
  readonly #listener: SaveListener;
  #writer = newId();
  #serial = 0;
  #stored: Stamp | undefined;
  /** How many leading moves are known to be in the database as they are in the game. */
  #unchangedMoves: number;
  /** The same, for the write under way. */
  #unchangedSinceWrite = 0;
  #pending: Patch | undefined;
  #writing: Promise<void> | undefined;

  /** `stored` is the save that the game was read from, if any. */
  constructor(game: Game, stored: Stamp | undefined, listener: SaveListener) {
    this.game = game;
    this.#stored = stored;
    this.#listener = listener;
    this.#unchangedMoves = stored ? game.length : 0;
  }

  /** The save that the game is identical to, or undefined while it has changes that are not saved. */
  get stamp(): Stamp | undefined {
    return this.#pending || this.#writing ? undefined : this.#stored;
  }

  /** Saves the game. `firstChangedMove` is the index of a move that was just made. */
  save(firstChangedMove = Number.POSITIVE_INFINITY): void {
    this.#unchangedMoves = Math.min(this.#unchangedMoves, firstChangedMove);
    this.#unchangedSinceWrite = Math.min(this.#unchangedSinceWrite, firstChangedMove);
    this.#prepare();
    this.#writing ??= this.#writePending().finally(() => {
      this.#writing = undefined;
    });
  }

  /** Resolves once no write is under way. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  #prepare(): void {
    const stamp = { writer: this.#writer, serial: ++this.#serial };
    this.#pending = makePatch(this.game, stamp, this.#stored, this.#unchangedMoves);
    writeJournal(this.#pending);
  }

  async #writePending(): Promise<void> {
    // The journal has the move already.
    await afterPaint();
    try {
      for (let patch = this.#pending; patch; patch = this.#pending) {
        this.#unchangedSinceWrite = patch.head.moveCount;
        if (await writePatch(patch, { asLatest: true })) this.#confirm(patch);
        else this.#fork();
      }
      clearJournal(this.#writer);
      this.#listener.saved();
    } catch (error) {
      // The patch stays pending, and the next move tries again.
      this.#listener.failed(error);
    }
  }

  #confirm(patch: Patch): void {
    this.#stored = patch.head.stamp;
    this.#unchangedMoves = this.#unchangedSinceWrite;
    if (this.#pending === patch) this.#pending = undefined;
  }

  #fork(): void {
    const previousWriter = this.#writer;
    this.#writer = newId();
    this.game.fork();
    this.#stored = undefined;
    this.#unchangedMoves = 0;
    this.#prepare();
    clearJournal(previousWriter);
    this.#listener.forked(this.game);
  }
}
