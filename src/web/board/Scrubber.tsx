import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Icon, IconButton } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import { scrubberText } from '../ui/screen-texts.ts';
import type { Timeline } from './timeline.ts';
import './scrubber.css';

const SPEEDS = [1, 2, 4, 16];

/** Playing that has fallen further behind, as in a hidden tab, does not race to catch up. */
const MAX_LAG_MS = 250;
const CLOCK_ICON = 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 8v4l3 2';

interface ScrubberProps {
  readonly timeline: Timeline;
  /** The time of a move at normal speed. */
  readonly beatMs: number;
  /** For moves that were timed, which can also play in real time. */
  readonly times?: readonly (number | null)[] | undefined;
  /** Takes the place of the slider. */
  readonly children?: ComponentChildren;
}

/** Otherwise the arrow keys would be the slider's after a click or a drag. A tap gives it the focus only with its click. */
function giveUpFocus({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.blur();
}

/** Step, scrub and play controls. */
export function Scrubber({ timeline, beatMs, times, children }: ScrubberProps): JSX.Element {
  const text = scrubberText.value;
  const speed = useSignal(1);
  const inRealTime = useSignal(false);
  const position = timeline.position.value;
  const playing = timeline.playing.value;
  const { length } = timeline.recording.value;
  const pace = inRealTime.value ? times : undefined;

  useLayoutEffect(() => {
    if (!playing) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    // Each move is due from when the last was due, so that late timers do not add up.
    let due = performance.now();
    const awaitMove = (): void => {
      const now = performance.now();
      due = Math.max(due, now - MAX_LAG_MS) + (pace?.[timeline.position.peek()] ?? beatMs) / speed.value;
      timer = setTimeout(() => {
        timeline.tick();
        if (timeline.playing.peek()) awaitMove();
      }, due - now);
    };
    awaitMove();
    return () => clearTimeout(timer);
  }, [timeline, playing, beatMs, pace, speed.value]);

  const changeSpeed = (): void => {
    speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length]!;
  };
  const step = (by: number) => (): void => timeline.goTo(timeline.position.value + by);
  return (
    <div class="scrubber">
      {children || (
        <input
          type="range"
          aria-label={text.position}
          min={0}
          max={length}
          value={position}
          onInput={({ currentTarget }) => timeline.goTo(currentTarget.valueAsNumber)}
          onPointerUp={giveUpFocus}
          onClick={giveUpFocus}
        />
      )}
      <div class="scrubber-buttons">
        <IconButton icon={icons.START} label={text.start} disabled={position === 0} onClick={step(-length)} />
        <IconButton
          icon={icons.PREVIOUS}
          label={text.previous}
          disabled={position === 0}
          onClick={step(-1)}
        />
        <IconButton
          primary
          icon={playing ? icons.PAUSE : icons.PLAY}
          label={playing ? text.pause : text.play}
          disabled={length === 0}
          onClick={() => timeline.togglePlaying()}
        />
        <IconButton icon={icons.NEXT} label={text.next} disabled={position === length} onClick={step(1)} />
        <IconButton icon={icons.END} label={text.end} disabled={position === length} onClick={step(length)} />
        <button
          type="button"
          class="icon-button"
          aria-label={`${text.speed} ${speed.value}×`}
          title={text.speed}
          data-cycles
          onClick={changeSpeed}
        >
          {speed.value}×
        </button>
        {times && (
          <button
            type="button"
            class="icon-button"
            aria-label={text.realTime}
            title={text.realTime}
            aria-pressed={inRealTime.value}
            data-cycles
            onClick={() => {
              inRealTime.value = !inRealTime.value;
            }}
          >
            <Icon path={CLOCK_ICON} />
          </button>
        )}
      </div>
    </div>
  );
}
