import type { Direction } from '../../rules/direction.ts';
import type { Spawn, Step } from '../../rules/move.ts';
import { boardText, shellText } from '../ui/texts.ts';

/** What a screen reader hears of a move: its merges and its new tile. No step means that nothing moved. */
export function describeMove(direction: Direction, step: Step | undefined): string {
  const text = boardText.value;
  const name = `${shellText.value.directions[direction]}.`;
  if (!step) return `${name} ${text.blocked}`;
  const place = ({ tile, at }: Spawn): string => text.cell(tile, at.row + 1, at.column + 1);
  const merges = step.merges.length > 0 && text.merged(step.merges.map(place).join('; '));
  return [name, merges, step.spawn && text.spawned(place(step.spawn))].filter(Boolean).join(' ');
}
