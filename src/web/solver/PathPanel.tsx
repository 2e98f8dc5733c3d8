import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DIRECTION_ARROWS, type Direction } from '../../rules/direction.ts';
import { explainMove } from '../../rules/explain.ts';
import type { Step } from '../../rules/move.ts';
import { parsePath } from '../../rules/path.ts';
import { BoardView, type Frame } from '../board/BoardView.tsx';
import { Scrubber } from '../board/Scrubber.tsx';
import { KEYPAD_ORDER } from '../input/keys.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { solverText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import type { Alternatives } from './explorer.ts';
import type { Workbench } from './workbench.ts';

const BEAT_MS = 700;

export function PathPanel({ workbench }: { workbench: Workbench }): JSX.Element {
  const text = solverText.value;
  const { explorer } = workbench;
  const { timeline } = explorer;
  const explaining = useSignal<number>();
  const path = explorer.path.value;
  const position = timeline.position.value;
  const explain = (move: number | undefined): void => {
    timeline.playing.value = false;
    explaining.value = move;
  };

  return (
    <section class="card path">
      <div class="row">
        <h2>{text.step(position, path.length)}</h2>
        {/* The move that led to this step, or at the start the first. */}
        <Button
          label={text.explain}
          disabled={path === ''}
          onClick={() => explain(Math.max(position - 1, 0))}
        />
      </div>
      {path !== '' && (
        <ol class="arrows" aria-label={text.path}>
          {parsePath(path).map((direction, index) => (
            <li key={index} aria-current={index === position - 1 ? 'step' : undefined}>
              <span role="img" aria-label={shellText.value.directions[direction]}>
                {DIRECTION_ARROWS[direction]}
              </span>
            </li>
          ))}
        </ol>
      )}
      <Scrubber timeline={timeline} beatMs={BEAT_MS} />
      <fieldset class="alternatives">
        <legend class="muted">{text.tryMove}</legend>
        {KEYPAD_ORDER.map((direction) => {
          const alternative = explorer.alternatives.value[direction];
          return (
            <button
              key={direction}
              type="button"
              class={path[position] === direction ? 'button taken' : 'button'}
              aria-disabled={alternative === null || undefined}
              onClick={() => explorer.move(direction)}
            >
              <span role="img" aria-label={shellText.value.directions[direction]}>
                {DIRECTION_ARROWS[direction]}
              </span>{' '}
              {position === workbench.limit.value ? '–' : describeAlternative(alternative)}
            </button>
          );
        })}
      </fieldset>
      {workbench.isOffBestPath && (
        <div class="row">
          <p class="muted">{text.ownPath(explorer.endTile)}</p>
          <Button label={text.backToBest} onClick={workbench.showBestPath} />
        </div>
      )}
      {explaining.value !== undefined && explaining.value < path.length && (
        <ExplainDialog
          number={explaining.value + 1}
          step={timeline.recording.value.stepFrom(explaining.value)!}
          onClose={() => explain(undefined)}
        />
      )}
    </section>
  );
}

function describeAlternative(alternative: Alternatives[Direction]): string {
  if (alternative === undefined) return '…';
  if (alternative === null) return solverText.value.noMove;
  return `${alternative.optimal ? '' : '≥ '}${alternative.maxTile}`;
}

interface ExplainDialogProps {
  readonly number: number;
  readonly step: Step;
  readonly onClose: () => void;
}

function ExplainDialog({ number, step: { before, direction }, onClose }: ExplainDialogProps): JSX.Element {
  const text = solverText.value;
  const { frames, anySpent } = useMemo(() => {
    const { closed, merged, result, made, spent } = explainMove(before, direction);
    const stages: Frame[] = [
      { board: before },
      { board: closed },
      { board: merged, marks: { outlined: made, spent } },
      { board: result },
    ];
    return { frames: stages.map((stage) => signal(stage)), anySpent: spent.length > 0 };
  }, [before, direction]);
  const title = text.explainTitle(
    number,
    `${shellText.value.directions[direction]} ${DIRECTION_ARROWS[direction]}`,
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        {text.mergeNote} {anySpent && <strong class="spent-note">{text.spentNote}</strong>}
      </p>
      <div class="stages" style={{ '--rows': before.length, '--columns': before[0]!.length }}>
        {frames.map((frame, index) => (
          <figure key={index}>
            <figcaption>{text.stages[index]}</figcaption>
            <BoardView frame={frame} />
          </figure>
        ))}
      </div>
    </Dialog>
  );
}
