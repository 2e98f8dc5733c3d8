import { UnreadableError } from '../../format/versions.ts';
import { Game } from '../../game/game.ts';
import { makeGameCode, parseGameCode } from '../../game/link.ts';
import { type Board, sizeOf } from '../../rules/board.ts';

/** The code is that of a game which starts at the board. Practice ignores its seed. */
export function practiceRoute(start: Board): string {
  return `puzzles/practice/${makeGameCode({ ...sizeOf(start), seed: 0, start, moves: '' })}`;
}

/** Throws an `UnreadableError` unless the code is a game's, and its last board has a move left. */
export function parsePracticeCode(code: string): Board {
  const { board, over } = new Game(parseGameCode(code));
  if (over) throw new UnreadableError('damaged', 'it has no move left');
  return board;
}
