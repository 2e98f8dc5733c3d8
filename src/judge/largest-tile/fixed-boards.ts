/** The boards that are the same for every seed: those of the suite, then those of the experiments. */
import type { Board } from '../../rules/board.ts';
import { parseBoard } from '../../rules/read/parse.ts';
import { rotationsOf, symmetriesOf } from '../../rules/symmetry.ts';
import { LARGEST_TILE } from '../boards.ts';

export const EDGE_CASES: readonly Board[] = [
  [[2]],
  [[16]],
  [[LARGEST_TILE]],
  [
    [0, 0],
    [0, 8],
  ],
  [
    [4, 0, 0],
    [0, 0, 0],
    [0, 0, 64],
  ],
  [
    [1024, 1024],
    [1024, 1024],
  ],
  // Boards that cannot move, and one whose largest tile never merges.
  [
    [2, 4],
    [8, 16],
  ],
  [
    [32, 2],
    [2, 32],
  ],
  [
    [2, 4, 2],
    [4, 128, 4],
    [2, 4, 2],
  ],
  [
    [2, 2],
    [512, 0],
  ],
  // Results far above the largest input.
  [
    [1024, 1024, 1024],
    [1024, 1024, 1024],
    [1024, 1024, 1024],
  ],
  [
    [512, 512, 0],
    [1024, 0, 1024],
    [0, 1024, 0],
  ],
  // One move that leaves a merged tile behind makes a tile above the sum.
  ...rotationsOf([
    [8, 8],
    [8, 0],
  ]),
];

/**
 * Boards whose best tile takes 5, 6, 10 and 11 moves. Together they tell each problem's move limit from any other
 * limit.
 */
export const MOVE_LIMIT_BOARDS: readonly Board[] = [
  '0 0 0/8 0 0/2 4 2',
  '0 0 0/0 8 0/2 4 2',
  '8 2 0/16 0 0/4 2 0',
  '2 4 4/0 2 8/0 8 4',
].map((text) => parseBoard(text));

/** No move changes them. The largest tile is in each corner in turn, and is missed by comparing texts or whole rows. */
export const LOCKED_BOARDS: readonly Board[] = symmetriesOf([
  [2, 16],
  [8, 4],
]).slice(0, 4);

/** For each move limit, boards that need both left and up, and no other move. Their symmetries need the other pairs. */
export const TWO_WAY_BOARDS: Readonly<Record<number, readonly Board[]>> = {
  5: [
    '0 0 2/2 4 8/8 8 0',
    '8 4 0/4 8 2/0 4 2',
    '0 0 2 8/0 0 4 0/4 0 0 0/0 2 4 8',
    '4 2 2/2 2 2/0 16 2',
    '0 4 16/4 4 2/0 0 2',
    '8 0 0 0/2 8 0 0/0 0 0 2/8 4 0 0',
  ].map((text) => parseBoard(text)),
  10: [
    '4 0 16/8 2 2/64 0 32',
    '4 4 4/2 8 4/0 4 2',
    '8 4 4/0 8 32/2 4 2',
    '0 2 8/4 4 2/2 2 8',
    '4 2 8/8 4 2/32 0 4',
    '8 2 4/4 8 0/0 4 2',
  ].map((text) => parseBoard(text)),
};
