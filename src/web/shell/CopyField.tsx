import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { messages } from './i18n.ts';
import { Icon } from './icons.tsx';
import './copy-field.css';

const copyText = messages(
  { copy: 'Copy', copied: 'Copied', byHand: 'Selected: copy it with Ctrl+C or a long press.' },
  { copy: '복사', copied: '복사됨', byHand: '선택되었습니다. Ctrl+C를 누르거나 길게 눌러 복사하세요.' },
);

interface CopyFieldProps {
  readonly label: string;
  readonly note: string;
  readonly value: string;
}

/** Text to take elsewhere. It is shown too, since a page may not be allowed to use the clipboard. */
export function CopyField({ label, note, value }: CopyFieldProps): JSX.Element {
  const text = copyText.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal<'copied' | 'byHand'>();
  const id = useId();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      outcome.value = 'copied';
    } catch {
      field.current?.select();
      outcome.value = 'byHand';
    }
  };
  return (
    <div class="copy-field">
      <label for={id}>{label}</label>
      <p class="muted" aria-live="polite">
        {outcome.value === 'byHand' ? text.byHand : note}
      </p>
      <textarea
        id={id}
        ref={field}
        readOnly
        rows={1}
        wrap="off"
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button type="button" class="button" onClick={copy}>
        <Icon name="copy" />
        <span aria-live="polite">{outcome.value === 'copied' ? text.copied : text.copy}</span>
        <span class="visually-hidden">{label}</span>
      </button>
    </div>
  );
}
