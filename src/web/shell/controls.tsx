import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icons.tsx';
import { shellText } from './messages.ts';

interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly onClick: (click: MouseEvent) => void;
}

/** A disabled button keeps the focus, so that a keyboard user who undoes to the start is not thrown out. */
function pressable({ disabled, onClick }: ButtonProps): {
  'aria-disabled'?: true;
  onClick?: ButtonProps['onClick'];
} {
  return disabled ? { 'aria-disabled': true } : { onClick };
}

export function Button(props: ButtonProps): JSX.Element {
  return (
    <button type="button" class={props.primary ? 'button primary' : 'button'} {...pressable(props)}>
      {props.icon && <Icon name={props.icon} />}
      <span>{props.label}</span>
    </button>
  );
}

export function IconButton(props: ButtonProps & { readonly icon: IconName }): JSX.Element {
  const { label, icon, primary } = props;
  return (
    <button
      type="button"
      class={primary ? 'icon-button primary' : 'icon-button'}
      aria-label={label}
      title={label}
      {...pressable(props)}
    >
      <Icon name={icon} />
    </button>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>('[data-first-focus]')?.focus({ preventScroll: true });
    // Closing it, rather than only removing it, returns the focus.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-body">
        <div class="dialog-title">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={shellText.value.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function Stat({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="stat">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
