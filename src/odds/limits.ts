import { InputError } from '../base/errors.ts';

/** Boards of up to so many cells are solved whole. */
export const MOST_WHOLE_CELLS = 9;
/** A new tile may be a 2 or a 4, so nobody has to make those. */
export const LEAST_TARGET = 8;
/** A cell has four bits, and two of their patterns mean an empty cell and a kept tile. */
export const MOST_TILE_VALUES = 14;
export const KEY_BITS = 32;

/** An endgame that is forecast to have more afterstates is refused before any work. */
export const MOST_FORECAST_AFTERSTATES = 25_000_000;
/** Work stops once its table and its kernel take this much. A second thread is not counted, so that no answer depends on the cores. */
export const MOST_MEGABYTES = 320;

/** So many afterstates take a fifth of a second or so. */
export const INSTANT_AFTERSTATES = 500_000;
/** A whole table with more afterstates is worth asking a player about. */
export const LARGE_TABLE_AFTERSTATES = 6_000_000;

/**
 * Why a question has no exact answer.
 * - `size`: the board is neither small enough to solve whole, nor 3×4 or 4×4.
 * - `needs-target`: it is 3×4 or 4×4, where only the chance of a target is known.
 * - `too-large`: the work would pass the limit, or did.
 * - `tile-values`: too many different tiles could appear. Only boards with many huge tiles have this.
 * - `needs-table`: the answer needs a table of cost `table`, and the caller ruled out building it.
 */
export type OddsRefusal = 'size' | 'needs-target' | 'too-large' | 'tile-values' | 'needs-table';

/** A question that the exact engine turns down. The message is in English; a screen should word `reason`. */
export class OddsError extends InputError {
  override readonly name: string = 'OddsError';
  readonly reason: OddsRefusal;

  constructor(reason: OddsRefusal, message: string) {
    super(message);
    this.reason = reason;
  }
}
