import type { NetworkName } from '../src/coach/registry.ts';

export interface Recipe {
  readonly side: number;
  /** How many moves to learn from, in millions. */
  readonly moves: number;
  /** How many weights survive pruning, in thousands. Together the files must stay within 4 MB. */
  readonly keep: number;
  /** Weights are rounded to this many points, a small share of a position's value. */
  readonly unit: number;
}

/** How the networks in src/coach/networks were trained. */
export const RECIPES: Readonly<Record<NetworkName, Recipe>> = {
  '4x4': { side: 4, moves: 1750, keep: 3000, unit: 64 },
  '3x3': { side: 3, moves: 60, keep: 200, unit: 4 },
};
