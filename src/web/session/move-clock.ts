import type { Clock, Game } from '../../game/game.ts';
import { Stopwatch } from '../../game/stopwatch.ts';
import type { WebStorage } from '../storage/device.ts';

const THINKING = 'thinking';

/** Times the move that the player is thinking about, for as long as the board is in view. */
export class MoveClock {
  readonly #stopwatch: Stopwatch;
  readonly #tab: WebStorage;
  #isInView = false;
  /** Names the board that is being timed. There is none before a game's first move, or after its last. */
  #turn: string | undefined;
  /** What was spent on this board before a reload. */
  #earlierMs = 0;

  constructor(clock: Clock, tab: WebStorage) {
    this.#stopwatch = new Stopwatch(clock);
    this.#tab = tab;
  }

  get readingMs(): number {
    return this.#turn ? this.#earlierMs + this.#stopwatch.readingMs : 0;
  }

  /** Begins on the game's present board. */
  restart(game: Game): void {
    this.#turn = game.position > 0 && !game.over ? `${game.id}/${game.position}` : undefined;
    this.#earlierMs = 0;
    this.#stopwatch.start();
    if (!this.#isInView) this.#stopwatch.pause();
  }

  /** Like `restart`, for a game that may have been left in the middle of a thought. */
  resume(game: Game): void {
    this.restart(game);
    const [turn, ms] = this.#tab.get(THINKING)?.split(' ') ?? [];
    if (turn === this.#turn) this.#earlierMs = Number(ms) || 0;
  }

  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    if (isInView) this.#stopwatch.resume();
    else {
      this.#stopwatch.pause();
      this.#tab.set(THINKING, `${this.#turn} ${this.readingMs}`);
    }
  }
}
