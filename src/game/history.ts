// What a game consists of: its size, its new tiles, its moves and the milestones on the way.
import { InputError } from '../base/errors.ts';
import { draw } from '../base/random.ts';
import type { Board, Size } from '../rules/board.ts';
import type { Spawn } from '../rules/move.ts';

export const MIN_GAME_SIDE = 2;
export const MAX_GAME_SIDE = 8;
export const STARTING_TILES = 2;
export const CLASSIC: Size = { rows: 4, columns: 4 };

/** What decides a game's tiles. */
export interface GameSetup extends Size {
  readonly seed: number;
  /** A position to start from, in place of two new tiles. */
  readonly start?: Board | undefined;
}

/** All that happened in a game. Every board follows from it. */
export interface History extends GameSetup {
  readonly moves: string;
  /** Recorded new tiles, in the order in which they came. Where the list ends, the seed takes over. */
  readonly spawns?: readonly Spawn[] | undefined;
  /** The milliseconds that each move took, or null where that is not known. */
  readonly times?: readonly (number | null)[] | undefined;
}

export function isGameSize({ rows, columns }: Size): boolean {
  return [rows, columns].every(
    (side) => Number.isInteger(side) && side >= MIN_GAME_SIDE && side <= MAX_GAME_SIDE,
  );
}

export function checkGameSize(size: Size): void {
  if (!(size && isGameSize(size)))
    throw new InputError(`size must have rows and columns, each from ${MIN_GAME_SIDE} to ${MAX_GAME_SIDE}`);
}

const CHANCE_OF_TWO = 0.9;

/** The odds of a new tile, which are all that the coach knows of it. */
export const NEW_TILES: readonly { readonly tile: number; readonly chance: number }[] = [
  { tile: 2, chance: CHANCE_OF_TWO },
  { tile: 4, chance: 1 - CHANCE_OF_TWO },
];

export const MEAN_NEW_TILE = 2.2;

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

/** When a tile was first made. It has no time unless every move up to it was timed. */
export interface Split {
  readonly tile: number;
  readonly ms?: number | undefined;
}

/** Roomy boards could hold far larger tiles than anybody has the time to make. */
const LAST_EXPONENT = 20;

/** The milestones of a size, smallest first: from 256 on 4×4 and 32 on 2×4, to the largest that fits. */
export function bigTiles({ rows, columns }: Size): number[] {
  const cells = rows * columns;
  const first = Math.min(Math.ceil(cells / 2) + 1, cells > 16 ? 10 : 8);
  const last = Math.min(cells + 1, LAST_EXPONENT);
  return Array.from({ length: last - first + 1 }, (_, index) => 2 ** (first + index));
}
