import { signal } from '@preact/signals';
import { Mutex } from '../../base/mutex.ts';
import type { Hint } from '../../coach/coach.ts';
import { DEFAULT_HINT_MS } from '../../coach/options.ts';
import type { Board } from '../../rules/board.ts';
import { type Ask, connectTo } from '../engine/connect.ts';
import { type Notices, notices } from '../ui/notices.ts';
import type { CoachWorker } from './coach-worker.ts';
import type { CoachService } from './service.ts';

export type AskCoach = Ask<CoachService>;

/** The coach has a worker of its own, so a long solve never holds up a hint. */
export const askCoach: Ask<CoachWorker> = connectTo<CoachWorker>(
  () => new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' }),
);

/**
 * The hints that a page asks for. The first exact one may take seconds, and its work serves every later one, so it
 * goes on when the player moves, and only `cancel` ends it.
 */
export class Hints {
  /** How far the work for an exact hint has come, while there is any. */
  readonly share = signal<number>();
  readonly #ask: AskCoach;
  readonly #notices: Notices;
  readonly #queue = new Mutex();
  #cancelling = new AbortController();

  constructor(ask: AskCoach, notices: Notices) {
    this.#ask = ask;
    this.#notices = notices;
  }

  async get(board: Board, ms: number = DEFAULT_HINT_MS): Promise<Hint> {
    const onProgress = (share: number): void => {
      this.share.value = share;
    };
    try {
      const hint = await this.#ask('hint', { board, ms }, { signal: this.#cancelling.signal, onProgress });
      // Only a hint shows that a complaint about the coach is over. Other answers may need no network.
      this.#notices.dismiss('coach');
      return hint;
    } finally {
      this.share.value = undefined;
    }
  }

  /** For boards that change fast: one that is aborted while it waits in the queue is never asked about. */
  getInTurn(board: Board, signal: AbortSignal): Promise<Hint> {
    return this.#queue.run(signal, () => this.get(board));
  }

  /** The hints that are being solved become estimates. */
  cancel(): void {
    this.#cancelling.abort();
    this.#cancelling = new AbortController();
  }
}

export const hints = new Hints(askCoach, notices);
