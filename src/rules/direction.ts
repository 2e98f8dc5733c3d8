/** Left, right, up or down. A path is a string of these letters. */
export type Direction = 'L' | 'R' | 'U' | 'D';

export const DIRECTIONS: readonly Direction[] = ['L', 'R', 'U', 'D'];

export const DIRECTION_NAMES = { L: 'left', R: 'right', U: 'up', D: 'down' } as const;

export const DIRECTION_ARROWS = { L: '←', R: '→', U: '↑', D: '↓' } as const;

export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}
