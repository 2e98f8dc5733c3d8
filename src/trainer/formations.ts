// What the trainer offers. Players name a formation by its free cells in each row, from the side away from the large tiles.
import { type Corner, turned } from '../coach/review/corner.ts';
import { type Board, cellsOf } from '../rules/board.ts';

export interface Formation {
  /** Stored runs hold it, so it never changes. */
  readonly name: string;
  /** With the corner at the top left: 0 for a free cell, and for a kept tile its place in the chain, from the smallest. */
  readonly layout: Board;
  /** The tiles that it can make, in rising order. */
  readonly targets: readonly number[];
  /** The one to offer first. */
  readonly usualTarget: number;
  /** Tables for larger targets take too long to build, so their values are the coach's. */
  readonly largestExact: number;
}

/** What a player chooses to train. */
export interface Endgame {
  readonly formation: string;
  readonly target: number;
  readonly corner: Corner;
}

function formation(
  name: string,
  rows: string,
  targets: readonly number[],
  usualTarget: number,
  largestExact: number = targets.at(-1)!,
): Formation {
  const layout = rows.split('/').map((row) => [...row].map(Number));
  return { name, layout, targets, usualTarget, largestExact };
}

export const FORMATIONS: readonly Formation[] = [
  formation('L3', '6540/1230/0000/0000', [64, 128, 256, 512], 256, 64),
  formation('442', '6543/0012/0000/0000', [64, 128, 256, 512], 256, 64),
  formation('441', '7654/0123/0000/0000', [64, 128, 256], 256),
  formation('44', '8765/1234/0000/0000', [32, 64, 128, 256], 128),
  formation('43', '9876/2345/1000/0000', [32, 64, 128], 64),
  formation('3x4-441', '3210/0000/0000', [64, 128, 256, 512], 128, 256),
  formation('3x4-44', '4321/0000/0000', [64, 128, 256], 128),
  formation('3x4-43', '5432/0001/0000', [32, 64, 128], 64),
  formation('3x3', '000/000/000', [128, 256, 512], 512),
  formation('2x4', '0000/0000', [64, 128, 256], 256),
];

export function formationNamed(name: string): Formation | undefined {
  return FORMATIONS.find((known) => known.name === name);
}

export function freeCells({ layout }: Formation): number {
  return cellsOf(layout).filter((place) => place === 0).length;
}

export function isExact({ largestExact }: Formation, target: number): boolean {
  return target <= largestExact;
}

/** The kept tiles, with every free cell empty. They are a whole chain, so one more target merges into the next big tile. */
export function pictureOf({ formation: name, target, corner }: Endgame): Board {
  const tiles = formationNamed(name)!.layout.map((row) =>
    row.map((place) => place && target * 2 ** (place - 1)),
  );
  return turned(tiles, corner);
}
