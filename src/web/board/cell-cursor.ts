import type { Cell } from '../../rules/board.ts';
import { arrowOf, hasModifier } from '../input/keys.ts';
import { cellOf, type Grid } from './grid.ts';

const OFFSETS = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] } as const;

/** A cell can take the focus only while it has it, so a click never turns the arrows away from the game. */
export function focusCell(grid: Grid, cell: Cell): void {
  const element = grid.cell(cell);
  if (!element) return;
  element.tabIndex = -1;
  element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  element.focus();
}

/** Enter on the board steps into its cells. There the arrows read cells and make no move, until Escape. */
export function steerCursor(grid: Grid, event: KeyboardEvent): void {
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
  } else {
    return;
  }
  event.preventDefault();
}
