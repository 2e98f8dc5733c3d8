import { batch, effect, signal } from '@preact/signals';
import type { Hint } from '../../coach/coach.ts';
import { playOutCoverageOf } from '../../coach/registry.ts';
import type { Warning } from '../../coach/review/reviewer.ts';
import type { Session } from '../session/session.ts';
import type { Notices } from '../ui/notices.ts';
import { coachText, reviewText } from '../ui/screen-texts.ts';
import { settings } from '../ui/settings.ts';
import { shellText } from '../ui/texts.ts';
import { HINT_MS, type Hints } from './client.ts';
import { tables } from './tables.ts';

export type Help = 'hint' | 'autoplay';

/** The coach thinks for this share of a move's time, so that a phone stays cool. */
const THINKING_SHARE = 0.25;
const LEAST_THINKING_MS = 1;

export function describeWarning({ played, better, goal, chance, reason }: Warning): string {
  const text = reviewText.value;
  return `${coachText.value.careful} ${text.mistake(reason, played, better)} ${text.chances(goal, chance.better, chance.played)}`;
}

/** Help that the player has asked for in the game, until it is over or `stop` is called. */
export class Assistant {
  /** The coach's latest answer. */
  readonly hint = signal<Hint>();
  readonly warning = signal<Warning>();
  readonly #session: Session;
  readonly #hints: Hints;
  readonly #notices: Notices;
  readonly #stopping = new AbortController();

  constructor(session: Session, hints: Hints, notices: Notices, onStop: () => void) {
    this.#session = session;
    this.#hints = hints;
    this.#notices = notices;
    this.#stopping.signal.addEventListener('abort', onStop);
  }

  stop = (): void => this.#stopping.abort();

  /** Shows a hint until the board changes. An estimate gives way to the exact values once their table is built. */
  advise(retry: () => void): void {
    const { board } = this.#session.game;
    const unwatchBoard = effect(() => {
      if (this.#session.frame.value.board !== board) this.stop();
    });
    const unwatchTables = tables.revision.subscribe(() => {
      if (this.hint.peek()?.estimate ?? true) this.#showHint(retry);
    });
    for (const unwatch of [unwatchBoard, unwatchTables])
      this.#stopping.signal.addEventListener('abort', unwatch);
  }

  async #showHint(retry: () => void): Promise<void> {
    const { game } = this.#session;
    const hint = await this.#ask(HINT_MS, retry);
    if (!hint?.best || (hint.estimate && this.hint.peek())) return;
    // Nothing overrules an exact hint, and a hint with no warning is still worth having.
    const warning =
      hint.estimate && playOutCoverageOf(game.setup)
        ? await this.#hints.warn(game.history, hint.values).catch(() => undefined)
        : undefined;
    if (this.#stopping.signal.aborted) return;
    // The coach can afford a move that would ruin this player's game.
    const best = warning ? warning.better : hint.best;
    batch(() => {
      this.warning.value = warning;
      this.hint.value = { ...hint, best };
    });
    this.#session.markAssisted();
    const advice = coachText.value.advice(shellText.value.directions[best], hint.estimate);
    this.#notices.announce(warning ? `${advice} ${describeWarning(warning)}` : advice);
  }

  /** Plays until the game ends or the player does anything. */
  async autoplay(retry: () => void): Promise<void> {
    this.#yieldToInput();
    this.#notices.announce(coachText.value.autoplaying);
    const { game } = this.#session;
    for (let lastMoveAt = Number.NEGATIVE_INFINITY; ; lastMoveAt = performance.now()) {
      const { board } = game;
      const beatMs = 1000 / settings.autoplay.peek();
      const hint = await this.#ask(
        Math.max(LEAST_THINKING_MS, Math.min(THINKING_SHARE * beatMs, HINT_MS)),
        retry,
      );
      this.hint.value = hint;
      const restMs = lastMoveAt + beatMs - performance.now();
      if (restMs > 0) await new Promise((resolve) => setTimeout(resolve, restMs));
      // Another tab may have moved meanwhile.
      if (!hint?.best || this.#stopping.signal.aborted || this.#session.game.board !== board) break;
      game.markAssisted();
      this.#session.move(hint.best, { quietly: true });
    }
    this.stop();
  }

  /** Gives undefined, and stops, if there is nothing to say. */
  async #ask(ms: number, retry: () => void): Promise<Hint | undefined> {
    const hint = await this.#hints.get(this.#session.game.board, ms).catch(() => undefined);
    if (this.#stopping.signal.aborted) return undefined;
    if (!hint) {
      const action = { label: () => coachText.value.retry, run: retry };
      this.#notices.show({ topic: 'coach', kind: 'problem', text: () => coachText.value.failed, action });
    }
    if (!hint?.best) this.stop();
    return hint;
  }

  /** Listens ahead of the game, so that the input which stops autoplay also counts as usual. */
  #yieldToInput(): void {
    const options = { capture: true, signal: this.#stopping.signal };
    const isOn = ({ target }: Event, selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    const worksTheControls = (event: KeyboardEvent): boolean =>
      /^(Tab|Shift)$/.test(event.key) ||
      (/^(Enter| )$/.test(event.key) && isOn(event, '.autoplay-button')) ||
      (/^(Arrow.*|Home|End)$/.test(event.key) && isOn(event, '.speed'));
    addEventListener('keydown', (event) => worksTheControls(event) || this.stop(), options);
    addEventListener(
      'pointerdown',
      (event) => isOn(event, '.autoplay-button, .speed') || this.stop(),
      options,
    );
  }
}
