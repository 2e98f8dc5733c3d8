import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { TextPlace } from '../../rules/board-error.ts';
import { selectPlace } from '../board/fields.tsx';
import { BoardText } from '../ui/BoardText.tsx';
import { Button } from '../ui/controls.tsx';
import { boardErrorText, solverText } from '../ui/screen-texts.ts';
import type { Editor } from './editor.ts';

/** How much of its line stands on each side of a mistake. */
const CONTEXT_CHARACTERS = 18;

/** The board as text, with its mistake if it has one. */
export function SourcePanel({ editor }: { editor: Editor }): JSX.Element {
  const text = solverText.value;
  const mistake = editor.mistake.value;
  const complaint = mistake && boardErrorText.value(mistake);
  const field = useRef<HTMLTextAreaElement>(null);
  const noteId = useId();
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text/plain');
    const { selectionStart: start, selectionEnd: end } = field.current!;
    if (pasted && editor.paste(pasted, { start, end })) event.preventDefault();
  };
  return (
    <section class="card source">
      <BoardText
        label={text.boardText}
        field={field}
        value={editor.text}
        aria-invalid={mistake !== undefined}
        aria-describedby={noteId}
        onPaste={paste}
        onInput={({ currentTarget }) => editor.type(currentTarget.value)}
      />
      <div class={mistake ? 'source-note has-mistake' : 'source-note'}>
        <p id={noteId} class={complaint ? 'error' : 'muted'} aria-live="polite">
          {complaint ?? text.boardNote}
        </p>
        {mistake?.place && (
          <div class="row">
            <Excerpt source={editor.text.value} place={mistake.place} />
            <Button label={text.showMistake} onClick={() => selectPlace(field.current!, mistake)} />
          </div>
        )}
      </div>
    </section>
  );
}

function Excerpt({ source, place: { start, end } }: { source: string; place: TextPlace }): JSX.Element {
  const before = source
    .slice(Math.max(0, start - CONTEXT_CHARACTERS), start)
    .split('\n')
    .at(-1);
  const [after] = source.slice(end, end + CONTEXT_CHARACTERS).split('\n');
  return (
    <code class="excerpt">
      {before}
      <mark>{source.slice(start, Math.min(end, start + 2 * CONTEXT_CHARACTERS))}</mark>
      {after}
    </code>
  );
}
