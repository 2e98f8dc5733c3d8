import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_GAME_SIDE, MIN_GAME_SIDE } from '../../game/history.ts';
import type { Size } from '../../rules/board.ts';
import type { BoardError } from '../../rules/board-error.ts';
import { SizePicker, selectPlace } from '../board/fields.tsx';
import { type ImportSource, Library } from '../games/library.ts';
import { listenForPastes } from '../input/pastes.ts';
import type { Session } from '../session/session.ts';
import { BoardText } from '../ui/BoardText.tsx';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { droppedFiles } from '../ui/dropped-files.ts';
import { navigate } from '../ui/router.ts';
import { analysisText, boardErrorText } from '../ui/screen-texts.ts';
import { positionRoute } from './link.ts';
import { openingOf } from './opening.ts';

/** The dialog's text, while it is open. */
const DRAFT = 'analysis-draft';

/** Takes what is typed, pasted or dropped. The dialog opens by itself on a text with a mistake, and after a reload. */
export function useOpening(session: Session, size: Size): { show(): void; dialog: JSX.Element | false } {
  const { tab } = session.host.store.device;
  const draft = useSignal(tab.get(DRAFT));
  const mistake = useSignal<BoardError>();
  const setDraft = (text: string | undefined, error?: BoardError): void => {
    if (text === undefined) tab.remove(DRAFT);
    else tab.set(DRAFT, text);
    draft.value = text;
    mistake.value = error;
  };
  const leaveFor = (path: string): void => {
    setDraft(undefined);
    navigate(path);
  };
  const take = async (given: string | File[]): Promise<void> => {
    const sources: ImportSource[] = typeof given === 'string' ? [given] : given;
    const opening = sources.length === 1 ? await openingOf(sources[0]!, Library.of(session)) : undefined;
    if (opening?.kind === 'mistake') return setDraft(opening.text, opening.error);
    if (opening?.kind === 'route') return leaveFor(opening.path);
    droppedFiles.value = sources;
    leaveFor('games');
  };
  useLayoutEffect(() => listenForPastes(take), []);
  // A reload does not come this way.
  useLayoutEffect(() => () => tab.remove(DRAFT), []);

  return {
    show: () => setDraft(''),
    dialog: draft.value !== undefined && (
      <OpenDialog
        draft={draft.value}
        mistake={mistake.value}
        size={size}
        onDraft={setDraft}
        onTake={take}
        onLeave={leaveFor}
      />
    ),
  };
}

interface OpenDialogProps {
  readonly draft: string;
  readonly mistake: BoardError | undefined;
  readonly size: Size;
  /** No text closes the dialog. */
  readonly onDraft: (text: string | undefined) => void;
  readonly onTake: (given: string | File[]) => void;
  readonly onLeave: (path: string) => void;
}

function OpenDialog({ draft, mistake, size, onDraft, onTake, onLeave }: OpenDialogProps): JSX.Element {
  const text = analysisText.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const filePicker = useRef<HTMLInputElement>(null);
  const noteId = useId();
  const fit = (side: number): number => Math.max(MIN_GAME_SIDE, Math.min(side, MAX_GAME_SIDE));
  const chosen = useSignal<Size>({ rows: fit(size.rows), columns: fit(size.columns) });
  useLayoutEffect(() => mistake && selectPlace(field.current!, mistake), [mistake]);

  const openChosen = (): void => {
    const files = [...filePicker.current!.files!];
    if (files.length > 0) onTake(files);
    // Otherwise choosing the same file again would be no change.
    filePicker.current!.value = '';
  };
  const openEmpty = (): void => {
    const { rows, columns } = chosen.value;
    onLeave(positionRoute(Array.from({ length: rows }, () => new Array<number>(columns).fill(0))));
  };
  return (
    <Dialog title={text.open} onClose={() => onDraft(undefined)}>
      <BoardText
        label={text.source}
        field={field}
        data-first-focus
        value={draft}
        placeholder={'0 0 0 2\n0 0 2 4\n0 4 8 16\n2 32 64 128'}
        aria-invalid={mistake !== undefined}
        aria-describedby={noteId}
        onInput={({ currentTarget }) => onDraft(currentTarget.value)}
      />
      <p id={noteId} class={mistake ? 'error' : 'muted'} role={mistake ? 'alert' : undefined}>
        {mistake ? boardErrorText.value(mistake) : text.sourceNote}
      </p>
      <div class="row answers">
        <Button label={text.storedGame} onClick={() => onLeave('games')} />
        <Button label={text.file} onClick={() => filePicker.current!.click()} />
        <input ref={filePicker} type="file" hidden onChange={openChosen} />
        <Button primary label={text.analyse} disabled={draft.trim() === ''} onClick={() => onTake(draft)} />
      </div>
      <div class="empty-board">
        <SizePicker
          size={chosen.value}
          least={MIN_GAME_SIDE}
          most={MAX_GAME_SIDE}
          onChange={(next) => (chosen.value = next)}
        />
        <Button label={text.emptyBoard} onClick={openEmpty} />
      </div>
    </Dialog>
  );
}
