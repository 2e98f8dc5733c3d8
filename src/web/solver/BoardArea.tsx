import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Cell, sizeOf } from '../../rules/board.ts';
import { BoardView, type Frame } from '../board/BoardView.tsx';
import { tileClass } from '../board/tile.ts';
import { useMoves } from '../input/use-moves.ts';
import { Icon } from '../ui/controls.tsx';
import { notices } from '../ui/notices.ts';
import * as icons from '../ui/screen-icons.ts';
import { solverText } from '../ui/screen-texts.ts';
import { boardText } from '../ui/texts.ts';
import type { Workbench } from './workbench.ts';
import './board-area.css';

const PALETTE = Array.from({ length: 11 }, (_, index) => 2 ** (index + 1));
/** From this side up, cells can be too small for a phone. */
const ZOOMABLE_SIDE = 9;

/** The board, which is both the editor's and the path's. Choosing a cell goes back to the start to edit it. */
export function BoardArea({ workbench: { editor, explorer } }: { workbench: Workbench }): JSX.Element {
  const text = solverText.value;
  const { timeline } = explorer;
  const zoomed = useSignal(false);
  const actions = useMemo(() => {
    // Undo goes back along the path, and from its start on through the edits.
    const undo = (): void => (timeline.position.value > 0 ? explorer.undo() : editor.undo());
    return { move: explorer.move, redo: explorer.redo, undo };
  }, [editor, explorer, timeline]);
  const swipeArea = useMoves(actions);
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
    pick(cell: Cell): void {
      if (!atStart.value) timeline.goTo(0);
      editor.choose(cell);
    },
    visit: (cell: Cell): void => editor.choose(cell),
    press(key: string): boolean {
      const cell = chosen.value;
      if (!cell || !editor.press(key)) return false;
      notices.announce(
        boardText.value.cell(editor.board.value[cell.row]![cell.column]!, cell.row + 1, cell.column + 1),
      );
      return true;
    },
  };
  const toggleZoom = (): void => {
    zoomed.value = !zoomed.value;
  };
  const classes = ['board-area', canZoom && zoomed.value && 'zoomed', !atStart.value && 'following'];

  return (
    <div class={classes.filter(Boolean).join(' ')} style={{ '--rows': rows, '--columns': columns }}>
      <div class="board-window" ref={swipeArea}>
        <BoardView frame={frame} editing={editing} />
      </div>
      <div class="board-tools">
        {chosen.value ? (
          <fieldset class="palette">
            <legend class="visually-hidden">{text.tiles}</legend>
            <button
              type="button"
              aria-label={text.empty}
              title={text.empty}
              onClick={() => editor.setTile(0)}
            >
              <Icon path={icons.CLOSE} />
            </button>
            {PALETTE.map((tile) => (
              <button key={tile} type="button" class={tileClass(tile)} onClick={() => editor.setTile(tile)}>
                {tile}
              </button>
            ))}
          </fieldset>
        ) : (
          <p class="muted">
            {explorer.path.value !== '' && text.highlighted} {text.editHint}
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
