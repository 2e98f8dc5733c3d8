import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { makePuzzleCode } from '../../puzzle/puzzle.ts';
import { MAX_SIDE, type Size, sizeOf } from '../../rules/board.ts';
import type { TextPlace } from '../../rules/board-error.ts';
import { formatBoard } from '../../rules/format.ts';
import { makeAnalysisCode } from '../../solver/link.ts';
import { selectPlace } from '../board/problem-text.ts';
import { SizePicker } from '../board/SizePicker.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { notices } from '../ui/notices.ts';
import { linkTo, navigate } from '../ui/router.ts';
import { boardErrorText, solverText } from '../ui/screen-texts.ts';
import { SAMPLE } from './editor.ts';
import type { Workbench } from './workbench.ts';

/** How much of its line stands on each side of a mistake. */
const CONTEXT_CHARACTERS = 18;

export function BoardPanel({ workbench }: { workbench: Workbench }): JSX.Element {
  const text = solverText.value;
  const { editor } = workbench;
  const mistake = editor.mistake.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const filePicker = useRef<HTMLInputElement>(null);
  const sharing = useSignal(false);
  const noteId = useId();

  const openChosen = (): void => {
    const [file] = filePicker.current!.files ?? [];
    if (file) editor.readFile(file);
    filePicker.current!.value = '';
  };
  const makePuzzle = async (): Promise<void> => {
    const puzzle = await workbench.toPuzzle();
    if (typeof puzzle === 'object') navigate(`puzzle/${makePuzzleCode(puzzle)}`);
    else if (puzzle)
      notices.show({
        topic: 'puzzle',
        kind: 'passing',
        text: () => solverText.value[puzzle === 'no-gain' ? 'noPuzzle' : 'noPar'],
      });
  };
  const toggleSharing = (): void => {
    sharing.value = !sharing.value;
  };

  return (
    <section class="card source">
      <label class="field">
        {text.boardText}
        <textarea
          ref={field}
          rows={4}
          wrap="off"
          spellcheck={false}
          value={editor.text}
          aria-invalid={mistake !== undefined}
          aria-describedby={noteId}
          onInput={({ currentTarget }) => editor.type(currentTarget.value)}
        />
      </label>
      <p id={noteId} class={mistake ? 'error' : 'muted'} aria-live="polite">
        {mistake ? boardErrorText.value(mistake) : text.boardNote}
      </p>
      {mistake?.place && (
        <div class="row">
          <Excerpt source={editor.text.value} place={mistake.place} />
          <Button label={text.showMistake} onClick={() => selectPlace(field.current!, mistake)} />
        </div>
      )}
      <div class="actions">
        <Button label={text.sample} onClick={() => editor.setBoard(SAMPLE)} />
        <Button label={text.random} onClick={() => editor.randomise()} />
        <Button label={text.clear} onClick={() => editor.clear()} />
        <Button label={text.openFile} onClick={() => filePicker.current!.click()} />
        <input ref={filePicker} type="file" hidden onChange={openChosen} />
      </div>
      <SizePicker
        size={sizeOf(editor.board.value)}
        least={1}
        most={MAX_SIDE}
        onChange={(size: Size) => editor.resize(size)}
      />
      <div class="actions">
        <Button label={text.undoEdit} disabled={editor.earlier.value.length === 0} onClick={editor.undo} />
        <Button label={text.takeAway} disabled={mistake !== undefined} onClick={toggleSharing} />
        <Button
          label={text.makePuzzle}
          disabled={workbench.answer.value.state !== 'done'}
          onClick={makePuzzle}
        />
      </div>
      {sharing.value && <TakeAwayDialog workbench={workbench} onClose={toggleSharing} />}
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

function TakeAwayDialog({
  workbench: { analysis },
  onClose,
}: {
  workbench: Workbench;
  onClose: () => void;
}): JSX.Element {
  const text = solverText.value;
  const { rows, columns } = sizeOf(analysis.board);
  return (
    <Dialog title={text.takeAway} onClose={onClose}>
      <CopyField
        label={text.judgeFormat}
        note={rows === columns ? text.judgeNote : text.notSquare}
        value={`${formatBoard(analysis.board)}\n`}
      />
      <CopyField label={text.json} note={text.jsonNote} value={JSON.stringify(analysis.board)} />
      <CopyField
        label={text.link}
        note={text.linkNote}
        value={linkTo(`solver/${makeAnalysisCode(analysis)}`)}
      />
    </Dialog>
  );
}
