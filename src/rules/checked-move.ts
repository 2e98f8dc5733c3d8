import { InputError, quote } from '../base/errors.ts';
import { type Board, MAX_RESULT_TILE } from './board.ts';
import { checkBoard } from './check.ts';
import { type Direction, isDirection } from './direction.ts';
import { applyMove, type MoveResult } from './move.ts';

/** Makes one move, with no new tile. Throws an `InputError` for a bad board or direction. */
export function move(board: Board, direction: Direction): MoveResult {
  if (!isDirection(direction))
    throw new InputError(`${quote(String(direction))} is not a direction: use L, R, U or D`);
  return applyMove(checkBoard(board, MAX_RESULT_TILE), direction);
}
