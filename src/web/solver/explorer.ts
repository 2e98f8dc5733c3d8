import { batch, signal } from '@preact/signals';
import { type Board, largestTile } from '../../rules/board.ts';
import { DIRECTIONS, type Direction, parsePath } from '../../rules/direction.ts';
import { traceWinner } from '../../rules/lineage.ts';
import { applyMove, applyPath } from '../../rules/move.ts';
import type { MoveLimit, Solution } from '../../solver/options.ts';
import { type Recording, Timeline } from '../board/timeline.ts';
import { solveInWorker } from '../engine/client.ts';
import { SAMPLE } from './editor.ts';

/** For each of the four moves. Past it, the tile shown is a lower bound. */
const OUTLOOK_SECONDS = 2;

/** What can still be reached after each move: null if it is no move, and missing until it is known. */
export type Outlook = Partial<Record<Direction, Pick<Solution, 'maxTile' | 'path' | 'optimal'> | null>>;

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

/** The path on show, the step of it, and the other moves that could be made there. */
export class Explorer {
  readonly timeline = new Timeline(record(SAMPLE, ''));
  readonly path = signal('');
  readonly outlook = signal<Outlook>({});
  #board = SAMPLE;
  #limit: MoveLimit = 0;
  /** After a move of the user's own, the path goes on with the best moves once they are known. */
  #awaitsEnding = false;

  get endTile(): number {
    return largestTile(this.timeline.recording.value.boardAt(this.path.value.length));
  }

  show(board: Board, limit: MoveLimit, path: string, step = 0): void {
    this.#board = board;
    this.#limit = limit;
    this.#awaitsEnding = false;
    batch(() => {
      this.path.value = path;
      this.outlook.value = {};
      this.timeline.load(record(board, path), step);
    });
  }

  /** Makes a move at the current step, leaving the path if it goes another way. */
  move = (direction: Direction): void => {
    const step = this.timeline.position.value;
    if (this.#movesAfter(step) === -1 || !applyMove(this.timeline.frame.value.board, direction).moved) return;
    if (this.path.value[step] !== direction) {
      const ending = this.outlook.value[direction]?.path;
      this.show(this.#board, this.#limit, this.path.value.slice(0, step) + direction + (ending ?? ''), step);
      this.#awaitsEnding = ending === undefined;
    }
    this.timeline.goTo(step + 1);
  };

  undo = (): void => this.timeline.goTo(this.timeline.position.value - 1);

  redo = (): void => this.timeline.goTo(this.timeline.position.value + 1);

  /** Fills the outlook for a step, move by move, until it is aborted. */
  async lookAround(step: number, looking: AbortSignal): Promise<void> {
    const moves = this.#movesAfter(step);
    const board = this.timeline.recording.peek().boardAt(step);
    const path = this.path.peek();
    const outlook: Outlook = {};
    for (const direction of DIRECTIONS) {
      const next = applyMove(board, direction);
      const found =
        next.moved && moves !== -1
          ? await solveInWorker(next.board, { moves, timeLimit: OUTLOOK_SECONDS }, looking)
          : null;
      if (looking.aborted) return;
      // A longer search may have found the path on show, which a short one must not understate.
      const isBeaten = found && path[step] === direction && found.maxTile < this.endTile;
      outlook[direction] = isBeaten
        ? { maxTile: this.endTile, path: path.slice(step + 1), optimal: false }
        : found;
      this.outlook.value = { ...outlook };
    }
    if (this.#awaitsEnding && step === path.length) this.#appendBest(outlook, largestTile(board));
  }

  #appendBest(outlook: Outlook, present: number): void {
    const tileAfter = (direction: Direction): number => outlook[direction]?.maxTile ?? 0;
    const best = DIRECTIONS.reduce((leader, direction) =>
      tileAfter(direction) > tileAfter(leader) ? direction : leader,
    );
    const path = this.path.value;
    if (tileAfter(best) > present)
      this.show(this.#board, this.#limit, path + best + outlook[best]!.path, path.length);
  }

  /** The moves left after one more from this step, which is -1 at the limit. */
  #movesAfter(step: number): MoveLimit {
    return this.#limit === 'unlimited' ? this.#limit : this.#limit - step - 1;
  }
}
