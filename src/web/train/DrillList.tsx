import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { largestTile } from '../../rules/board.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { Confirmation } from '../ui/Confirmation.tsx';
import { IconButton } from '../ui/controls.tsx';
import { notices } from '../ui/notices.ts';
import * as icons from '../ui/screen-icons.ts';
import { trainText } from '../ui/screen-texts.ts';
import { BackLink } from './BackLink.tsx';
import { type Drills, describeDrills, describeDue } from './drills.ts';
import { Picture } from './Picture.tsx';

/** Every drill, to open again or to remove. */
export function DrillList({ drills }: { drills: Drills }): JSX.Element {
  const text = trainText.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const today = drills.today();
  const asking = useSignal<{ key: string; place: number }>();
  const ask = (about: typeof asking.value) => (): void => {
    asking.value = about;
  };
  const remove = async (): Promise<void> => {
    drills.remove(asking.value!.key);
    asking.value = undefined;
    notices.announce(text.removed);
    // The focus must not vanish with the button, nor move to one that a second press would set off.
    await afterPaint();
    heading.current?.focus({ preventScroll: true });
  };
  return (
    <div class="page drill-list">
      <div class="page-head">
        <BackLink to="train" />
        <h1 ref={heading} tabIndex={-1}>
          {text.drills}
        </h1>
      </div>
      <div class="row">
        <p class="muted">{describeDrills(drills, today)}</p>
        {drills.due(today).length > 0 && (
          <a class="button primary push" href="#/train/drills/due">
            {text.start}
          </a>
        )}
      </div>
      <ul>
        {drills.all.value.map((drill, index) => (
          <li key={drill.key} class="card">
            <a href={`#/train/drills/${drill.key}`}>
              <Picture board={drill.board} />
              <span>
                <strong>
                  {index + 1}.{' '}
                  {text.toward(
                    ('target' in drill.measure && drill.measure.target) || 2 * largestTile(drill.board),
                  )}
                </strong>{' '}
                <span class="muted">{describeDue(drill, today)}</span>
              </span>
            </a>
            <IconButton
              icon={icons.TRASH}
              label={text.remove(index + 1)}
              onClick={ask({ key: drill.key, place: index + 1 })}
            />
          </li>
        ))}
      </ul>
      {asking.value && (
        <Confirmation
          title={text.removeTitle(asking.value.place)}
          accept={text.removeIt}
          decline={text.keepIt}
          onAccept={remove}
          onClose={ask(undefined)}
        >
          {text.removeNote}
        </Confirmation>
      )}
    </div>
  );
}
