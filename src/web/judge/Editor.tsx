import type { JSX, RefObject } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { hasModifier } from '../input/keys.ts';
import type { Desk } from './desk.ts';
import { breakLine, indent, outdent, type Replacement } from './indentation.ts';
import type { Texts } from './texts.ts';

interface EditorProps {
  readonly desk: Desk;
  readonly text: Texts['page'];
  readonly field: RefObject<HTMLTextAreaElement | null>;
  readonly onSubmit: () => void;
}

/** A text area with line numbers and indenting, which keeps the system's own selection, undo and input methods. */
export function Editor({ desk, text, field, onSubmit }: EditorProps): JSX.Element {
  const { source } = desk.draft.value;
  const gutter = useRef<HTMLDivElement>(null);
  /** Tab indents only once the student works in the field, so that it does not trap one who is passing through. */
  const takesTab = useRef(false);
  const hintId = useId();
  const numbers = source.split('\n').map((_, index) => `${index + 1}\n`);
  const blamed = desk.blamedLine;

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey, altKey, isComposing } = event;
    const area = field.current!;
    const selection = { start: area.selectionStart, end: area.selectionEnd };
    if (key !== 'Tab' && key !== 'Shift') takesTab.current = key !== 'Escape';
    if (isComposing) return;
    if (key === 'Enter' && (ctrlKey || metaKey)) onSubmit();
    else if (key === 'Enter' && !hasModifier(event)) replace(area, breakLine(area.value, selection));
    else if (key === 'Tab' && takesTab.current && !(ctrlKey || metaKey || altKey))
      replace(area, (shiftKey ? outdent : indent)(area.value, selection));
    else return;
    event.preventDefault();
  };

  return (
    <div>
      <div class="code-editor">
        <div ref={gutter} class="gutter" aria-hidden="true">
          {numbers.slice(0, blamed && blamed - 1).join('')}
          {blamed && <mark>{numbers[blamed - 1]}</mark>}
          {blamed && numbers.slice(blamed).join('')}
        </div>
        <textarea
          ref={field}
          aria-label={text.solution}
          aria-describedby={hintId}
          placeholder={text.placeholder}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autoCorrect="off"
          value={source}
          onInput={({ currentTarget }) => desk.edit(currentTarget.value)}
          onKeyDown={onKeyDown}
          onPointerDown={() => (takesTab.current = true)}
          onBlur={() => (takesTab.current = false)}
          onScroll={({ currentTarget }) => (gutter.current!.scrollTop = currentTarget.scrollTop)}
        />
      </div>
      <p id={hintId} class="muted editor-keys">
        {text.keys}
      </p>
    </div>
  );
}

function replace(area: HTMLTextAreaElement, { start, end, text, selects }: Replacement): void {
  if (area.value.slice(start, end) === text && !text.includes('\n')) return;
  area.setSelectionRange(start, end);
  // Deprecated, but nothing else edits a text area so that Undo still works.
  document.execCommand(text ? 'insertText' : 'delete', false, text);
  if (selects) area.setSelectionRange(start, start + text.length);
}

export function selectLine(area: HTMLTextAreaElement, number: number): void {
  const lines = area.value.split('\n');
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  area.scrollTo(0, (number / lines.length) * area.scrollHeight - area.clientHeight / 2);
  area.scrollIntoView({ block: 'nearest' });
}
