import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Review } from '../../coach/review.ts';
import type { Timeline } from '../board/timeline.ts';
import { reviewText } from '../ui/screen-texts.ts';
import { formatNumber } from '../ui/texts.ts';

const HEIGHT = 100;

interface OutlookChartProps {
  readonly review: Review;

  readonly timeline: Timeline;
}

/** The outlook at each position. Pressing or dragging on it goes there; the slider does so by keyboard. */
export function OutlookChart({ review, timeline }: OutlookChartProps): JSX.Element {
  const { moves, costliest, outlook: last } = review;
  const { top, line, dots } = useMemo(() => {
    const outlooks = [...moves.map(({ outlook }) => outlook), last];
    const highest = outlooks.reduce((most, outlook) => Math.max(most, outlook), 1);
    const points = outlooks.map(
      (outlook, position) => `${position} ${(HEIGHT * (1 - outlook / highest)).toFixed(1)}`,
    );
    return {
      top: highest,
      line: `M${points.join('L')}`,
      // WebKit stretches the round cap of a line with no length along with the chart.
      dots: costliest.map((number) => `M${points[number - 1]}v.01`).join(''),
    };
  }, [moves, costliest, last]);

  const scrub = (event: PointerEvent & { currentTarget: SVGSVGElement }): void => {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    timeline.goTo(Math.round(((event.clientX - left) / width) * moves.length));
  };

  return (
    <div class="outlook-chart">
      <span class="muted" aria-hidden="true">
        {formatNumber(Math.round(top))}
      </span>
      <svg
        viewBox={`0 0 ${moves.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={reviewText.value.chartSummary(moves[0]!.outlook, last)}
        onPointerDown={scrub}
        onPointerMove={scrub}
      >
        <path class="area" d={`${line}V${HEIGHT}H0z`} />
        <path class="line" d={line} />
        <path class="cursor" d={`M${timeline.position.value} 0v${HEIGHT}`} />
        <path class="dots" d={dots} />
      </svg>
    </div>
  );
}
