import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { hints } from '../coach/client.ts';
import { Comparison, HintNote, HintProgress } from '../coach/HintView.tsx';
import { useReply, Waiting } from '../coach/reply.tsx';
import { tables } from '../coach/tables.ts';
import { Button } from '../ui/controls.tsx';
import { coachText, solverText } from '../ui/screen-texts.ts';
import type { Workbench } from './workbench.ts';

/** Asks in turn for the move that was made elsewhere, with the coach's advice, and for its new tile. */
export function FollowPanel({ workbench }: { workbench: Workbench }): JSX.Element {
  const text = solverText.value;
  const { editor } = workbench;
  const isDue = editor.tileIsDue.value;
  const act = (action: () => void): void => {
    // The pressed button is about to go, and the board is where the next choice is made.
    document.querySelector<HTMLElement>('.board-window [role=grid]')?.focus({ preventScroll: true });
    action();
  };
  return (
    <section class="card follow" aria-live="polite">
      <h2>{isDue ? text.whereIsTile : text.whichMove}</h2>
      {isDue ? (
        <div class="follow-step row">
          <p class="muted">{text.tileNote}</p>
          {workbench.canTakeMoveBack && (
            <Button label={text.takeMoveBack} onClick={() => act(workbench.undoEdit)} />
          )}
        </div>
      ) : (
        <Advice board={editor.board.value} onMove={(direction) => act(() => workbench.move(direction))} />
      )}
    </section>
  );
}

function Advice({ board, onMove }: { board: Board; onMove: (direction: Direction) => void }): JSX.Element {
  const text = coachText.value;
  const revision = tables.revision.value;
  const question = useMemo(() => ({ board, revision }), [board, revision]);
  const reply = useReply(question, (_, signal) => hints.getInTurn(board, signal));
  const hint = reply.state === 'done' ? reply.value : undefined;
  return (
    <div class="follow-step">
      {reply.state === 'waiting' && <HintProgress />}
      {reply.state === 'failed' && <Waiting reply={reply} />}
      {hint &&
        (hint.best ? <Comparison board={board} hint={hint} onMove={onMove} /> : <p>{text.gameOver}</p>)}
      {hint?.best && <HintNote class="muted" board={board} hint={hint} />}
    </div>
  );
}
