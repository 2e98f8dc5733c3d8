import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Assessment } from '../../coach/review/reviewer.ts';
import type { Board } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';
import { type Step, stepOf } from '../../rules/move.ts';
import type { Frame } from '../board/BoardView.tsx';
import { describeMove } from '../board/describe-step.ts';
import type { Notices } from '../ui/notices.ts';
import { practiceText, reviewText } from '../ui/screen-texts.ts';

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
  /** Of the player's move if it is wrong, and otherwise of a mistake that they avoided. */
  readonly explanation: string;
}

export function feedbackOn(answer: Direction, tempting: Direction, { best, moves }: Assessment): Feedback {
  const text = practiceText.value;
  const mistake = [answer, tempting, ...DIRECTIONS].find((move) => moves[move]?.isMistake);
  if (!mistake) return { isRight: true, explanation: text.allAlike };
  const isRight = mistake !== answer;
  const { reason } = moves[mistake]!;
  const sentence = reviewText.value.mistake(reason, mistake, best);
  return { isRight, explanation: isRight && reason ? text.avoided(sentence) : sentence };
}

/** A review has measured `known` already. On other tiles it may just miss the bar, and must not turn into a right answer. */
export function withKnownMistake(
  assessment: Assessment | undefined,
  known: Direction,
): Assessment | undefined {
  const move = assessment?.moves[known];
  // An earlier version made drills of moves after which the goal is certain.
  if (!move || known === assessment.best || move.chance === 1) return assessment;
  return { ...assessment, moves: { ...assessment.moves, [known]: { ...move, isMistake: true } } };
}
