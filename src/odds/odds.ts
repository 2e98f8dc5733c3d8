/**
 * Exact odds in the game with new tiles. docs/how-it-works.md has the method.
 *
 * - A board of up to nine cells is solved whole, for the score or for a target. A target counts as made once a tile
 *   that large is on the board, so every move then has the value 1.
 * - 3×4 and 4×4 have endgames, which need a target. The tiles that large or larger are kept: the aim is one more
 *   tile of the target, and a move that shifts or merges a kept tile fails, even if it also makes the target.
 *
 * Keep one `Odds`, and simply ask it about each board. It finds the table that serves: every later position of an
 * endgame, in any corner and under any kept tiles of the same pattern, is then a look-up, and so is every board
 * that a new tile could have made. Ask in the order of play, since the earliest position solves all the rest.
 */
import { Mutex } from '../base/mutex.ts';
import type { Control } from '../base/time-slices.ts';
import type { Board, Size } from '../rules/board.ts';
import { DamagedTable, IDLE_BYTES, type OddsHost, TableCache } from './cache.ts';
import { enclosingGame, type Forecast, forecastOdds, isLarge, NO_WORK } from './forecast.ts';
import { OddsError } from './limits.ts';
import { isSolvedWhole, type Move, pose, type Subgame, wholeGame } from './question.ts';
import { type ExactOutlook, type ExactValues, outlookOf, type SolveControl } from './table.ts';
import type { Variant } from './variant.ts';

export interface OddsOptions extends SolveControl {
  /** A power of two from 8. Without it, the values are expected scores. */
  readonly target?: number | undefined;
  /** With false, a question of cost `table` rejects with `needs-table`, also if a built table proves damaged. */
  readonly buildTable?: boolean | undefined;
}

/** A whole table: for the score, or for the chance of a target. */
export interface TableName extends Size {
  readonly target?: number | undefined;
}

export class Odds {
  readonly cache: TableCache;
  /** One question at a time, so that the limit on memory holds. */
  readonly #solving = new Mutex();

  constructor(host: OddsHost = {}) {
    this.cache = new TableCache(host);
  }

  /**
   * The value of each legal move on a valid board. Work is done in slices of about 25 ms, and `onProgress` is called
   * only if there is more than one, or a whole table to build. Rejects with an `OddsError` if there is no answer.
   */
  async outlook(board: Board, options: OddsOptions = {}): Promise<ExactOutlook> {
    options.signal?.throwIfAborted();
    const { moves, subgame } = pose(board, options.target);
    if (!subgame) return outlookOf(moves, [])!;
    const known = await this.#lookUp(moves, subgame);
    return known ?? this.#solving.run(options.signal, () => this.#solve(moves, subgame, options));
  }

  async values(board: Board, options: OddsOptions = {}): Promise<ExactValues> {
    return (await this.outlook(board, options)).values;
  }

  /** As `forecastOdds`, but what is solved or stored already is `instant`. It reads one layer at most. */
  async forecast(board: Board, target?: number): Promise<Forecast> {
    const fresh = forecastOdds(board, target);
    if (!fresh.possible || fresh.afterstates === 0) return fresh;
    const { moves, subgame } = pose(board, target);
    if (await this.#lookUp(moves, subgame!)) return NO_WORK;
    // A board that no game reaches mostly joins the table within a few moves.
    const joinsTable = fresh.cost === 'table' && (await this.#isBuilt(subgame!.variant));
    return joinsTable ? { ...fresh, cost: 'seconds' } : fresh;
  }

  async hasTable({ target, ...size }: TableName): Promise<boolean> {
    const game = isSolvedWhole(size) ? wholeGame(size, target) : undefined;
    return !!game && this.#isBuilt(game.variant);
  }

  /**
   * Builds a whole table, and says whether it is in the storage. Questions are answered meanwhile. No progress is
   * heard while someone else is building it.
   */
  async buildTable({ target, ...size }: TableName, control: Control = {}): Promise<boolean> {
    if (!isSolvedWhole(size)) throw new OddsError('size', `${size.rows}×${size.columns} has no whole table`);
    const game = wholeGame(size, target);
    return !game || (await this.cache.build(game, control, { pin: true })).isStored;
  }

  async #isBuilt(variant: Variant): Promise<boolean> {
    return (await this.cache.tableOf(variant).whole?.isBuilt()) ?? false;
  }

  async #lookUp(moves: readonly Move[], { variant, roots }: Subgame): Promise<ExactOutlook | undefined> {
    const table = this.cache.tableOf(variant);
    try {
      await table.whole?.isBuilt();
      return outlookOf(moves, await table.partsAt(roots[0]!.sum));
    } catch (error) {
      if (error instanceof DamagedTable) return undefined;
      throw error;
    }
  }

  async #solve(moves: readonly Move[], subgame: Subgame, options: OddsOptions): Promise<ExactOutlook> {
    const { variant } = subgame;
    const game = enclosingGame(subgame);
    for (let builds = 0; ; ) {
      const known = await this.#lookUp(moves, subgame);
      if (known) return known;
      if (game && !(await this.#isBuilt(variant))) {
        if (options.buildTable === false && isLarge(game))
          throw new OddsError('needs-table', `the table of ${variant.rows}×${variant.columns} is not built`);
        // The caller can offer to stop, also while someone else's build comes first.
        options.onProgress?.(0);
        // If the storage loses what was just written to it, a second build is held in memory.
        await this.cache.build(game, options, { store: builds++ === 0 });
        continue;
      }
      const table = this.cache.tableOf(variant);
      const isCrowded = table.bytes > IDLE_BYTES;
      this.cache.makeRoomFor(variant);
      try {
        await table.extend(subgame, options);
        return outlookOf(moves, await table.partsAt(subgame.roots[0]!.sum))!;
      } catch (error) {
        // What earlier questions left in the table must not cost this one its answer.
        if (error instanceof OddsError && !options.mostAfterstates && isCrowded) table.dropAdded();
        else if (!(error instanceof DamagedTable)) throw error;
      }
    }
  }
}
