import type { Board } from '../rules/board.ts';
import { parseBoard } from '../rules/read/parse.ts';
import { symmetriesOf } from '../rules/symmetry.ts';

/**
 * For each move limit, the smallest boards that a long random search found to expose each mistake. They make
 * the catch certain for every seed, and the counterexample small. Their answers are solved like any other's.
 */
const SMALLEST: Readonly<Record<number, readonly string[]>> = {
  5: [
    // Merging twice
    '0 8 0/2 4 2/0 0 0',
    '2 0 0/4 8 0/2 0 0',
    // Pairing from the wrong end
    '4 2 8/2 0 2/0 0 0',
    '0 4 0 0/2 4 0 0/0 4 0 0/0 0 2 0',
    // Not merging across gaps
    '0 0 2 0/2 0 2 0/0 0 0 2/0 0 0 0',
    '2 0 2 0/0 0 0 0/2 0 0 0/0 0 0 4',
    // Leaving gaps
    '0 16 4/2 2 8/0 0 0',
    '0 0 0/4 8 0/16 2 2',
    // A move too many
    '0 0 4/8 2 0/4 0 0',
    // A move too few
    '2 0 8/4 0 0/2 0 0',
    // Never repeating, or never reversing, a move
    '4 4 0/4 4 2/4 8 4',
    '0 8 0/0 2 0/2 2 2',
  ],
  10: [
    // Merging twice
    '0 0 0 4/16 0 0 0/0 32 2 8/0 4 0 0',
    '4 2 0 16/0 8 32 0/0 0 0 0/0 0 0 4',
    '0 4 2 0/2 4 2 2/0 0 0 0/0 0 0 0',
    '0 0 4/4 2 2/0 0 4',
    // Pairing from the wrong end
    '0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/4 4 0 0 0/32 16 4 2 8',
    '0 0 0 0/0 0 8 0/0 0 4 16/16 2 16 8',
    // Not merging across gaps
    '0 16 8/0 0 2/4 0 4',
    // Leaving gaps
    '64 4 32/4 2 16/0 8 0',
    '0 0 2 0/4 0 0 16/0 32 0 8/4 0 0 0',
    // A move too many
    '0 0 16 0/4 8 0 2/0 0 4 0/0 32 0 0',
    // A move too few
    '2 16 2/0 0 8/4 0 0',
    // Never repeating, or never reversing, a move
    '0 0 32 16 8/0 0 16 0 0/0 0 4 0 0/0 0 2 8 16/0 32 0 0 0',
    '64 0 2 0/0 8 0 0/128 0 16 8/16 4 0 16',
  ],
};

/** Each in all eight turns, so that a mistake in any single direction shows. */
export function aimedBoards(moves: number): Board[] {
  return (SMALLEST[moves] ?? []).flatMap((text) => symmetriesOf(parseBoard(text)));
}
