import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Board, largestTile, MAX_INPUT_TILE } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { applyMove } from '../../rules/move.ts';
import { Comparison } from '../coach/Comparison.tsx';
import { queueHint } from '../coach/client.ts';
import { useReply } from '../coach/use-reply.ts';
import { Waiting } from '../coach/Waiting.tsx';
import { coachText } from '../ui/screen-texts.ts';
import type { Workbench } from './workbench.ts';

/** Once asked, the coach comments on whatever board is on show. */
export function CoachPanel({ workbench: { editor, explorer } }: { workbench: Workbench }): JSX.Element {
  const text = coachText.value;
  const asking = useSignal(false);
  const { board } = explorer.timeline.frame.value;
  const panel = useRef<HTMLElement>(null);
  // In one column the open panel moves up beside the board.
  useLayoutEffect(() => {
    if (asking.value) panel.current!.scrollIntoView({ block: 'nearest' });
  }, [asking.value]);
  const toggle = (): void => {
    asking.value = !asking.value;
  };
  const follow = (direction: Direction): void => {
    const moved = applyMove(board, direction).board;
    if (largestTile(moved) <= MAX_INPUT_TILE) editor.setBoard(moved);
  };
  return (
    <section class={asking.value ? 'card coach asking' : 'card coach'} ref={panel}>
      <div class="row">
        <h2>{text.coach}</h2>
        <button type="button" class="button" aria-pressed={asking.value} onClick={toggle}>
          {text.ask}
        </button>
      </div>
      {asking.value && <Advice board={board} onMove={follow} />}
    </section>
  );
}

function Advice({ board, onMove }: { board: Board; onMove: (direction: Direction) => void }): JSX.Element {
  const text = coachText.value;
  const reply = useReply(board, queueHint);
  const hint = reply.state === 'done' ? reply.value : undefined;
  return (
    <>
      <div class="coach-reply" aria-live="polite">
        {!hint && <Waiting reply={reply} />}
        {hint && (hint.best ? <Comparison hint={hint} onMove={onMove} /> : <p>{text.gameOver}</p>)}
      </div>
      <p class="muted">
        {text.askNote} {text.follow} {hint?.estimate && text.estimateNote}
      </p>
    </>
  );
}
