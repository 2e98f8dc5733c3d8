import type { JSX } from 'preact';
import { formatDay } from './screen-texts.ts';
import './chart.css';

/** A few bars keep the width that this many would have. */
const LEAST_SLOTS = 24;
const BAR_SHARE = 0.7;

interface ChartProps {
  /** Says to a screen reader what the bars show. */
  readonly summary: string;
  /** The oldest first, and at least one. */
  readonly bars: readonly { readonly value: number; readonly time: number }[];
  readonly top: number;
  readonly format: (value: number) => string;
}

export function Chart({ summary, bars, top, format }: ChartProps): JSX.Element {
  const slots = Math.max(bars.length, LEAST_SLOTS);
  const spacing = slots / bars.length;
  const strokes = bars.map(({ value }, index) => `M${(index + 0.5) * spacing} 100v${(-100 * value) / top}`);
  return (
    <div class="chart">
      <div class="chart-scale muted" aria-hidden="true">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{format(value)}</span>
        ))}
      </div>
      <svg viewBox={`0 0 ${slots} 100`} preserveAspectRatio="none" role="img" aria-label={summary}>
        <path class="rules" d={`M0 0H${slots}M0 50H${slots}M0 100H${slots}`} />
        <path class="bars" d={strokes.join('')} stroke-width={BAR_SHARE} />
      </svg>
      <p class="chart-days muted">
        <span>{formatDay(bars[0]!.time)}</span>
        <span>{formatDay(bars.at(-1)!.time)}</span>
      </p>
    </div>
  );
}
