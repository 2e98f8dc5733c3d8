import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Cell, sizeOf } from '../../rules/board.ts';
import { BoardView, type Frame } from '../board/BoardView.tsx';
import { cellOf } from '../board/grid.ts';
import { Palette } from '../board/Palette.tsx';
import { isForAnotherControl } from '../input/keys.ts';
import { useMoves } from '../input/use-moves.ts';
import { Icon } from '../ui/controls.tsx';
import { notices } from '../ui/notices.ts';
import * as icons from '../ui/screen-icons.ts';
import { solverText } from '../ui/screen-texts.ts';
import { boardText } from '../ui/texts.ts';
import type { Workbench } from './workbench.ts';
import './board-area.css';

/** From this side up, cells can be too small for a phone. */
const ZOOMABLE_SIDE = 9;

/** The board, which is both the editor's and the path's. Editing a cell goes back to the path's start. */
export function BoardArea({ workbench }: { workbench: Workbench }): JSX.Element {
  const text = solverText.value;
  const { editor, explorer } = workbench;
  const { timeline } = explorer;
  const zoomed = useSignal(false);
  const swipeArea = useMoves(workbench);
  useLayoutEffect(() => listenForEdits(workbench), [workbench]);
  const { rows, columns } = sizeOf(editor.board.value);
  const canZoom = Math.max(rows, columns) >= ZOOMABLE_SIDE;
  const atStart = useComputed(() => timeline.position.value === 0);
  const chosen = useComputed(() => (atStart.value ? editor.chosen.value : undefined));
  const frame = useComputed((): Frame => {
    const shown = timeline.frame.value;
    return chosen.value ? { board: shown.board, marks: { ...shown.marks, chosen: [chosen.value] } } : shown;
  });

  const editing = {
    hint: text.editKeys,
    visit: (cell: Cell): void => editor.choose(cell),
    pick(cell: Cell): boolean {
      if (!atStart.value) timeline.goTo(0);
      editor.choose(cell);
      return true;
    },
  };
  const toggleZoom = (): void => {
    zoomed.value = !zoomed.value;
  };
  const classes = ['board-area', canZoom && zoomed.value && 'zoomed', !atStart.value && 'on-path'];
  const isStale = editor.mistake.value !== undefined;

  return (
    <div class={classes.filter(Boolean).join(' ')} style={{ '--rows': rows, '--columns': columns }}>
      <div class="board-window" ref={swipeArea} inert={isStale}>
        <BoardView frame={frame} editing={editing} />
      </div>
      <div class="board-tools">
        {chosen.value && !isStale ? (
          <Palette onPick={(tile) => editor.setTile(tile)} />
        ) : (
          <p class="muted">
            {explorer.path.value !== '' && text.highlighted} {!isStale && text.editHint}
          </p>
        )}
        {canZoom && (
          <button
            type="button"
            class="icon-button"
            aria-label={text.zoom}
            title={text.zoom}
            aria-pressed={zoomed.value}
            onClick={toggleZoom}
          >
            <Icon path={icons.ZOOM} />
          </button>
        )}
      </div>
    </div>
  );
}

/** Keys edit the chosen cell for as long as it is on show, wherever the focus is. */
function listenForEdits({ editor, explorer: { timeline } }: Workbench): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const cell = editor.chosen.value;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isOnShow = timeline.position.value === 0 || cellOf(event);
    if (!cell || !isOnShow || isShortcut || isForAnotherControl(event) || !editor.press(event.key)) return;
    event.preventDefault();
    timeline.goTo(0);
    notices.announce(
      boardText.value.cell(editor.board.value[cell.row]![cell.column]!, cell.row + 1, cell.column + 1),
    );
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
