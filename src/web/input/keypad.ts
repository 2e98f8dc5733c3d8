import type { Direction } from '../../rules/direction.ts';

/** The order in which four move buttons stand in a row. */
export const KEYPAD_ORDER: readonly Direction[] = ['L', 'U', 'D', 'R'];
