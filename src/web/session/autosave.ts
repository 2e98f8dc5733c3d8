import { newId } from '../../base/random.ts';
import type { Game } from '../../game/game.ts';
import { GAME_JOURNAL, writePatch } from '../storage/games.ts';
import { makePatch, type Stamp } from '../storage/patch.ts';
import type { Store } from '../storage/store.ts';

/** A save that the database does not have yet, and the first move that it changes. */
interface Change {
  readonly serial: number;
  readonly firstMove: number;
}

/** Keeps one game saved while this tab plays it. Each save holds only the moves that the database lacks. */
export class Autosave {
  readonly game: Game;
  readonly #store: Store;
  readonly #onFork: () => void;
  #writer = newId();
  #serial = 0;
  #stored: Stamp | undefined;
  /** Rising in both fields: a change that reaches further back stands in for those before it. */
  #changes: Change[] = [];

  /**
   * `stored` is the save that the game was read from, if any. `onFork` hears when another tab had played on, so
   * that this tab's game has taken an id of its own.
   */
  constructor(store: Store, game: Game, stored: Stamp | undefined, onFork: () => void) {
    this.#store = store;
    this.game = game;
    this.#stored = stored;
    this.#onFork = onFork;
  }

  /** Whether the game has never been saved. */
  get isUntouched(): boolean {
    return !this.#stored && this.#serial === 0;
  }

  get hasUnsavedChanges(): boolean {
    return this.#changes.length > 0;
  }

  /** The latest save that this tab knows the database to have. */
  get stamp(): Stamp | undefined {
    return this.#stored;
  }

  /** `changedMove` is the index of a move that was just made. */
  save(changedMove = this.game.length): void {
    const { game } = this;
    const stamp = { writer: this.#writer, serial: ++this.#serial };
    const firstMove = this.#stored ? changedMove : 0;
    while ((this.#changes.at(-1)?.firstMove ?? -1) >= firstMove) this.#changes.pop();
    this.#changes.push({ serial: stamp.serial, firstMove });
    const patch = makePatch(game, stamp, this.#stored, this.#changes[0]!.firstMove);

    this.#store.save(GAME_JOURNAL, stamp.writer, patch, async (database) => {
      // After a fork, the whole game is on its way under the new id.
      if (stamp.writer !== this.#writer) return;
      if (await writePatch(database, patch, { asLatest: true })) this.#confirm(stamp);
      else this.#fork();
    });
  }

  #confirm(stamp: Stamp): void {
    this.#stored = stamp;
    this.#changes = this.#changes.filter(({ serial }) => serial > stamp.serial);
  }

  #fork(): void {
    this.#writer = newId();
    this.#stored = undefined;
    this.game.fork();
    this.save();
    this.#onFork();
  }
}
