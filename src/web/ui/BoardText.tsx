import type { JSX, Ref, TextareaHTMLAttributes } from 'preact';

interface BoardTextProps extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  readonly label: string;
  readonly field: Ref<HTMLTextAreaElement>;
}

/** A field in which a board is typed or pasted. */
export function BoardText({ label, field, ...attributes }: BoardTextProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <textarea ref={field} rows={4} wrap="off" spellcheck={false} autocapitalize="off" {...attributes} />
    </label>
  );
}
