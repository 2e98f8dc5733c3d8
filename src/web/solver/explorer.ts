import { batch, signal } from '@preact/signals';
import { type Board, largestTile } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { traceWinner } from '../../rules/explain.ts';
import { applyMove } from '../../rules/move.ts';
import { applyPath, parsePath } from '../../rules/path.ts';
import type { MoveLimit, Solution } from '../../solver/options.ts';
import { type Recording, Timeline } from '../board/timeline.ts';
import type { Solve } from '../engine/client.ts';
import { SAMPLE } from './editor.ts';
import { withShortPath } from './short-path.ts';

/** For each of the four moves, about two seconds. Past it, the tile shown is a lower bound. */
const ALTERNATIVE_WORK = 6e9;

/** What can still be reached after each move: null if it is no move, and missing until it is known. */
export type Alternatives = Partial<Record<Direction, Pick<Solution, 'maxTile' | 'path' | 'optimal'> | null>>;

function record(board: Board, path: string): Recording {
  const steps = applyPath(board, parsePath(path));
  const builders = path === '' ? [] : traceWinner(board, steps);
  const boardAt = (position: number): Board => steps[position - 1]?.board ?? board;
  return {
    length: steps.length,
    boardAt,
    stepFrom: (position) => steps[position]!,
    marksAt: (position) => ({ outlined: builders[position] ?? [] }),
  };
}

/** The path on show, the position of it, and the other moves that could be made there. */
export class Explorer {
  readonly timeline = new Timeline(record(SAMPLE, ''));
  readonly path = signal('');
  readonly alternatives = signal<Alternatives>({});
  readonly #solve: Solve;
  #board = SAMPLE;
  #limit: MoveLimit = 0;
  /** The position after a move of the user's own, from which the best moves are not known yet. */
  #ownFrom: number | undefined;

  constructor(solve: Solve) {
    this.#solve = solve;
  }

  get endTile(): number {
    return largestTile(this.timeline.recording.value.boardAt(this.path.value.length));
  }

  show(board: Board, limit: MoveLimit, path: string, position = 0, ownFrom?: number): void {
    this.#board = board;
    this.#limit = limit;
    this.#ownFrom = ownFrom;
    batch(() => {
      this.path.value = path;
      this.alternatives.value = {};
      this.timeline.load(record(board, path), position);
    });
  }

  /** Makes a move at the current position, leaving the path if it goes another way. */
  move = (direction: Direction): void => {
    const position = this.timeline.position.value;
    if (this.#movesAfter(position) === -1 || !applyMove(this.timeline.frame.value.board, direction).moved)
      return;
    if (this.path.value[position] !== direction) {
      const path = this.path.value.slice(0, position) + direction;
      const ending = this.alternatives.value[direction]?.path;
      this.show(
        this.#board,
        this.#limit,
        path + (ending ?? ''),
        position,
        ending === undefined ? Math.min(this.#ownFrom ?? path.length, path.length) : undefined,
      );
    }
    this.timeline.goTo(position + 1);
  };

  undo = (): void => this.timeline.goTo(this.timeline.position.value - 1);

  redo = (): void => this.timeline.goTo(this.timeline.position.value + 1);

  /** Fills the alternatives at a position, move by move, until it is aborted. */
  async findAlternatives(position: number, signal: AbortSignal): Promise<void> {
    // The new path brings another call.
    if (this.#ownFrom !== undefined) return this.#findEnding(signal);
    const moves = this.#movesAfter(position);
    const board = this.timeline.recording.peek().boardAt(position);
    const path = this.path.peek();
    const alternatives: Alternatives = {};
    for (const direction of DIRECTIONS) {
      const next = applyMove(board, direction);
      const found = next.moved && moves !== -1 ? await this.#bestFrom(next.board, moves, signal) : null;
      if (signal.aborted) return;
      // A longer search may have found the path on show, which a short one must not understate.
      const isBeaten = found && path[position] === direction && found.maxTile < this.endTile;
      alternatives[direction] = isBeaten
        ? { maxTile: this.endTile, path: path.slice(position + 1), optimal: false }
        : found;
      this.alternatives.value = { ...alternatives };
    }
  }

  /** Ends the path as if each of the user's moves had waited for the ending of the one before. */
  async #findEnding(signal: AbortSignal): Promise<void> {
    const path = this.path.peek();
    for (let from = this.#ownFrom!; ; this.#ownFrom = from) {
      const board = this.timeline.recording.peek().boardAt(from);
      const { path: ending } = await this.#bestFrom(board, this.#movesAfter(from - 1), signal);
      if (signal.aborted) return;
      const ended = path.slice(0, from) + ending;
      if (ended.startsWith(path))
        return this.show(this.#board, this.#limit, ended, this.timeline.position.peek());
      from = Array.from(path).findIndex((move, index) => move !== ended[index]) + 1;
    }
  }

  async #bestFrom(board: Board, moves: MoveLimit, signal: AbortSignal): Promise<Solution> {
    const best = await this.#solve(board, { moves, work: ALTERNATIVE_WORK }, signal);
    return withShortPath(this.#solve, { board, moves }, best, signal);
  }

  /** The moves left after one more from this position, which is -1 at the limit. */
  #movesAfter(position: number): MoveLimit {
    return this.#limit === 'unlimited' ? this.#limit : this.#limit - position - 1;
  }
}
