import { effect, type ReadonlySignal, useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Board, Cell } from '../../rules/board.ts';
import type { Step } from '../../rules/move.ts';
import { arrowOf, hasModifier } from '../input/keys.ts';
import { notices } from '../ui/notices.ts';
import { boardText } from '../ui/texts.ts';
import { cellOf, Grid, type Marks } from './grid.ts';
import './board.css';
import './tiles.css';

/** A board to show, and the step that leads to it or was taken back. */
export interface Frame {
  readonly board: Board;
  readonly played?: Step | undefined;
  readonly rewound?: Step | undefined;
  readonly marks?: Marks | undefined;
}

/** Makes the cells editable. */
interface Editing {
  /** Tells a screen reader the keys. */
  readonly hint: string;
  /** A cell was clicked. Returns whether it should take the focus. */
  pick(cell: Cell): boolean;
  /** Enter was pressed in a cell. */
  enter?(cell: Cell): void;
  /** A cell got the focus. */
  visit(cell: Cell): void;
}

interface BoardViewProps {
  readonly frame: ReadonlySignal<Frame>;
  readonly editing?: Editing;
  /** Shown over the board. */
  readonly children?: ComponentChildren;
}

/** The one board view of every screen. It takes the largest size that fits its parent's box. */
export function BoardView({ frame, editing, children }: BoardViewProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const grid = useRef<Grid>(null);
  const hintId = useId();
  const rows = useComputed(() => frame.value.board.length).value;
  const columns = useComputed(() => frame.value.board[0]!.length).value;

  useLayoutEffect(() => {
    const view = new Grid(root.current!);
    grid.current = view;
    let last = frame.peek();
    // An effect sees every frame as it is set, where rendering would skip those that come fast.
    return effect(() => {
      const { board, played, rewound, marks } = frame.value;
      // A frame that only changes the marks does not make its move again.
      if (played && played !== last.played) view.play(played, marks);
      else if (rewound && rewound !== last.rewound) view.rewind(rewound, marks);
      else view.show(board, marks);
      last = frame.value;
    });
  }, [frame]);

  const readCell = (event: FocusEvent): void => {
    const cell = cellOf(event);
    if (!cell) return;
    editing?.visit(cell);
    notices.announce(
      boardText.value.cell(frame.value.board[cell.row]![cell.column]!, cell.row + 1, cell.column + 1),
    );
  };

  const pickCell = (event: MouseEvent): void => {
    const cell = cellOf(event);
    if (cell && editing?.pick(cell)) focusCell(grid.current!, cell);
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
          onKeyDown={(event) => steerCursor(grid.current!, event, editing)}
          onClick={pickCell}
          onFocusIn={readCell}
        />
        {children}
      </div>
      <p id={hintId} hidden>
        {editing?.hint ?? boardText.value.reading}
      </p>
    </div>
  );
}

const OFFSETS = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] } as const;

/** A cell can take the focus only while it has it, so a click never turns the arrows away from the game. */
function focusCell(grid: Grid, cell: Cell): void {
  const element = grid.cell(cell);
  if (!element) return;
  element.tabIndex = -1;
  element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  element.focus();
}

/** Enter on the board steps into its cells. There the arrows read cells and make no move, until Escape. */
function steerCursor(grid: Grid, event: KeyboardEvent, editing: Editing | undefined): void {
  if (hasModifier(event)) return;
  const cell = cellOf(event);
  const arrow = arrowOf(event);
  if (!cell && event.key === 'Enter') {
    focusCell(grid, { row: 0, column: 0 });
  } else if (cell && arrow) {
    const [down, right] = OFFSETS[arrow];
    focusCell(grid, { row: cell.row + down, column: cell.column + right });
  } else if (cell && (event.key === 'Escape' || event.key === 'Enter')) {
    (event.currentTarget as HTMLElement).focus();
    if (event.key === 'Enter') editing?.enter?.(cell);
  } else {
    return;
  }
  event.preventDefault();
}
