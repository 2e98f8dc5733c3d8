import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { History } from '../../game/history.ts';
import { applyMove, type Step } from '../../rules/move.ts';
import { BoardView, type Frame } from '../board/BoardView.tsx';
import { IconButton } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import { reviewText } from '../ui/screen-texts.ts';
import { nameWithArrow } from './MoveGrade.tsx';
import { linesOf, type Moment } from './moments.ts';

const BEAT_MS = 800;

const restingFrame = ([first]: readonly Step[]): Frame => ({
  board: applyMove(first!.before, first!.direction).board,
});

/** The boards after the played move and the better one, side by side, each with a short line to watch. */
export function Lines({ history, moment }: { history: History; moment: Moment }): JSX.Element {
  const text = reviewText.value;
  const lines = useMemo(
    () => linesOf(history, moment).map((steps) => ({ steps, frame: signal(restingFrame(steps)) })),
    [history, moment],
  );
  const watching = useSignal(false);

  useLayoutEffect(() => {
    if (!watching.value) return undefined;
    let beat = 0;
    for (const { steps, frame } of lines) frame.value = { board: steps[0]!.before };
    const timer = setInterval(() => {
      for (const { steps, frame } of lines) {
        const played = steps[beat];
        if (played) frame.value = { board: played.board, played };
      }
      // The last boards stay for a beat.
      watching.value = lines.some(({ steps }) => beat <= steps.length);
      beat++;
    }, BEAT_MS);
    return () => {
      clearInterval(timer);
      for (const { steps, frame } of lines) frame.value = restingFrame(steps);
    };
  }, [lines, watching.value]);

  return (
    <div class="lines">
      {lines.map(({ steps, frame }, index) => (
        <figure key={index} class={index === 0 ? 'played' : 'better'}>
          <figcaption>
            {text[index === 0 ? 'played' : 'better'](nameWithArrow(steps[0]!.direction))}
          </figcaption>
          <BoardView frame={frame} />
        </figure>
      ))}
      <IconButton
        primary
        icon={watching.value ? icons.PAUSE : icons.PLAY}
        label={watching.value ? text.stop : text.watch}
        onClick={() => {
          watching.value = !watching.value;
        }}
      />
    </div>
  );
}
