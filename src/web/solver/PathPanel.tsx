import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DIRECTION_ARROWS, type Direction, parsePath } from '../../rules/direction.ts';
import { Scrubber } from '../board/Scrubber.tsx';
import { KEYPAD_ORDER } from '../input/keypad.ts';
import { Button } from '../shell/controls.tsx';
import { shellText } from '../shell/messages.ts';
import { ExplainDialog } from './ExplainDialog.tsx';
import type { Outlook } from './explorer.ts';
import { solverText } from './messages.ts';
import type { Workbench } from './workbench.ts';

const BEAT_MS = 700;

export function PathPanel({ workbench }: { workbench: Workbench }): JSX.Element {
  const text = solverText.value;
  const { explorer } = workbench;
  const { timeline } = explorer;
  const explaining = useSignal<number>();
  const answer = workbench.answer.value;
  const path = explorer.path.value;
  const step = timeline.position.value;
  const isOwnPath = answer.state === 'done' && path !== answer.solution.path;
  const explain = (move: number | undefined): void => {
    timeline.playing.value = false;
    explaining.value = move;
  };

  return (
    <section class="card path">
      <div class="row">
        <h2>{text.step(step, path.length)}</h2>
        {/* The move that led to this step, or at the start the first. */}
        <Button label={text.explain} disabled={path === ''} onClick={() => explain(Math.max(step - 1, 0))} />
      </div>
      {path !== '' && (
        <ol class="arrows" aria-label={text.path}>
          {parsePath(path).map((direction, index) => (
            <li key={index} aria-current={index === step - 1 ? 'step' : undefined}>
              <span role="img" aria-label={shellText.value.directions[direction]}>
                {DIRECTION_ARROWS[direction]}
              </span>
            </li>
          ))}
        </ol>
      )}
      <Scrubber timeline={timeline} beatMs={BEAT_MS} />
      <fieldset class="outlook">
        <legend class="muted">{text.tryMove}</legend>
        {KEYPAD_ORDER.map((direction) => {
          const prospect = explorer.outlook.value[direction];
          return (
            <button
              key={direction}
              type="button"
              class={path[step] === direction ? 'button on-path' : 'button'}
              aria-disabled={prospect === null || undefined}
              onClick={() => explorer.move(direction)}
            >
              <span role="img" aria-label={shellText.value.directions[direction]}>
                {DIRECTION_ARROWS[direction]}
              </span>{' '}
              {step === workbench.limit.value ? '–' : describeProspect(prospect)}
            </button>
          );
        })}
      </fieldset>
      {isOwnPath && (
        <div class="row">
          <p class="muted">{text.ownPath(explorer.endTile)}</p>
          <Button label={text.backToBest} onClick={workbench.showBestPath} />
        </div>
      )}
      {explaining.value !== undefined && explaining.value < path.length && (
        <ExplainDialog
          number={explaining.value + 1}
          step={timeline.recording.value.stepFrom(explaining.value)}
          onClose={() => explain(undefined)}
        />
      )}
    </section>
  );
}

function describeProspect(prospect: Outlook[Direction]): string {
  if (prospect === undefined) return '…';
  if (prospect === null) return solverText.value.noMove;
  return `${prospect.optimal ? '' : '≥ '}${prospect.maxTile}`;
}
