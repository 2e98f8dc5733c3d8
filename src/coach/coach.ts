import { CLASSIC } from '../game/history.ts';
import type { TableStorage } from '../odds/cache.ts';
import { Odds } from '../odds/odds.ts';
import type { Board } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { type Evaluator, type MoveValues, rankMoves } from './evaluator.ts';
import { ExhaustiveEvaluator } from './exhaustive-evaluator.ts';
import { GeneralEvaluator } from './general-evaluator.ts';
import { NetworkEvaluator } from './network-evaluator.ts';
import type { NetworkLoader } from './read-network.ts';
import { type Coverage, coverageOf, type EvaluatorName, playOutCoverageOf } from './registry.ts';
import { Reviewer } from './review/reviewer.ts';
import { deepenWithin, Pace } from './time-control.ts';

export interface Hint {
  /** Null when no move is left. */
  readonly best: Direction | null;
  readonly values: MoveValues;
  /** False if the values are exact. */
  readonly estimate: boolean;
  /** Only if one was given. The values are then the chances of making this tile, from 0 to 1. */
  readonly target?: number;
  /** Only in an exact endgame: how many tiles, those of `target` or more, have to stay where they are. */
  readonly kept?: number;
}

/** Makes each evaluator when it is first needed, and keeps it. */
export class Coach {
  readonly odds: Odds;
  readonly #load: NetworkLoader;
  readonly #evaluators = new Map<EvaluatorName, Promise<Evaluator>>();
  #pace = new Pace(0);
  #reviewer: Reviewer | undefined;

  constructor(load: NetworkLoader, tables?: TableStorage) {
    this.odds = new Odds(tables);
    this.#load = load;
  }

  get reviewer(): Reviewer {
    this.#reviewer ??= new Reviewer(async () => {
      const evaluator = await this.evaluatorFor(playOutCoverageOf(CLASSIC)!);
      return (evaluator as NetworkEvaluator).valueOfMove;
    });
    return this.#reviewer;
  }

  /** A load that fails is tried again by the next call. */
  evaluatorFor({ evaluator: name }: Coverage): Promise<Evaluator> {
    const evaluator =
      this.#evaluators.get(name) ??
      this.#create(name).catch((cause: Error) => {
        this.#evaluators.delete(name);
        throw new Error(`the coach's ${name} network could not be loaded: ${cause.message}`, { cause });
      });
    this.#evaluators.set(name, evaluator);
    return evaluator;
  }

  /** Calls in a row with the same `ms` take that long in the mean. */
  async hint(board: Board, ms: number): Promise<Hint> {
    const coverage = coverageOf(board);
    const evaluator = await this.evaluatorFor(coverage);
    if (this.#pace.meanMs !== ms) this.#pace = new Pace(ms);
    const start = performance.now();
    const { budgetMs, deadlineMs } = this.#pace;
    const { values } = deepenWithin(evaluator, board, budgetMs, () => performance.now(), deadlineMs);
    this.#pace.record(performance.now() - start);
    return { best: rankMoves(values)[0] ?? null, values, estimate: coverage.quality !== 'exact' };
  }

  async #create(name: EvaluatorName): Promise<Evaluator> {
    if (name === 'exhaustive') return new ExhaustiveEvaluator();
    if (name === 'general') return new GeneralEvaluator();
    return new NetworkEvaluator(await this.#load(name));
  }
}
