import type { JSX } from 'preact';
import type { Direction } from '../../rules/direction.ts';
import { Icon } from '../ui/controls.tsx';
import * as icons from '../ui/icons.ts';
import './coach.css';

/** Points the way on the board's edge. It only repeats what the comparison says in words. */
export function Pointer({ direction }: { direction: Direction }): JSX.Element {
  return (
    <span class="pointer" data-direction={direction}>
      <Icon path={icons.DOWN} />
    </span>
  );
}
