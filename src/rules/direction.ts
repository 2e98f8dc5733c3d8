import { InputError, quote } from '../base/errors.ts';

/** Left, right, up or down. A path is a string of these letters. */
export type Direction = 'L' | 'R' | 'U' | 'D';

export const DIRECTIONS: readonly Direction[] = ['L', 'R', 'U', 'D'];

export const DIRECTION_NAMES = { L: 'left', R: 'right', U: 'up', D: 'down' } as const;

export const DIRECTION_ARROWS = { L: '←', R: '→', U: '↑', D: '↓' } as const;

export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}

/** Reads names (`left`), letters (`LUR`) or a list of either (`left, up`), in any case. */
export function parsePath(text: string): Direction[] {
  return text.split(/[\s,]+/).flatMap((word) => {
    const named = DIRECTIONS.find((direction) => DIRECTION_NAMES[direction] === word.toLowerCase());
    if (named) return [named];
    const letters = [...word.toUpperCase()];
    if (letters.every(isDirection)) return letters;
    const index = letters.findIndex((letter) => !isDirection(letter));
    throw new InputError(
      `${quote(word)} is not a move: letter ${index + 1} is ${quote(letters[index]!)}. Use left, right, up, down, or a path of L, R, U and D`,
    );
  });
}
