import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Game } from '../../game/game.ts';
import { isGameSize, MAX_GAME_SIDE, MIN_GAME_SIDE } from '../../game/history.ts';
import { largestTile, type Size, sizeOf } from '../../rules/board.ts';
import { BoardError } from '../../rules/board-error.ts';
import { parseBoard } from '../../rules/read/parse.ts';
import { describeBoardError, selectPlace } from '../board/problem-text.ts';
import { SizePicker } from '../board/SizePicker.tsx';
import { Dialog } from '../shell/controls.tsx';
import { messages } from '../shell/i18n.ts';
import type { Session } from './session.ts';

const dialogText = messages(
  {
    title: 'Choose a board',

    position: 'Or paste a position',
    positionNote: 'Rows, CSV, an array or a hex code. Such a game counts as assisted.',
    wrongSize: ({ rows, columns }: Size) =>
      `This board is ${rows}×${columns}. A game is ${MIN_GAME_SIDE} to ${MAX_GAME_SIDE} cells a side.`,
    kept: 'Your current game stays in Games.',
    start: 'Start',
  },
  {
    title: '보드 고르기',

    position: '또는 보드 붙여넣기',
    positionNote: '숫자 행, CSV, 배열, 16진수 코드를 읽습니다. 도움을 사용한 게임으로 기록됩니다.',
    wrongSize: ({ rows, columns }) =>
      `이 보드는 ${rows}×${columns}입니다. 게임은 한 변이 ${MIN_GAME_SIDE}~${MAX_GAME_SIDE}칸이어야 합니다.`,
    kept: '하던 게임은 기록에 남습니다.',
    start: '시작',
  },
);

export function NewGameDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const text = dialogText.value;
  const { rows, columns } = session.game.setup;
  const size = useSignal<Size>({ rows, columns });
  const problem = useSignal('');
  const field = useRef<HTMLTextAreaElement>(null);
  const noteId = useId();

  const start = (event: Event): void => {
    event.preventDefault();
    const pasted = field.current!;
    try {
      const board = pasted.value.trim() === '' ? undefined : parseBoard(pasted.value);
      const chosen = board ? sizeOf(board) : size.value;
      if (!isGameSize(chosen)) {
        problem.value = text.wrongSize(chosen);
        return;
      }
      // A board with no tiles could never move, so it only gives the size.
      session.start(new Game({ ...chosen, start: board && largestTile(board) > 0 ? board : undefined }));
      onClose();
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      problem.value = describeBoardError(error);
      selectPlace(pasted, error);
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
        <label class="field">
          {text.position}
          <textarea
            ref={field}
            rows={4}
            spellcheck={false}
            aria-invalid={problem.value !== ''}
            aria-describedby={noteId}
            placeholder={'2 2 0 0\n0 4 4 0'}
          />
        </label>
        <p id={noteId} class={problem.value ? 'error' : 'muted'} role={problem.value ? 'alert' : undefined}>
          {problem.value || text.positionNote}
        </p>
        <div class="row dialog-actions">
          <p class="muted">{text.kept}</p>
          <button type="submit" class="button primary push" data-first-focus>
            {text.start}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
