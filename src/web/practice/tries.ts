import { batch, type Signal, signal } from '@preact/signals';
import { Game } from '../../game/game.ts';
import { type Board, sizeOf } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import type { Frame } from '../board/BoardView.tsx';
import { describeMove } from '../board/describe-step.ts';
import type { Notices } from '../ui/notices.ts';
import { practiceText } from '../ui/screen-texts.ts';
import { type Goal, type Outcome, outcomeOf } from './goal.ts';

/** One position, played again and again on fresh tiles. Its games are never stored, so they set no record. */
export class Tries {
  readonly start: Board;
  readonly goal: Goal;
  readonly frame: Signal<Frame>;
  readonly moves = signal(0);
  readonly outcome = signal<Outcome>();
  readonly tally = signal({ reached: 0, tries: 0 });
  readonly #notices: Notices;
  #game: Game;

  constructor(start: Board, goal: Goal, notices: Notices) {
    this.start = start;
    this.goal = goal;
    this.#notices = notices;
    this.#game = this.#newGame();
    this.frame = signal({ board: start });
  }

  move = (direction: Direction): void => {
    if (this.outcome.value) return;
    const played = this.#game.move(direction);
    const outcome = played && outcomeOf(this.goal, this.#game);
    batch(() => {
      if (played) this.frame.value = { board: played.board, played };
      this.moves.value = this.#game.position;
      this.outcome.value = outcome;
      if (outcome) this.#count(outcome === 'reached');
    });
    const ending = outcome ? ` ${practiceText.value.outcomes[outcome]}` : '';
    this.#notices.announce(describeMove(direction, played) + ending);
  };

  again = (): void => {
    batch(() => {
      // Otherwise giving up on every bad try would keep a perfect tally.
      if (!this.outcome.value && this.moves.value > 0) this.#count(false);
      this.#game = this.#newGame();
      this.frame.value = { board: this.start };
      this.moves.value = 0;
      this.outcome.value = undefined;
    });
  };

  /** Given no seed, a game takes a fresh one. */
  #newGame(): Game {
    return new Game({ ...sizeOf(this.start), start: this.start });
  }

  #count(isReached: boolean): void {
    const { reached, tries } = this.tally.value;
    this.tally.value = { reached: reached + Number(isReached), tries: tries + 1 };
  }
}
