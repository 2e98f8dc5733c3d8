import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Cell, emptyCells, sizeOf } from '../../rules/board.ts';
import { BoardView, type Frame } from '../board/BoardView.tsx';
import { cellOf } from '../board/grid.ts';
import { tileClass } from '../board/tile.ts';
import { isForAnotherControl } from '../input/keys.ts';
import { useMoves } from '../input/use-moves.ts';
import { Icon } from '../ui/controls.tsx';
import { notices } from '../ui/notices.ts';
import * as icons from '../ui/screen-icons.ts';
import { solverText } from '../ui/screen-texts.ts';
import { boardText } from '../ui/texts.ts';
import type { Editor } from './editor.ts';
import type { Workbench } from './workbench.ts';
import './board-area.css';

const PALETTE = Array.from({ length: 11 }, (_, index) => 2 ** (index + 1));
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
    const shown = workbench.mode.value === 'solve' ? timeline.frame.value : followedFrame(workbench);
    return chosen.value ? { board: shown.board, marks: { ...shown.marks, chosen: [chosen.value] } } : shown;
  });

  const editing = {
    hint: text.editKeys,
    visit: (cell: Cell): void => editor.choose(cell),
    enter(cell: Cell): void {
      if (editor.tileIsDue.value) editor.placeNewTile(cell);
    },
    pick(cell: Cell): boolean {
      if (editor.tileIsDue.value) {
        editor.placeNewTile(cell);
        // The arrows stay with the game.
        return false;
      }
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
          <Palette editor={editor} />
        ) : (
          <p class="muted">
            {explorer.path.value !== '' && text.highlighted}{' '}
            {!isStale && !editor.tileIsDue.value && text.editHint}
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

function followedFrame({ editor, followed }: Workbench): Frame {
  const board = editor.board.value;
  const played = followed.value?.board === board ? followed.value : undefined;
  return { board, played, marks: { open: editor.tileIsDue.value ? emptyCells(board) : [] } };
}

function Palette({ editor }: { editor: Editor }): JSX.Element {
  const text = solverText.value;
  return (
    // A press by pointer leaves the focus in its cell, where the arrows go on to the next.
    <fieldset class="palette" onMouseDown={(event) => event.preventDefault()}>
      <legend class="visually-hidden">{text.tiles}</legend>
      <button type="button" aria-label={text.empty} title={text.empty} onClick={() => editor.setTile(0)}>
        <Icon path={icons.CLOSE} />
      </button>
      {PALETTE.map((tile) => (
        <button key={tile} type="button" class={tileClass(tile)} onClick={() => editor.setTile(tile)}>
          {tile}
        </button>
      ))}
    </fieldset>
  );
}

/** Keys edit the chosen cell for as long as it is on show, wherever the focus is. */
function listenForEdits({ editor, explorer: { timeline } }: Workbench): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const cell = editor.chosen.value;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isOnShow = timeline.position.value === 0 || cellOf(event);
    const wasDue = editor.tileIsDue.value;
    if (!cell || !isOnShow || isShortcut || isForAnotherControl(event) || !editor.press(event.key)) return;
    event.preventDefault();
    timeline.goTo(0);
    if (wasDue && !editor.tileIsDue.value)
      document.querySelector<HTMLElement>('.board-window [role=grid]')?.focus();
    notices.announce(
      boardText.value.cell(editor.board.value[cell.row]![cell.column]!, cell.row + 1, cell.column + 1),
    );
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
