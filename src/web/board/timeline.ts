import { batch, type Signal, signal } from '@preact/signals';
import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { announce } from '../shell/notices.tsx';
import type { Frame } from './BoardView.tsx';
import type { Step } from './grid.ts';
import { describeMove } from './messages.ts';

/** A run of moves that can be looked at in any order. */
export interface Recording {
  readonly length: number;
  boardAt(position: number): Board;
  /** The move that leaves `position`. */
  stepFrom(position: number): Step & { readonly direction: Direction };
}

/** A place in a recording, for stepping, scrubbing and playing through it. */
export class Timeline {
  readonly recording: Recording;
  readonly position: Signal<number>;
  readonly frame: Signal<Frame>;
  readonly playing = signal(false);

  constructor(recording: Recording, position = 0) {
    this.recording = recording;
    this.position = signal(position);
    this.frame = signal({ board: recording.boardAt(position) });
  }

  /** Goes to a position by the user's hand, which stops the playing. */
  goTo(position: number): void {
    this.playing.value = false;
    this.#show(position);
    const { played } = this.frame.peek();
    if (played) announce(describeMove(this.recording.stepFrom(this.position.peek() - 1).direction, played));
  }

  togglePlaying(): void {
    if (this.position.value === this.recording.length) this.#show(0);
    this.playing.value = !this.playing.value && this.recording.length > 0;
  }

  /** One beat of playing. */
  tick(): void {
    this.#show(this.position.value + 1);
    if (this.position.value === this.recording.length) this.playing.value = false;
  }

  #show(wanted: number): void {
    const { recording } = this;
    const from = this.position.peek();
    const to = Math.max(0, Math.min(wanted, recording.length));
    const played = to === from + 1 ? recording.stepFrom(from) : undefined;
    const rewound = to === from - 1 ? recording.stepFrom(to) : undefined;
    batch(() => {
      this.position.value = to;
      this.frame.value = { board: played?.board ?? recording.boardAt(to), played, rewound };
    });
  }
}
