import { batch, effect, type Signal, signal } from '@preact/signals';
import { type Attempt, boardAfter, isSolution } from '../../puzzle/attempt.ts';
import { type Puzzle, parsePuzzleCode } from '../../puzzle/puzzle.ts';
import { DIRECTION_ARROWS, type Direction } from '../../rules/direction.ts';
import { type Step, stepOf } from '../../rules/move.ts';
import type { Frame } from '../board/BoardView.tsx';
import { describeMove } from '../board/describe-step.ts';
import type { Solve } from '../engine/client.ts';
import { puzzleText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import type { Attempts } from './attempts.ts';

/** One puzzle being played. */
export class PuzzlePlay {
  readonly puzzle: Puzzle;
  readonly attempt: Signal<Attempt>;
  readonly frame: Signal<Frame>;
  /** The hint for the current position, as a function so that it follows the language. */
  readonly advice = signal<() => string>();
  #thinking: AbortController | undefined;
  readonly #attempts: Attempts;
  readonly #solve: Solve;

  constructor(attempt: Attempt, attempts: Attempts, solve: Solve) {
    this.#attempts = attempts;
    this.#solve = solve;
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
      this.#attempts.host.notices.announce(text.outOfMoves);
      return;
    }
    const played = this.#step(this.path, direction);
    if (played.moved) this.#goTo(this.path + direction, { played });
    const outcome = this.isWon ? text.solved : `${text.movesLeft}: ${this.movesLeft}.`;
    this.#attempts.host.notices.announce(
      `${describeMove(direction, played.moved ? played : undefined)} ${outcome}`,
    );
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
    if (this.advice.value || this.isWon) return;
    this.#thinking = new AbortController();
    const { signal: thinking } = this.#thinking;
    this.advice.value = () => puzzleText.value.thinking;
    const advice = await this.#think(thinking).catch(() => this.#attempts.reportEngineFailure(this.hint));
    if (thinking.aborted) return;
    this.advice.value = advice;
    if (!advice) return;
    this.#attempts.host.notices.dismiss('engine');
    // The time stays as it is: it dates the path, and an older tab's hint must not make its path the latest.
    this.attempt.value = { ...this.attempt.value, hints: this.attempt.value.hints + 1 };
    this.#attempts.save(this.attempt.value);
    this.#attempts.host.notices.announce(advice());
  };

  /** Follows another tab's play on this puzzle until the returned function is called, which also stops any search. */
  watch(): () => void {
    const stopFollowing = effect(() => {
      const stored = this.#attempts.byKey.value.get(this.attempt.peek().key);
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
      const way = await this.#solve(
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

  #takeBack(path: string, change: Omit<Frame, 'board'>): void {
    this.#goTo(path, change, this.attempt.value.retries + 1);
    this.#attempts.host.notices.announce(`${puzzleText.value.movesLeft}: ${this.movesLeft}.`);
  }

  #goTo(path: string, change: Omit<Frame, 'board'>, retries = this.attempt.value.retries): void {
    const before = this.attempt.value;
    // Later than its predecessor even if the clock has been set back.
    const updatedAt = Math.max(this.#attempts.host.clock(), before.updatedAt + 1);
    this.#show(
      { ...before, path, retries, solved: before.solved || isSolution(this.puzzle, path), updatedAt },
      change,
    );
    this.#attempts.save(this.attempt.value);
  }

  #show(attempt: Attempt, change: Omit<Frame, 'board'>): void {
    this.#thinking?.abort();
    batch(() => {
      this.advice.value = undefined;
      this.attempt.value = attempt;
      this.frame.value = { board: boardAfter(this.puzzle, attempt.path), ...change };
    });
  }
}
