import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Hint } from '../../coach/coach.ts';
import { DEFAULT_HINT_MS } from '../../coach/options.ts';
import type { Session } from '../session/session.ts';
import type { Notices } from '../ui/notices.ts';
import { coachText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import type { Hints } from './client.ts';
import { describeStakes } from './hint-words.ts';

export type Help = 'hint' | 'autoplay';

/** The coach thinks for this share of a move's time, so that a phone stays cool. */
const THINKING_SHARE = 0.25;
const LEAST_THINKING_MS = 1;

interface AssistantHost {
  readonly session: Session;
  readonly hints: Hints;
  readonly notices: Notices;
  readonly tablesRevision: ReadonlySignal<number>;
  readonly movesPerSecond: ReadonlySignal<number>;
}

/** Help that the player has asked for in the game, until it is over or `stop` is called. */
export class Assistant {
  /** The coach's latest answer. */
  readonly hint = signal<Hint>();
  readonly #host: AssistantHost;
  readonly #stopping = new AbortController();

  constructor(host: AssistantHost, onStop: () => void) {
    this.#host = host;
    this.#stopping.signal.addEventListener('abort', onStop);
  }

  stop = (): void => this.#stopping.abort();

  /** Shows a hint until the board changes. An estimate gives way to the exact values once their table is built. */
  advise(retry: () => void): void {
    const { board } = this.#host.session.game;
    const unwatchBoard = effect(() => {
      if (this.#host.session.frame.value.board !== board) this.stop();
    });
    const unwatchTables = this.#host.tablesRevision.subscribe(() => {
      if (this.hint.peek()?.estimate ?? true) this.#showHint(retry);
    });
    for (const unwatch of [unwatchBoard, unwatchTables])
      this.#stopping.signal.addEventListener('abort', unwatch);
  }

  async #showHint(retry: () => void): Promise<void> {
    const hint = await this.#ask(DEFAULT_HINT_MS, retry);
    if (!hint?.best || (hint.estimate && this.hint.peek())) return;
    this.hint.value = hint;
    this.#host.session.markAssisted();
    const advice = coachText.value.advice(shellText.value.directions[hint.best], hint.estimate);
    this.#host.notices.announce(`${advice} ${describeStakes(this.#host.session.game.board, hint)}`);
  }

  /** Plays until the game ends or `stop` is called. */
  async autoplay(retry: () => void): Promise<void> {
    this.#host.notices.announce(coachText.value.autoplaying);
    const { game } = this.#host.session;
    for (let lastMoveAt = Number.NEGATIVE_INFINITY; ; lastMoveAt = performance.now()) {
      const { board } = game;
      const beatMs = 1000 / this.#host.movesPerSecond.peek();
      const hint = await this.#ask(
        Math.max(LEAST_THINKING_MS, Math.min(THINKING_SHARE * beatMs, DEFAULT_HINT_MS)),
        retry,
      );
      this.hint.value = hint;
      const restMs = lastMoveAt + beatMs - performance.now();
      if (restMs > 0) await new Promise((resolve) => setTimeout(resolve, restMs));
      // Another tab may have moved meanwhile.
      if (!hint?.best || this.#stopping.signal.aborted || this.#host.session.game.board !== board) break;
      game.markAssisted();
      this.#host.session.move(hint.best, { quietly: true });
    }
    this.stop();
  }

  /** Gives undefined, and stops, if there is nothing to say. */
  async #ask(ms: number, retry: () => void): Promise<Hint | undefined> {
    const hint = await this.#host.hints.get(this.#host.session.game.board, ms).catch(() => undefined);
    if (this.#stopping.signal.aborted) return undefined;
    if (!hint) {
      const action = { label: () => coachText.value.retry, run: retry };
      this.#host.notices.show({
        topic: 'coach',
        kind: 'problem',
        text: () => coachText.value.failed,
        action,
      });
    }
    if (!hint?.best) this.stop();
    return hint;
  }
}
