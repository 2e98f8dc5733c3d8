import { type Board, sizeOf } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { GeneralSearch } from './general-search.ts';
import { NetworkSearch } from './network-search.ts';
import { type NetworkLoader, type NetworkName, networkFor, urlOf } from './networks.ts';
import { Pace } from './pace.ts';
import { type MoveValues, rankMoves, type Search, searchWithin } from './search.ts';

export interface Hint {
  /** Null when no move is left. */
  readonly best: Direction | null;
  readonly values: MoveValues;
  /** Only on boards other than 4×4: false if the values are exact, and true if they are a rough guide. */
  readonly estimate?: boolean;
}

/** Picks the search for a board, and loads a network when it is first needed. */
export class Coach {
  readonly #load: NetworkLoader;
  readonly #networks = new Map<NetworkName, Promise<NetworkSearch>>();
  readonly #general = new GeneralSearch();
  #pace = new Pace(0);

  constructor(load: NetworkLoader) {
    this.#load = load;
  }

  /** A load that fails is tried again by the next call. */
  network(name: NetworkName): Promise<NetworkSearch> {
    const loading =
      this.#networks.get(name) ??
      this.#load(urlOf(name))
        .then((network) => new NetworkSearch(network))
        .catch((cause: Error) => {
          this.#networks.delete(name);
          throw new Error(`the coach's ${name} network could not be loaded: ${cause.message}`, { cause });
        });
    this.#networks.set(name, loading);
    return loading;
  }

  async searchFor(board: Board): Promise<Search> {
    const name = networkFor(board);
    return name ? this.network(name) : this.#general;
  }

  /** Calls in a row with the same `ms` take that long in the mean. */
  async hint(board: Board, ms: number): Promise<Hint> {
    const search = await this.searchFor(board);
    if (this.#pace.meanMs !== ms) this.#pace = new Pace(ms);
    const start = performance.now();
    const { values, exact } = searchWithin(search, board, this.#pace.budgetMs, () => performance.now());
    this.#pace.record(performance.now() - start);
    const { rows, columns } = sizeOf(board);
    const label = rows === 4 && columns === 4 ? {} : { estimate: !exact };
    return { best: rankMoves(values)[0] ?? null, values, ...label };
  }
}
