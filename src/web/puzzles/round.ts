import { batch, effect, type Signal, signal } from '@preact/signals';
import { type Attempt, boardAfter, isSolution } from '../../puzzle/attempt.ts';
import { type Puzzle, parsePuzzleCode } from '../../puzzle/puzzle.ts';
import { DIRECTION_ARROWS, type Direction } from '../../rules/direction.ts';
import type { Step } from '../../rules/move.ts';
import { stepOf } from '../../rules/move.ts';
import type { Frame } from '../board/BoardView.tsx';
import { describeMove } from '../board/messages.ts';
import { solveInWorker } from '../engine/client.ts';
import { reportLoadFailure } from '../shell/lazy.tsx';
import { shellText } from '../shell/messages.ts';
import { announce } from '../shell/notices.tsx';
import { puzzleText } from './messages.ts';
import { progress } from './progress.ts';

/** One puzzle being played. */
export class Round {
  readonly puzzle: Puzzle;
  readonly attempt: Signal<Attempt>;
  readonly frame: Signal<Frame>;
  /** The hint for the current position, as a function so that it follows the language. */
  readonly advice = signal<() => string>();
  #thinking: AbortController | undefined;

  constructor(attempt: Attempt) {
    this.puzzle = parsePuzzleCode(attempt.code);
    this.attempt = signal(attempt);
    this.frame = signal({ board: boardAfter(this.puzzle, attempt.path) });
  }

  get path(): string {
    return this.attempt.value.path;
  }

  get movesLeft(): number {
    return this.puzzle.moves - this.path.length;
  }

  get isWon(): boolean {
    return isSolution(this.puzzle, this.path);
  }

  move = (direction: Direction): void => {
    const text = puzzleText.value;
    if (this.isWon) return;
    if (this.movesLeft === 0) {
      announce(text.outOfMoves);
      return;
    }
    const played = this.#step(this.path, direction);
    if (played.moved) this.#goTo(this.path + direction, { played });
    const outcome = this.isWon ? text.solved : `${text.movesLeft}: ${this.movesLeft}.`;
    announce(`${describeMove(direction, played.moved ? played : undefined)} ${outcome}`);
  };

  undo = (): void => {
    const { path } = this;
    if (path !== '')
      this.#takeBack(path.slice(0, -1), { rewound: this.#step(path.slice(0, -1), path.at(-1) as Direction) });
  };

  restart = (): void => {
    if (this.path !== '') this.#takeBack('', {});
  };

  hint = async (): Promise<void> => {
    if (this.advice.value) return;
    this.#thinking = new AbortController();
    const { signal: thinking } = this.#thinking;
    this.advice.value = () => puzzleText.value.thinking;
    const advice = await this.#think(thinking).catch(reportLoadFailure);
    if (thinking.aborted) return;
    this.advice.value = advice;
    if (!advice) return;
    // The time stays as it is: it dates the path, and an older tab's hint must not make its path the latest.
    this.attempt.value = { ...this.attempt.value, hints: this.attempt.value.hints + 1 };
    progress.save(this.attempt.value);
    announce(advice());
  };

  /** Follows another tab's play on this puzzle until the returned function is called, which also stops any search. */
  watch(): () => void {
    const stopFollowing = effect(() => {
      const stored = progress.attempts.value.get(this.attempt.peek().key);
      if (stored && stored.updatedAt > this.attempt.peek().updatedAt) this.#show(stored, {});
    });
    return () => {
      stopFollowing();
      this.#thinking?.abort();
    };
  }

  /** The next move from here or, if the target is out of reach, how far back it was last within reach. */
  async #think(thinking: AbortSignal): Promise<() => string> {
    const { path, puzzle } = this;
    const { target } = puzzle;
    for (let kept = path.length; kept >= 0 && !thinking.aborted; kept--) {
      const way = await solveInWorker(
        boardAfter(puzzle, path.slice(0, kept)),
        { moves: puzzle.moves - kept, target },
        thinking,
      );
      if (!way.reachable) continue;
      if (kept < path.length) return () => puzzleText.value.outOfReach(target, path.length - kept);
      const direction = way.path[0] as Direction;
      return () =>
        puzzleText.value.tryMove(shellText.value.directions[direction], DIRECTION_ARROWS[direction]);
    }
    return () => puzzleText.value.impossible(target);
  }

  #step(path: string, direction: Direction): Step {
    return stepOf(boardAfter(this.puzzle, path), direction);
  }

  #takeBack(path: string, step: Omit<Frame, 'board'>): void {
    this.#goTo(path, step, this.attempt.value.retries + 1);
    announce(`${puzzleText.value.movesLeft}: ${this.movesLeft}.`);
  }

  #goTo(path: string, step: Omit<Frame, 'board'>, retries = this.attempt.value.retries): void {
    const before = this.attempt.value;
    // Later than its predecessor even if the clock has been set back.
    const updatedAt = Math.max(Date.now(), before.updatedAt + 1);
    this.#show(
      { ...before, path, retries, solved: before.solved || isSolution(this.puzzle, path), updatedAt },
      step,
    );
    progress.save(this.attempt.value);
  }

  #show(attempt: Attempt, step: Omit<Frame, 'board'>): void {
    this.#thinking?.abort();
    batch(() => {
      this.advice.value = undefined;
      this.attempt.value = attempt;
      this.frame.value = { board: boardAfter(this.puzzle, attempt.path), ...step };
    });
  }
}
