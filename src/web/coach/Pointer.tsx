import type { JSX } from 'preact';
import type { Direction } from '../../rules/direction.ts';
import { Icon } from '../shell/icons.tsx';
import './coach.css';

/** Points the way on the board's edge. It only repeats what the comparison says in words. */
export function Pointer({ direction }: { direction: Direction }): JSX.Element {
  return (
    <span class="pointer" data-direction={direction}>
      <Icon name="down" />
    </span>
  );
}
