import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { actionOf } from '../input/keys.ts';
import type { Session } from '../session/session.ts';
import { Confirmation } from '../ui/Confirmation.tsx';
import { assistText, newGameText } from '../ui/screen-texts.ts';
import { playText } from '../ui/texts.ts';
import type { Question } from './actions.ts';

interface QuestionDialogProps {
  readonly session: Session;
  /** What the player pressed, which this clears. */
  readonly asking: Signal<Question | undefined>;
  readonly onAccept: (kind: Question) => void;
}

/** Asks before a game's first help, and before a key leaves a game that is under way. */
export function QuestionDialog({ session, asking, onAccept }: QuestionDialogProps): JSX.Element {
  const kind = asking.peek()!;
  const isKept = session.host.store.working.value !== false;
  const close = (): void => {
    asking.value = undefined;
  };
  const accept = (): void => {
    close();
    onAccept(kind);
  };
  // The same key again says yes, unless that would lose the game.
  useLayoutEffect(() => {
    if (kind !== 'restart' || !isKept) return undefined;
    const onKey = (event: KeyboardEvent): void =>
      actionOf(event, {
        restart() {
          event.preventDefault();
          accept();
        },
      })?.();
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [kind, isKept]);

  const answers = { onAccept: accept, onClose: close };
  if (kind === 'restart') {
    const text = newGameText.value;
    return (
      <Confirmation title={text.question} accept={playText.value.newGame} decline={text.decline} {...answers}>
        {isKept ? `${text.kept} ${text.pressAgain}` : text.notKept}
      </Confirmation>
    );
  }
  const text = assistText.value;
  return (
    <Confirmation title={text.title} accept={text.accept[kind]} decline={text.decline} {...answers}>
      {session.game.daily ? text.dailyCost : text.cost}
    </Confirmation>
  );
}
