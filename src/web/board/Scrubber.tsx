import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { IconButton } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import { scrubberText } from '../ui/screen-texts.ts';
import type { Timeline } from './timeline.ts';
import './scrubber.css';

const SPEEDS = [1, 2, 4, 16];

/** Step, scrub and play controls. `beatMs` is the time of a move at normal speed. */
export function Scrubber({ timeline, beatMs }: { timeline: Timeline; beatMs: number }): JSX.Element {
  const text = scrubberText.value;
  const speed = useSignal(1);
  const position = timeline.position.value;
  const playing = timeline.playing.value;
  const { length } = timeline.recording.value;
  const intervalMs = beatMs / speed.value;

  useLayoutEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => timeline.tick(), intervalMs);
    return () => clearInterval(timer);
  }, [timeline, playing, intervalMs]);

  const changeSpeed = (): void => {
    speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length]!;
  };
  const step = (by: number) => (): void => timeline.goTo(timeline.position.value + by);
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label={text.position}
        min={0}
        max={length}
        value={position}
        onInput={({ currentTarget }) => timeline.goTo(currentTarget.valueAsNumber)}
      />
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
      </div>
    </div>
  );
}
