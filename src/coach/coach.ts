import type { Control } from '../base/time-slices.ts';
import type { OddsHost } from '../odds/cache.ts';
import { forecastOdds } from '../odds/forecast.ts';
import { LARGE_TABLE_AFTERSTATES, OddsError } from '../odds/limits.ts';
import { Odds, type OddsOptions } from '../odds/odds.ts';
import { hasEndgames, isSolvedWhole } from '../odds/question.ts';
import { type Board, cellsOf, largestTile, type Size, sizeOf } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { type Evaluator, type MoveValues, type Outlook, rankMoves } from './evaluator.ts';
import { GeneralEvaluator } from './general-evaluator.ts';
import { NetworkEvaluator } from './network-evaluator.ts';
import type { NetworkLoader } from './read-network.ts';
import { type NetworkName, networkFor } from './registry.ts';
import { Reviewer } from './review/reviewer.ts';
import { deepenWithin, Pace } from './time-control.ts';

/** About 25 moves' worth of exact work, which then serves all the moves that follow. */
const AFTERSTATES_PER_MS = 25_000;
/** For a board that no table holds. It takes about as long, and as much memory, as the table of 2×4. */
const MOST_AFTERSTATES = 3_000_000;

export interface Hint {
  /** The move with the highest value. Null when no move is left. */
  readonly best: Direction | null;
  readonly values: MoveValues;
  /** False if the values and the chances are exact. */
  readonly estimate: boolean;
  /** The tile above the largest. Only with `chances`. */
  readonly goal?: number;
  /** Of making the goal after each legal move, from 0 to 1. Absent where the coach is unsure, and with a `target`. */
  readonly chances?: MoveValues;
  /** Only if one was given. The values are then the chances of making this tile, from 0 to 1. */
  readonly target?: number;
  /** Only in an exact endgame: how many tiles, those of `target` or more, have to stay where they are. */
  readonly kept?: number;
}

/** A mean time a move, or so many new tiles ahead, which gives the same hint on every device. */
export type Effort = { readonly ms: number } | { readonly depth: number };

/** The one source of advice. It is given boards only, never a game or its seed. */
export class Coach {
  readonly odds: Odds;
  readonly #load: NetworkLoader;
  readonly #networks = new Map<NetworkName, Promise<NetworkEvaluator>>();
  readonly #general = new GeneralEvaluator();
  #pace = new Pace(0);
  #reviewer: Reviewer | undefined;

  constructor(load: NetworkLoader, host?: OddsHost) {
    this.odds = new Odds(host);
    this.#load = load;
  }

  get reviewer(): Reviewer {
    this.#reviewer ??= new Reviewer(async (size) => (await this.#network(networkFor(size)!)).worthOfMove);
    return this.#reviewer;
  }

  /**
   * Values each move of a valid board: exactly where that is cheap, and otherwise by a search. Only exact work reports
   * progress, and aborting it gives the search's estimate.
   */
  async hint(board: Board, effort: Effort, control: Control = {}): Promise<Hint> {
    if (await this.#isCheapToSolve(board, 'ms' in effort ? effort.ms : 0)) {
      try {
        return await this.exactHint(board, {
          ...control,
          buildTable: false,
          mostAfterstates: MOST_AFTERSTATES,
        });
      } catch (error) {
        if (!(error instanceof OddsError || control.signal?.aborted)) throw error;
      }
    }
    const evaluator = await this.#evaluatorFor(sizeOf(board));
    const outlook =
      'ms' in effort ? this.#searchFor(effort.ms, evaluator, board) : evaluator.atDepth(board, effort.depth);
    return hintOf(board, outlook, true);
  }

  /** The exact odds of a valid board, however long they take. It rejects as `Odds.outlook` does. */
  async exactHint(board: Board, options: OddsOptions = {}): Promise<Hint> {
    const { target } = options;
    const hint = hintOf(board, await this.odds.outlook(board, options), false);
    if (target === undefined) return hint;
    if (!hasEndgames(sizeOf(board))) return { ...hint, target };
    return { ...hint, target, kept: cellsOf(board).filter((tile) => tile >= target).length };
  }

  /** Where no network stands in, a few seconds are cheap. A large table is never built unasked. */
  async #isCheapToSolve(board: Board, ms: number): Promise<boolean> {
    const size = sizeOf(board);
    if (!isSolvedWhole(size)) return false;
    const forecast = forecastOdds(board);
    if (!forecast.possible) return false;
    const most = networkFor(size) ? AFTERSTATES_PER_MS * ms : LARGE_TABLE_AFTERSTATES;
    return forecast.afterstates <= Math.min(most, LARGE_TABLE_AFTERSTATES) || this.odds.hasTable(size);
  }

  /** Calls in a row with the same `ms` take that long in the mean. */
  #searchFor(ms: number, evaluator: Evaluator, board: Board): Outlook {
    if (this.#pace.meanMs !== ms) this.#pace = new Pace(ms);
    const start = performance.now();
    const { budgetMs, deadlineMs } = this.#pace;
    const outlook = deepenWithin(evaluator, board, budgetMs, () => performance.now(), deadlineMs);
    this.#pace.record(performance.now() - start);
    return outlook;
  }

  async #evaluatorFor(size: Size): Promise<Evaluator> {
    const name = networkFor(size);
    return name ? this.#network(name) : this.#general;
  }

  /** A load that fails is tried again by the next call. */
  #network(name: NetworkName): Promise<NetworkEvaluator> {
    const evaluator =
      this.#networks.get(name) ??
      this.#load(name)
        .then((network) => new NetworkEvaluator(network))
        .catch((cause: Error) => {
          this.#networks.delete(name);
          throw new Error(`the coach's ${name} network could not be loaded: ${cause.message}`, { cause });
        });
    this.#networks.set(name, evaluator);
    return evaluator;
  }
}

function hintOf(board: Board, { values, chances }: Outlook, estimate: boolean): Hint {
  const hint = { best: rankMoves(values)[0] ?? null, values, estimate };
  return chances && hint.best ? { ...hint, goal: 2 * largestTile(board), chances } : hint;
}
