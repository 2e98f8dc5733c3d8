import { draw } from '../base/random.ts';

const CHANCE_OF_TWO = 0.9;

/** The odds of a new tile, which are all that the coach knows of it. */
export const NEW_TILES: readonly { readonly tile: number; readonly chance: number }[] = [
  { tile: 2, chance: CHANCE_OF_TWO },
  { tile: 4, chance: 1 - CHANCE_OF_TWO },
];

/**
 * Puts a game's `serial`th new tile on an empty cell, and returns the cell's index. The tile depends on the
 * seed and the serial alone, so undoing a move and making it again brings the same one.
 */
export function spawnTile(cells: number[], seed: number, serial: number): number {
  let empties = 0;
  for (const tile of cells) if (tile === 0) empties++;
  let index = cells.indexOf(0);
  for (let skip = Math.floor(draw(seed, 2 * serial) * empties); skip > 0; skip--)
    index = cells.indexOf(0, index + 1);
  cells[index] = draw(seed, 2 * serial + 1) < CHANCE_OF_TWO ? 2 : 4;
  return index;
}
