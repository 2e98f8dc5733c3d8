import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Assessment } from '../../drills/exercise.ts';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { type Step, stepOf } from '../../rules/move.ts';
import type { Frame } from '../board/BoardView.tsx';
import { describeMove } from '../board/describe-step.ts';
import type { Notices } from '../ui/notices.ts';
import { reviewText } from '../ui/screen-texts.ts';

/** A position that takes one move as its answer. No new tile follows. */
export class Exercise {
  readonly answer = signal<Step>();
  readonly frame: ReadonlySignal<Frame>;
  readonly #board: Board;
  readonly #notices: Notices;

  constructor(board: Board, notices: Notices) {
    this.#board = board;
    this.#notices = notices;
    this.frame = computed(() => ({ board: this.answer.value?.board ?? board, played: this.answer.value }));
  }

  move = (direction: Direction): void => {
    // Only a button leaves the feedback, so a key that is pressed twice cannot skip it.
    if (this.answer.value) return;
    const step = stepOf(this.#board, direction);
    if (step.moved) this.answer.value = step;
    else this.#notices.announce(describeMove(direction, undefined));
  };

  retry = (): void => {
    this.answer.value = undefined;
  };
}

export interface Feedback {
  readonly isRight: boolean;
  readonly explanation: string;
}

export function feedbackOn(answer: Direction, assessment: Assessment): Feedback {
  return {
    isRight: !assessment.moves[answer]!.isMistake,
    explanation: reviewText.value.why(assessment, answer),
  };
}
