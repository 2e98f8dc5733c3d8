import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Session } from '../session/session.ts';
import { settings } from '../ui/settings.ts';
import { Milestones } from './milestones.ts';
import './milestones.css';

/** Marks a milestone with a ring round its tile and a banner on the board's edge. Neither takes any input. */
export function MilestoneBanner({ session }: { session: Session }): JSX.Element {
  const milestones = useMemo(() => new Milestones(session, () => settings.timer.peek() === 'on'), [session]);
  useLayoutEffect(() => milestones.watch(), [milestones]);
  const [ring, banner] = [milestones.ring.value, milestones.banner.value];
  return (
    <div class="milestones" aria-live="polite">
      {ring && <span class="ring" style={{ '--row': ring.row, '--column': ring.column }} />}
      {banner && (
        <p key={banner} class="banner fill-11">
          {banner}
        </p>
      )}
    </div>
  );
}
