// The ways in which people lay out their large tiles on 4×4, and the networks that a benchmark measures.
import { readFileSync } from 'node:fs';
import type { NetworkLoader } from '../src/coach/read-network.ts';
import { unpackNetwork } from '../src/node/coach.ts';
import { type Board, toRows } from '../src/rules/board.ts';
import { symmetriesOf } from '../src/rules/symmetry.ts';
import { loadShipped } from '../testbed/networks.ts';

/** The cells of the large tiles in reading order, the largest first. */
export const FORMATIONS: Readonly<Record<string, readonly number[]>> = {
  snake: [0, 1, 2, 3, 7, 6, 5, 4],
  rows: [0, 1, 2, 3, 4, 5, 6, 7],
  'short snake': [0, 1, 2, 6, 5, 4, 8, 9],
  block: [0, 1, 2, 4, 5, 6, 8, 9],
  square: [0, 1, 4, 5, 2, 6, 3, 7],
  triangle: [0, 1, 4, 2, 5, 8, 3, 6],
};

/** So many tiles from 16384 down, and a 2. The seed chooses the corner. */
export function chainBoard(formation: string, length: number, seed: number): Board {
  const cells = new Array<number>(16).fill(0).with(-1, 2);
  for (const [rank, cell] of FORMATIONS[formation]!.slice(0, length).entries()) cells[cell] = 16384 >> rank;
  const turns = symmetriesOf(toRows(cells, 4));
  return turns[seed % turns.length]!;
}

/** The shipped networks, or one from a file. */
export function networksWith(weights: string | undefined): NetworkLoader {
  return weights ? async () => unpackNetwork(readFileSync(weights)) : loadShipped;
}
