import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './controls.tsx';
import * as icons from './icons.ts';
import { shellText } from './texts.ts';
import './dialog.css';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const beganOutside = useRef(false);
  // The dialog itself is the target both of its backdrop and of its scrollbar.
  const isOutside = ({ target, x, y }: MouseEvent): boolean => {
    const { left, right, top, bottom } = dialog.current!.getBoundingClientRect();
    return target === dialog.current && (x < left || x > right || y < top || y > bottom);
  };
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>('[data-first-focus]')?.focus({ preventScroll: true });
    // Closing it, rather than only removing it, returns the focus.
    return () => element.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, by way of `onCancel`
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={(event) => {
        beganOutside.current = isOutside(event);
      }}
      // Not before the click, which would otherwise go to whatever lies beneath.
      onClick={(event) => beganOutside.current && isOutside(event) && onClose()}
    >
      <div class="dialog-body">
        <div class="dialog-title">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={icons.CLOSE} label={shellText.value.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
