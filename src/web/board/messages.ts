import type { Direction } from '../../rules/direction.ts';
import type { Step } from '../../rules/move.ts';
import { formatNumber, messages } from '../shell/i18n.ts';
import { shellText } from '../shell/messages.ts';

export const boardText = messages(
  {
    board: (rows: number, columns: number) => `Board, ${rows} by ${columns}`,
    reading: 'Press Enter to read the cells with the arrow keys, and Escape to return.',
    cell: (tile: number, row: number, column: number) => `${tile || 'Empty'}, row ${row}, column ${column}`,
    merged: (cells: string) => `Merged ${cells}.`,
    spawned: (cell: string) => `New ${cell}.`,
    blocked: 'Nothing moves.',
    score: (score: number) => `Score ${formatNumber(score)}.`,
  },
  {
    board: (rows, columns) => `보드, ${rows}행 ${columns}열`,
    reading: 'Enter를 누르면 방향키로 칸을 읽을 수 있고, Escape를 누르면 돌아옵니다.',
    cell: (tile, row, column) => `${tile || '빈칸'}, ${row}행 ${column}열`,
    merged: (cells) => `합쳐진 타일 ${cells}.`,
    spawned: (cell) => `새 타일 ${cell}.`,
    blocked: '움직일 타일이 없습니다.',
    score: (score) => `점수 ${formatNumber(score)}.`,
  },
);

/** What a screen reader hears of a move: its merges and its new tile. No step means that nothing moved. */
export function describeMove(direction: Direction, step: Step | undefined): string {
  const text = boardText.value;
  const name = `${shellText.value.directions[direction]}.`;
  if (!step) return `${name} ${text.blocked}`;
  const place = ({ tile, at }: NonNullable<Step['spawn']>): string =>
    text.cell(tile, at.row + 1, at.column + 1);
  const merges = step.merges.length > 0 && text.merged(step.merges.map(place).join('; '));
  return [name, merges, step.spawn && text.spawned(place(step.spawn))].filter(Boolean).join(' ');
}
