import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Drills } from '../practice/drills.ts';
import { describeDrills } from '../practice/due-text.ts';
import { practiceText } from '../ui/screen-texts.ts';

export function DrillsCard({ drills, today }: { drills: Drills; today: string }): JSX.Element {
  const text = practiceText.value;
  useLayoutEffect(() => {
    drills.refresh();
  }, [drills]);
  return (
    <section class="card drills">
      <div>
        <h2>{text.drills}</h2>
        <p class="muted">{describeDrills(drills, today)}</p>
      </div>
      {drills.all.value.length > 0 && (
        <div class="row push">
          <a class="button" href="#/puzzles/drills">
            {text.allDrills}
          </a>
          {drills.due(today).length > 0 && (
            <a class="button primary" href="#/puzzles/drills/due">
              {text.start}
            </a>
          )}
        </div>
      )}
    </section>
  );
}
