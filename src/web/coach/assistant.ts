import { batch, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Hint } from '../../coach/coach.ts';
import { playOutCoverageOf } from '../../coach/registry.ts';
import type { Warning } from '../../coach/review/reviewer.ts';
import type { Session } from '../session/session.ts';
import type { Notices } from '../ui/notices.ts';
import { coachText, reviewText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import { HINT_MS, type Hints } from './client.ts';

export type Help = 'hint' | 'autoplay';

/** The coach thinks for this share of a move's time, so that a phone stays cool. */
const THINKING_SHARE = 0.25;
const LEAST_THINKING_MS = 1;

export function describeWarning({ played, better, goal, chance, reason }: Warning): string {
  const text = reviewText.value;
  return `${coachText.value.careful} ${text.mistake(reason, played, better)} ${text.chances(goal, chance.better, chance.played)}`;
}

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
  readonly warning = signal<Warning>();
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
    const { game } = this.#host.session;
    const hint = await this.#ask(HINT_MS, retry);
    if (!hint?.best || (hint.estimate && this.hint.peek())) return;
    // Nothing overrules an exact hint, and a hint with no warning is still worth having.
    const warning =
      hint.estimate && playOutCoverageOf(game.setup)
        ? await this.#host.hints.warn(game.history, hint.values).catch(() => undefined)
        : undefined;
    if (this.#stopping.signal.aborted) return;
    // The coach can afford a move that would ruin this player's game.
    const best = warning ? warning.better : hint.best;
    batch(() => {
      this.warning.value = warning;
      this.hint.value = { ...hint, best };
    });
    this.#host.session.markAssisted();
    const advice = coachText.value.advice(shellText.value.directions[best], hint.estimate);
    this.#host.notices.announce(warning ? `${advice} ${describeWarning(warning)}` : advice);
  }

  /** Plays until the game ends or `stop` is called. */
  async autoplay(retry: () => void): Promise<void> {
    this.#host.notices.announce(coachText.value.autoplaying);
    const { game } = this.#host.session;
    for (let lastMoveAt = Number.NEGATIVE_INFINITY; ; lastMoveAt = performance.now()) {
      const { board } = game;
      const beatMs = 1000 / this.#host.movesPerSecond.peek();
      const hint = await this.#ask(
        Math.max(LEAST_THINKING_MS, Math.min(THINKING_SHARE * beatMs, HINT_MS)),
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
