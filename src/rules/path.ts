import { InputError } from '../base/errors.ts';
import { quote } from '../base/text.ts';
import { type Board, cellsOf, sizeOf } from './board.ts';
import { DIRECTION_NAMES, DIRECTIONS, type Direction, isDirection } from './direction.ts';
import { NO_MOVE, type Step, slideCells, stepOf } from './move.ts';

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

/** The step of each move of a path, in order. */
export function applyPath(board: Board, path: Iterable<Direction>): Step[] {
  const steps: Step[] = [];
  for (const direction of path) steps.push(stepOf(steps.at(-1)?.board ?? board, direction));
  return steps;
}

/** The same path without its moves that change nothing. */
export function withoutIdleMoves(board: Board, path: string): string {
  const size = sizeOf(board);
  const cells = cellsOf(board);
  return [...path].filter((letter) => slideCells(cells, size, letter as Direction) !== NO_MOVE).join('');
}
