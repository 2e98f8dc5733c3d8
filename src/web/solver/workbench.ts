import { batch, effect, signal, untracked } from '@preact/signals';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import type { Board } from '../../rules/board.ts';
import type { Analysis } from '../../solver/link.ts';
import {
  DEFAULT_MOVES,
  MAX_MOVES,
  type MoveLimit,
  type Progress,
  type Solution,
} from '../../solver/options.ts';
import { solveInWorker } from '../engine/client.ts';
import { Editor } from './editor.ts';
import { Explorer } from './explorer.ts';

/** A short path is easier to follow, so a quick answer is worth this much more time to shorten. */
const SHORTENING_SECONDS = 0.2;

export type Answer =
  | { readonly state: 'none' | 'failed' }
  | { readonly state: 'searching'; readonly progress?: Progress }
  | { readonly state: 'done'; readonly solution: Solution };

/** The solver screen's state. The answer always belongs to the board and the limit on show, or is absent. */
export class Workbench {
  readonly editor = new Editor();
  readonly explorer = new Explorer();
  /** Undefined while what was typed is no limit. */
  readonly limit = signal<MoveLimit | undefined>(DEFAULT_MOVES);
  readonly answer = signal<Answer>({ state: 'none' });
  /** The latest search. Any other is stale, and its result is dropped. */
  #search: AbortController | undefined;
  /** The path that a link asked for, until the question that it belongs to is taken up. */
  #linked: Analysis | undefined;

  get analysis(): Analysis {
    const { explorer } = this;
    return {
      board: this.editor.board.value,
      moves: this.limit.value ?? DEFAULT_MOVES,
      path: explorer.path.value,
      position: explorer.timeline.position.value,
    };
  }

  load(analysis: Analysis): void {
    this.#linked = analysis;
    batch(() => {
      this.editor.setBoard(analysis.board);
      this.limit.value = analysis.moves;
    });
  }

  /** Answers every change until the returned function is called, which also stops all searches. */
  watch(): () => void {
    const stopSolving = effect(() => {
      const question = {
        board: this.editor.board.value,
        limit: this.editor.mistake.value ? undefined : this.limit.value,
      };
      untracked(() => this.#takeUp(question.board, question.limit));
    });
    const stopLooking = effect(() => {
      const { timeline, outlook } = this.explorer;
      const step = timeline.position.value;
      const isAtRest =
        timeline.recording.value && this.answer.value.state === 'done' && !timeline.playing.value;
      const looking = new AbortController();
      untracked(() => {
        outlook.value = {};
        if (isAtRest) this.explorer.lookAround(step, looking.signal).catch(this.#fail);
      });
      return () => looking.abort();
    });
    return () => {
      stopSolving();
      stopLooking();
      this.#abandonSearch();
      this.#linked = this.analysis;
    };
  }

  solveAgain = (): void => this.#takeUp(this.editor.board.value, this.limit.value);

  /** Stops the search, which then gives its best so far. */
  cancel = (): void => this.#search?.abort();

  showBestPath = (): void => {
    const { value: answer } = this.answer;
    if (answer.state === 'done')
      this.explorer.show(this.editor.board.value, this.analysis.moves, answer.solution.path);
  };

  /** Proves the par of the board's largest tile. Gives undefined if the question changed meanwhile. */
  async toPuzzle(): Promise<Puzzle | 'no-gain' | 'no-par' | undefined> {
    const { board, moves } = this.analysis;
    const before = this.answer.value;
    const solution = await this.#run((search, onProgress) =>
      solveInWorker(board, { moves, shortest: true }, search, onProgress),
    );
    if (!solution) return undefined;
    this.answer.value = before;
    if (!solution.optimal || solution.path.length > MAX_MOVES) return 'no-par';
    return solution.path === ''
      ? 'no-gain'
      : { board, target: solution.maxTile, moves: solution.path.length };
  }

  #takeUp(board: Board, limit: MoveLimit | undefined): void {
    const linked = this.#linked;
    this.#linked = undefined;
    this.#abandonSearch();
    this.answer.value = { state: 'none' };
    this.explorer.show(board, limit ?? 0, linked?.path ?? '', linked?.position);
    if (limit !== undefined) this.#solve(board, limit);
  }

  async #solve(board: Board, moves: MoveLimit): Promise<void> {
    const solution = await this.#run(async (search, onProgress) => {
      const start = performance.now();
      const best = await solveInWorker(board, { moves }, search, onProgress);
      if (!best.optimal || performance.now() - start > 1000 * SHORTENING_SECONDS) return best;
      const short = await solveInWorker(
        board,
        { moves, shortest: true, timeLimit: SHORTENING_SECONDS },
        search,
      );
      return short.maxTile === best.maxTile ? { ...best, path: short.path } : best;
    });
    if (!solution) return;
    batch(() => {
      this.answer.value = { state: 'done', solution };
      if (this.explorer.path.value === '') this.showBestPath();
    });
  }

  /** Runs a search with its progress on show. Gives undefined if it failed or has gone stale. */
  async #run(
    find: (search: AbortSignal, onProgress: (progress: Progress) => void) => Promise<Solution>,
  ): Promise<Solution | undefined> {
    const search = new AbortController();
    this.#search = search;
    this.answer.value = { state: 'searching' };
    const onProgress = (progress: Progress): void => {
      // Progress travels apart from the result, and may arrive after it.
      if (this.#search === search) this.answer.value = { state: 'searching', progress };
    };
    const solution = await find(search.signal, onProgress).catch(() => undefined);
    if (this.#search !== search) return undefined;
    this.#search = undefined;
    if (!solution) this.#fail();
    return solution;
  }

  #abandonSearch(): void {
    this.#search?.abort();
    this.#search = undefined;
  }

  readonly #fail = (): void => {
    this.answer.value = { state: 'failed' };
  };
}
