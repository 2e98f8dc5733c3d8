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

/** Fits a board and its controls into the window without scrolling. */
export function Stage({ title, size, class: extraClass = '', swipeArea, children }: StageProps): JSX.Element {
  return (
    <div class={swipeArea ? 'stage swipeable' : 'stage'} ref={swipeArea}>
      <h1 class="visually-hidden">{title}</h1>
      <div class={`stage-layout ${extraClass}`} style={{ '--rows': size.rows, '--columns': size.columns }}>
        {children}
      </div>
    </div>
  );
}
