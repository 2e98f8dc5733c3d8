import { batch, type Signal, signal } from '@preact/signals';
import type { Board } from '../../rules/board.ts';
import type { Step } from '../../rules/move.ts';
import { notices } from '../ui/notices.ts';
import type { Frame } from './BoardView.tsx';
import { describeMove } from './describe-step.ts';
import type { Marks } from './grid.ts';

/** A run of moves that can be looked at in any order. */
export interface Recording {
  readonly length: number;
  boardAt(position: number): Board;
  /** The move that leaves `position`, unless an edit does, or nothing. */
  stepFrom(position: number): Step | undefined;
  marksAt?(position: number): Marks;
}

/** A place in a recording, for stepping, scrubbing and playing through it. */
export class Timeline<Moves extends Recording = Recording> {
  readonly recording: Signal<Moves>;
  readonly position = signal(0);
  readonly frame: Signal<Frame>;
  readonly playing = signal(false);

  constructor(recording: Moves) {
    this.recording = signal(recording);
    this.frame = signal({ board: recording.boardAt(0) });
  }

  /** Switches to another recording, with no animation. */
  load(recording: Moves, position: number): void {
    batch(() => {
      this.recording.value = recording;
      this.playing.value = false;
      this.position.value = position;
      this.#show(position);
    });
  }

  /** Goes to a position by the user's hand, which stops the playing. */
  goTo(position: number): void {
    this.playing.value = false;
    const played = this.#show(position);
    if (played) notices.announce(describeMove(played.direction, played));
  }

  togglePlaying(): void {
    const { length } = this.recording.value;
    if (this.position.value === length) this.#show(0);
    this.playing.value = !this.playing.value && length > 0;
  }

  /** One beat of playing. */
  tick(): void {
    this.#show(this.position.value + 1);
    if (this.position.value === this.recording.value.length) this.playing.value = false;
  }

  #show(wanted: number): Step | undefined {
    const recording = this.recording.peek();
    const from = this.position.peek();
    const to = Math.max(0, Math.min(wanted, recording.length));
    const played = to === from + 1 ? recording.stepFrom(from) : undefined;
    const rewound = to === from - 1 ? recording.stepFrom(to) : undefined;
    batch(() => {
      this.position.value = to;
      this.frame.value = {
        board: played?.board ?? recording.boardAt(to),
        played,
        rewound,
        marks: recording.marksAt?.(to),
      };
    });
    return played;
  }
}
