import { cellOf } from '../board/grid.ts';
import { arrowOf, isForAnotherControl } from '../input/keys.ts';
import { notices } from '../ui/notices.ts';
import { boardText } from '../ui/texts.ts';
import type { Analysis } from './analysis.ts';

const STEPS = { L: -1, R: 1, U: -10, D: 10 };

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.analysis [role=grid]')?.focus({ preventScroll: true });
}

/** On a game the arrows step, and with Shift they move. Returns a function that stops. */
export function listenForBoardKeys(analysis: Analysis): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const isOnGraph = event.target instanceof Element && event.target.matches('.graph input');
    if (event.ctrlKey || event.metaKey || event.altKey || (isForAnotherControl(event) && !isOnGraph)) return;
    if (event.key === 'Escape') {
      if (analysis.chosen.value) analysis.choose(undefined);
      else if (analysis.isTrying) analysis.backToGame();
    } else if (!event.defaultPrevented && act(analysis, event, isOnGraph)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

function act(analysis: Analysis, event: KeyboardEvent, isOnGraph: boolean): boolean {
  const arrow = arrowOf(event);
  const { timeline, isTileDue } = analysis;
  // A slider's own arrows go the other way up.
  if (arrow && isOnGraph) return false;
  if (arrow && (event.shiftKey || analysis.isTrying)) analysis.move(arrow);
  else if (arrow) analysis.goTo(analysis.position + STEPS[arrow]);
  else if (event.key === 'Home') timeline.goTo(0);
  else if (event.key === 'End') timeline.goTo(timeline.recording.value.length);
  else {
    const cell = analysis.press(event.key);
    if (!cell) return false;
    // The next thing after a new tile is a move.
    if (isTileDue && !analysis.isTileDue && cellOf(event)) focusBoard();
    const { row, column } = cell;
    notices.announce(boardText.value.cell(analysis.board[row]![column]!, row + 1, column + 1));
  }
  return true;
}
