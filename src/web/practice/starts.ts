// Where practice starts: the boards on offer, and the link that carries any other.

import { UnreadableError } from '../../format/versions.ts';
import { Game } from '../../game/game.ts';
import { makeGameCode, parseGameCode } from '../../game/link.ts';
import { type Board, sizeOf } from '../../rules/board.ts';

/** Boards as a corner player has them soon after making 1024, 4096 and 8192. */
export const PRACTICE_STARTS: readonly Board[] = [
  [
    [1024, 32, 16, 4],
    [2, 4, 8, 2],
    [0, 0, 2, 0],
    [0, 0, 0, 2],
  ],
  [
    [4096, 64, 32, 8],
    [4, 8, 16, 4],
    [2, 4, 0, 0],
    [0, 0, 2, 0],
  ],
  [
    [8192, 128, 32, 16],
    [2, 4, 16, 8],
    [0, 2, 4, 2],
    [0, 0, 0, 2],
  ],
];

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
