import type { ComponentChildren, JSX, RefObject } from 'preact';
import type { Size } from '../../rules/board.ts';
import './stage.css';

interface StageProps {
  readonly title: string;
  readonly size: Size;
  readonly class?: string;
  /** From `useMoves`, on screens where a swipe is a move. */
  readonly swipeArea?: RefObject<HTMLDivElement | null>;
  /** A `.stage-top`, a board and a `.stage-bottom`. */
  readonly children: ComponentChildren;
}

/** A button that kept the focus after a click would be pressed again by a stray Space in the middle of play. */
function leaveFocus(event: MouseEvent): void {
  if ((event.target as Element).closest('button:not(dialog *)')) event.preventDefault();
}

/** Fits a board and its controls into the window without scrolling. */
export function Stage({ title, size, class: extraClass = '', swipeArea, children }: StageProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears its buttons
    <div class={swipeArea ? 'stage swipeable' : 'stage'} ref={swipeArea} onMouseDown={leaveFocus}>
      <h1 class="visually-hidden">{title}</h1>
      <div class={`stage-layout ${extraClass}`} style={{ '--rows': size.rows, '--columns': size.columns }}>
        {children}
      </div>
    </div>
  );
}
