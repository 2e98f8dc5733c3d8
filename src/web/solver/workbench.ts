import { batch, effect, signal, untracked } from '@preact/signals';
import { InputError } from '../../base/errors.ts';
import type { Clock } from '../../game/game.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { statedMoves } from '../../rules/read/stated.ts';
import type { SolverState } from '../../solver/link.ts';
import {
  DEFAULT_MOVES,
  isMoveLimit,
  MAX_MOVES,
  type MoveLimit,
  type Progress,
  type Solution,
} from '../../solver/options.ts';
import type { Solve } from '../engine/client.ts';
import { Editor } from './editor.ts';
import { Explorer } from './explorer.ts';
import { beats, type TilePath, withShortPath } from './short-path.ts';

/** A par that takes longer to prove makes no puzzle for a person. */
const PAR_SECONDS = 5;

export type Answer =
  | { readonly state: 'none' | 'failed' }
  | { readonly state: 'searching'; readonly progress?: Progress }
  | { readonly state: 'done'; readonly solution: Solution };

interface SolveRequest {
  readonly board: Board;
  /** Undefined while there is nothing to solve. */
  readonly limit: MoveLimit | undefined;
}

/** The solver screen's state. The answer always belongs to the board and the limit on show, or is absent. */
export class Workbench {
  readonly editor: Editor;
  readonly explorer: Explorer;
  /** Undefined while what was typed, or what the board's text states, is no limit. */
  readonly limit = signal<MoveLimit | undefined>(DEFAULT_MOVES);
  readonly answer = signal<Answer>({ state: 'none' });
  /** The search for a puzzle's par, while it runs. */
  readonly parSearch = signal<AbortController>();
  readonly #solve: Solve;
  /** The limit that the board's text states. */
  #stated: StatedLimit;
  #limitBeforeUnclear: MoveLimit = DEFAULT_MOVES;
  /** What the answer and the path are about. */
  #asked: SolveRequest | undefined;
  /** The last answer that was left behind, for when its request comes back. */
  #previous: (SolveRequest & { readonly answer: Answer }) | undefined;
  /** The latest search. Any other is stale, and its result is dropped. */
  #search: AbortController | undefined;

  constructor(solve: Solve, clock: Clock) {
    this.#solve = solve;
    this.editor = new Editor(clock, (text, isWhole) => this.#takeStatedLimit(text, isWhole));
    this.explorer = new Explorer(solve);
  }

  get analysis(): SolverState {
    const { explorer } = this;
    return {
      board: this.editor.board.value,
      moves: this.limit.value ?? DEFAULT_MOVES,
      path: explorer.path.value,
      position: explorer.timeline.position.value,
    };
  }

  /** Whether the best path makes a larger tile than the one on show, or the same tile sooner. */
  get isOffBestPath(): boolean {
    const answer = this.answer.value;
    return answer.state === 'done' && beats(answer.solution, this.#shown);
  }

  /** Whether the limit is missing because the board's text states one that cannot be taken. */
  get isLimitUnclear(): boolean {
    return this.limit.value === undefined && this.#stated === 'unclear';
  }

  /** Shows what a link holds. An answer to the same request stands. */
  load({ board, moves, path, position }: SolverState): void {
    batch(() => {
      this.editor.setBoard(board);
      // The sample was never on show, so Undo must not lead to it.
      if (!this.#asked) this.editor.earlier.value = [];
      this.limit.value = moves;
      this.#switchTo(this.#request);
      this.explorer.show(this.editor.board.value, moves, path, position);
    });
  }

  /** Answers every change until the returned function is called, which also stops all searches. */
  watch(): () => void {
    const stopSolving = effect(() => {
      const request = this.#request;
      untracked(() => {
        this.#switchTo(request);
        if (this.answer.value.state === 'none') this.solve();
      });
    });
    const stopComparing = effect(() => {
      const { timeline, alternatives } = this.explorer;
      const position = timeline.position.value;
      const isAtRest =
        timeline.recording.value && this.answer.value.state === 'done' && !timeline.playing.value;
      const comparing = new AbortController();
      untracked(() => {
        alternatives.value = {};
        if (isAtRest) this.explorer.findAlternatives(position, comparing.signal).catch(this.#fail);
      });
      return () => comparing.abort();
    });
    return () => {
      stopSolving();
      stopComparing();
      this.parSearch.value?.abort();
      // A search that was cancelled is about to give its result. One that still ran starts again next time.
      if (this.#search?.signal.aborted === false) this.#forgetAnswer();
    };
  }

  solve = async (): Promise<void> => {
    const { board, limit } = this.#request;
    if (limit === undefined || this.#search) return;
    const search = new AbortController();
    this.#search = search;
    this.answer.value = { state: 'searching' };
    const found = await this.#findBest(board, limit, search).catch(() => undefined);
    if (this.#search !== search) return;
    this.#search = undefined;
    if (!found) return this.#fail();
    // The path on show, from a link or an earlier search, may be the better one.
    const shown = this.#shown;
    const solution = beats(shown, found) ? { ...found, ...shown } : found;
    batch(() => {
      this.answer.value = { state: 'done', solution };
      if (shown.path === '') this.showBestPath();
    });
  };

  /** Stops the search, which then gives its best so far. */
  cancel = (): void => this.#search?.abort();

  showBestPath = (): void => {
    const { value: answer } = this.answer;
    if (answer.state === 'done')
      this.explorer.show(this.editor.board.value, this.analysis.moves, answer.solution.path);
  };

  move = (direction: Direction): void => {
    if (!this.editor.mistake.value) this.explorer.move(direction);
  };

  /** Goes back along the path, and from its start on through the edits. */
  undo = (): void => (this.explorer.timeline.position.value > 0 ? this.explorer.undo() : this.editor.undo());

  redo = (): void => this.explorer.redo();

  /** Proves the par of the board's largest tile. Gives undefined if that was cancelled, or the request changed. */
  async toPuzzle(): Promise<Puzzle | 'no-gain' | 'no-par' | undefined> {
    if (this.parSearch.value) return undefined;
    const { board, moves } = this.analysis;
    const search = new AbortController();
    this.parSearch.value = search;
    const options = { moves, shortest: true, timeLimit: PAR_SECONDS };
    const solution = await this.#solve(board, options, search.signal).catch(() => undefined);
    this.parSearch.value = undefined;
    if (search.signal.aborted) return undefined;
    if (!solution?.optimal || solution.path.length > MAX_MOVES) return 'no-par';
    return solution.path === ''
      ? 'no-gain'
      : { board, target: solution.maxTile, moves: solution.path.length };
  }

  get #request(): SolveRequest {
    return {
      board: this.editor.board.value,
      limit: this.editor.mistake.value ? undefined : this.limit.value,
    };
  }

  get #shown(): TilePath {
    return { maxTile: this.explorer.endTile, path: this.explorer.path.value };
  }

  /** Drops the answer and the path, unless they are about this request. */
  #switchTo(request: SolveRequest): void {
    if (request.board === this.#asked?.board && request.limit === this.#asked.limit) return;
    const [previous, answer] = [this.#previous, this.answer.value];
    if (answer.state === 'done') this.#previous = { ...this.#asked!, answer };
    this.#asked = request;
    this.parSearch.value?.abort();
    this.#forgetAnswer();
    this.explorer.show(request.board, request.limit ?? 0, '');
    if (previous?.board !== request.board || previous.limit !== request.limit) return;
    this.answer.value = previous.answer;
    this.showBestPath();
  }

  async #findBest(board: Board, moves: MoveLimit, search: AbortController): Promise<Solution> {
    const best = await this.#solve(board, { moves }, search.signal, (progress) => {
      if (this.#search === search) this.answer.value = { state: 'searching', progress };
    });
    return withShortPath(this.#solve, { board, moves }, best, search.signal);
  }

  /** A limit that is chosen afterwards overrides the text's, until the text states another or is pasted anew. */
  #takeStatedLimit(text: string, isWhole: boolean): void {
    const stated = statedLimit(text);
    if (stated === this.#stated && !isWhole) return;
    const limit = this.limit.value;
    if (stated === 'unclear') this.#limitBeforeUnclear = limit ?? this.#limitBeforeUnclear;
    if (stated !== undefined) this.limit.value = stated === 'unclear' ? undefined : stated;
    else if (this.#stated === 'unclear') this.limit.value = limit ?? this.#limitBeforeUnclear;
    this.#stated = stated;
  }

  #forgetAnswer(): void {
    this.#search?.abort();
    this.#search = undefined;
    this.answer.value = { state: 'none' };
  }

  readonly #fail = (): void => {
    this.answer.value = { state: 'failed' };
  };
}

type StatedLimit = MoveLimit | 'unclear' | undefined;

/** A text for which the command would ask for `--moves` is unclear. */
function statedLimit(text: string): StatedLimit {
  try {
    const moves = statedMoves(text);
    return moves === undefined || isMoveLimit(moves) ? moves : 'unclear';
  } catch (error) {
    if (error instanceof InputError) return 'unclear';
    throw error;
  }
}
