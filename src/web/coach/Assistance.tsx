import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Direction } from '../../rules/direction.ts';
import { isSecondPress } from '../input/double-press.ts';
import type { Session } from '../session/session.ts';
import { Icon } from '../ui/controls.tsx';
import * as icons from '../ui/icons.ts';
import { notices } from '../ui/notices.ts';
import { coachText } from '../ui/screen-texts.ts';
import { settings } from '../ui/settings.ts';
import { Assistant, type Help } from './assistant.ts';
import { hints } from './client.ts';
import { Comparison, HintNote, HintProgress } from './HintView.tsx';
import { tables } from './tables.ts';

interface AssistanceProps {
  readonly session: Session;
  readonly kind: Help;
  /** The help that is being given, which this clears when it is over. */
  readonly help: Signal<Help | undefined>;
}

/** A hint, or autoplay's speed control. The help lasts as long as this is shown. */
export function Assistance({ session, kind, help }: AssistanceProps): JSX.Element {
  const assistant = useMemo(() => {
    const host = {
      session,
      hints,
      notices,
      tablesRevision: tables.revision,
      movesPerSecond: settings.autoplay,
    };
    return new Assistant(host, () => {
      if (help.peek() === kind) help.value = undefined;
    });
  }, [session, kind, help]);

  useLayoutEffect(() => {
    const retry = (): void => {
      help.value = kind;
    };
    if (kind === 'hint') assistant.advise(retry);
    else assistant.autoplay(retry);
    return assistant.stop;
  }, [assistant, kind, help]);

  useLayoutEffect(() => (kind === 'autoplay' ? stopOnInput(assistant) : undefined), [assistant, kind]);

  const { board } = session.game;
  const hint = assistant.hint.value;
  // Autoplay would begin the work again with its next move.
  if (!hint?.best) return <HintProgress onCancel={kind === 'autoplay' ? assistant.stop : undefined} />;
  const move = (direction: Direction): void => {
    // The pressed button is about to go. From Hint, Enter asks again.
    if (document.activeElement?.closest('.comparison'))
      document.querySelector<HTMLElement>('.hint-button')?.focus();
    session.move(direction);
  };
  if (kind === 'autoplay') return <SpeedControl estimate={hint.estimate} />;
  return (
    <>
      <Comparison board={board} hint={hint} onMove={move} />
      <HintNote class="hint-note" board={board} hint={hint} />
      <Pointer direction={hint.best} />
    </>
  );
}

/** Listens ahead of the game, so that the input which stops autoplay also counts as usual. */
function stopOnInput({ stop }: Assistant): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const isOn = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  const worksTheControls = (event: KeyboardEvent): boolean =>
    /^(Tab|Shift)$/.test(event.key) ||
    (/^(Enter| )$/.test(event.key) && isOn(event, '.autoplay-button')) ||
    (/^(Arrow.*|Home|End)$/.test(event.key) && isOn(event, '.speed'));
  addEventListener('keydown', (event) => worksTheControls(event) || stop(), options);
  addEventListener(
    'pointerdown',
    (event) => isOn(event, '.autoplay-button, .speed') || isSecondPress(event) || stop(),
    options,
  );
  return () => listening.abort();
}

function SpeedControl({ estimate }: { estimate: boolean }): JSX.Element {
  const text = coachText.value;
  const speed = settings.autoplay;
  const name = text.speeds(speed.value);
  return (
    <div class="speed">
      <input
        type="range"
        aria-label={text.speed}
        aria-valuetext={name}
        min={0}
        max={speed.choices.length - 1}
        value={speed.choices.indexOf(speed.value)}
        onInput={({ currentTarget }) => {
          speed.value = speed.choices[currentTarget.valueAsNumber]!;
        }}
        // Otherwise the arrow keys would go on changing the speed, and not take over.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <span class="muted">
        {name}, {estimate ? text.estimated : text.exactly}
      </span>
    </div>
  );
}

/** Points the way on the board's edge. It only repeats what the comparison says in words. */
function Pointer({ direction }: { direction: Direction }): JSX.Element {
  return (
    <span class="pointer" data-direction={direction}>
      <Icon path={icons.DOWN} />
    </span>
  );
}
