import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { isGameSize, MAX_GAME_SIDE, MIN_GAME_SIDE } from '../../game/history.ts';
import { type Board, largestTile, type Size, sizeOf } from '../../rules/board.ts';
import { BoardError } from '../../rules/board-error.ts';
import { parseBoard } from '../../rules/read/parse.ts';
import { SizePicker, selectPlace } from '../board/fields.tsx';
import type { Session } from '../session/session.ts';
import { BoardText } from '../ui/BoardText.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { boardErrorText, newGameText } from '../ui/screen-texts.ts';

type BoardChoice = (Size & { start: Board | undefined }) | { problem: string; error?: BoardError };

/** The board that the form asks for, or why it cannot start. */
export function readChoice(pasted: string, size: Size): BoardChoice {
  try {
    const board = pasted.trim() === '' ? undefined : parseBoard(pasted);
    const chosen = board ? sizeOf(board) : size;
    if (!isGameSize(chosen)) return { problem: newGameText.value.wrongSize(chosen) };
    // A board with no tiles could never move, so it only gives the size.
    return { ...chosen, start: board && largestTile(board) > 0 ? board : undefined };
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return { problem: boardErrorText.value(error), error };
  }
}

export function NewGameDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const text = newGameText.value;
  const { rows, columns } = session.game.setup;
  const size = useSignal<Size>({ rows, columns });
  const problem = useSignal('');
  const field = useRef<HTMLTextAreaElement>(null);
  const noteId = useId();
  const isKept = session.game.length > 0 && session.host.store.working.value !== false;

  const start = (event: Event): void => {
    event.preventDefault();
    const pasted = field.current!;
    const choice = readChoice(pasted.value, size.value);
    if ('problem' in choice) {
      problem.value = choice.problem;
      if (choice.error) selectPlace(pasted, choice.error);
    } else {
      session.start(choice);
      onClose();
    }
  };

  const choose = (chosen: Size): void => {
    size.value = chosen;
  };

  return (
    <Dialog title={text.title} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <div class="even-columns">
          {[3, 4, 5, 6, 8].map((side) => (
            <button
              key={side}
              type="button"
              class="button"
              aria-pressed={size.value.rows === side && size.value.columns === side}
              onClick={() => choose({ rows: side, columns: side })}
            >
              {side}×{side}
            </button>
          ))}
        </div>
        <SizePicker size={size.value} least={MIN_GAME_SIDE} most={MAX_GAME_SIDE} onChange={choose} />
        <BoardText
          label={text.position}
          field={field}
          aria-invalid={problem.value !== ''}
          aria-describedby={noteId}
          placeholder={'2 2 0 0\n0 4 4 0'}
        />
        <p id={noteId} class={problem.value ? 'error' : 'muted'} role={problem.value ? 'alert' : undefined}>
          {problem.value || text.positionNote}
        </p>
        <div class="row dialog-actions">
          {isKept && <p class="muted">{text.kept}</p>}
          <button type="submit" class="button primary push" data-first-focus>
            {text.start}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
