import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Game } from '../../game/game.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { assistText } from '../ui/screen-texts.ts';
import type { Assist } from './actions.ts';

interface AssistDialogProps {
  readonly game: Game;
  /** What the player pressed, which this clears. */
  readonly asking: Signal<Assist | undefined>;
  readonly onAccept: (kind: Assist) => void;
}

/** Asks before a game's first help. The safe answer has the focus, so no run of stray keys gets past it. */
export function AssistDialog({ game, asking, onAccept }: AssistDialogProps): JSX.Element {
  const text = assistText.value;
  const kind = asking.peek()!;
  const close = (): void => {
    asking.value = undefined;
  };
  const accept = (): void => {
    close();
    onAccept(kind);
  };
  return (
    <Dialog title={text.title} onClose={close}>
      <p>{game.daily ? text.dailyCost : text.cost}</p>
      <div class="row answers">
        <Button label={text.accept[kind]} onClick={accept} />
        <button type="button" class="button primary" data-first-focus onClick={close}>
          {text.decline}
        </button>
      </div>
    </Dialog>
  );
}
