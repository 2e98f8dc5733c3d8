import { formatDuration } from '../base/duration.ts';
import { english } from '../base/numbers.ts';
import { type MoveValues, shortfall } from '../coach/evaluator.ts';
import type { Game } from '../game/game.ts';
import { DIRECTION_ARROWS, DIRECTION_NAMES, type Direction } from '../rules/direction.ts';

export function moveName(direction: Direction): string {
  return `${DIRECTION_ARROWS[direction]} ${DIRECTION_NAMES[direction]}`;
}

/** What a move gives up against the best. */
export function lossText(values: MoveValues, direction: Direction): string {
  return `-${english.percent(shortfall(values, direction), 1)}`.replace('-0.0%', 'as good');
}

/** Indented lines, with the first column set left and the others right. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  const pad = (cell: string, column: number): string => cell[column ? 'padStart' : 'padEnd'](widths[column]!);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}

/** A game's time, if its moves were all timed. */
export function gameTime({ isTimed, elapsedMs }: Game): string | undefined {
  return isTimed ? formatDuration(elapsedMs) : undefined;
}
