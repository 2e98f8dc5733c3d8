import type { ComponentChildren, JSX } from 'preact';
import { Button } from './controls.tsx';
import { Dialog } from './Dialog.tsx';

interface ConfirmationProps {
  readonly title: string;
  readonly accept: string;
  readonly decline: string;
  readonly onAccept: () => void;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Asks before a step that is hard to take back. The safe answer has the focus, so no run of stray keys gets past it. */
export function Confirmation({
  title,
  accept,
  decline,
  onAccept,
  onClose,
  children,
}: ConfirmationProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="row answers">
        <Button label={accept} onClick={onAccept} />
        <button type="button" class="button primary" data-first-focus onClick={onClose}>
          {decline}
        </button>
      </div>
    </Dialog>
  );
}
