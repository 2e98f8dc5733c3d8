import { effect, type ReadonlySignal, useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../../rules/board.ts';
import { announce } from '../shell/notices.tsx';
import { steerCursor } from './cell-cursor.ts';
import { cellOf, Grid, type Step } from './grid.ts';
import { boardText } from './messages.ts';
import './board.css';
import './tiles.css';

/** A board to show, and the step that leads to it or was taken back. */
export interface Frame {
  readonly board: Board;
  readonly played?: Step | undefined;
  readonly rewound?: Step | undefined;
}

interface BoardViewProps {
  readonly frame: ReadonlySignal<Frame>;
  /** Shown over the board. */
  readonly children?: ComponentChildren;
}

/** The one board view of every screen. It takes the largest size that fits its parent's box. */
export function BoardView({ frame, children }: BoardViewProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const grid = useRef<Grid>(null);
  const hintId = useId();
  const rows = useComputed(() => frame.value.board.length).value;
  const columns = useComputed(() => frame.value.board[0]!.length).value;

  useLayoutEffect(() => {
    const view = new Grid(root.current!);
    grid.current = view;
    const first = frame.peek();
    // An effect sees every frame as it is set, where rendering would skip those that come fast.
    return effect(() => {
      const { board, played, rewound } = frame.value;
      if (frame.value !== first && played) view.play(played);
      else if (frame.value !== first && rewound) view.rewind(rewound);
      else view.show(board);
    });
  }, [frame]);

  const readCell = (event: FocusEvent): void => {
    const cell = cellOf(event);
    if (!cell) return;
    announce(boardText.value.cell(frame.value.board[cell.row]![cell.column]!, cell.row + 1, cell.column + 1));
  };

  return (
    <div class="board-box" style={{ '--rows': rows, '--columns': columns }}>
      <div class="board">
        {/* biome-ignore lint/a11y/useSemanticElements: a table's cells cannot lend their tiles to an animation */}
        <div
          ref={root}
          role="grid"
          tabIndex={0}
          aria-label={boardText.value.board(rows, columns)}
          aria-describedby={hintId}
          onKeyDown={(event) => steerCursor(grid.current!, event)}
          onFocusIn={readCell}
        />
        {children}
      </div>
      <p id={hintId} hidden>
        {boardText.value.reading}
      </p>
    </div>
  );
}
