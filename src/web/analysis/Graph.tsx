import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { figuresOfLoss } from '../../coach/review/findings.ts';
import { tileClass } from '../board/tile.ts';
import { analysisText, formatPercent, reviewText, scrubberText } from '../ui/screen-texts.ts';
import { formatNumber } from '../ui/texts.ts';
import type { Analysis, Stop } from './analysis.ts';
import { plotOf } from './plot.ts';
import './graph.css';

const percent = (share: number): string => `${100 * share}%`;

/** The review's curve, which is also the game's slider. Its labels all stand outside the plot. */
export function Graph({ analysis }: { analysis: Analysis }): JSX.Element {
  const text = analysisText.value;
  const { position, length } = analysis;
  const findings = analysis.findings.value;
  const { top, stretches } = useMemo(() => plotOf(findings?.curve ?? [], length), [findings, length]);

  const scrub = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const { currentTarget: plot, pointerId } = event;
    if (event.type === 'pointerdown' && event.button === 0 && !(event.target as Element).closest('button'))
      plot.setPointerCapture(pointerId);
    if (!plot.hasPointerCapture(pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    const pressed = Math.round(((event.clientX - left) / width) * length);
    if (pressed !== analysis.position || analysis.isTrying) analysis.goTo(pressed);
  };

  /** Drops may lie on top of each other. A press takes the nearest, and the next press its neighbour. */
  const nearestDrop = ({
    currentTarget,
    clientX,
  }: MouseEvent & { currentTarget: HTMLElement }): number | undefined => {
    const { left, width } = currentTarget.parentElement!.getBoundingClientRect();
    const distance = (stop: Stop): number => Math.abs(left + (width * stop.position) / length - clientX);
    const near = analysis.stops.value
      .filter((stop) => stop.turningPoint && distance(stop) <= currentTarget.offsetWidth / 2)
      .sort((a, b) => distance(a) - distance(b));
    return near[(near.indexOf(analysis.stop!) + 1) % near.length]?.position;
  };

  return (
    <div class="graph">
      <div class="graph-labels">
        {findings && (
          <span class="unit">{findings.estimate ? text.chanceOf : reviewText.value.unit.points}</span>
        )}
        {stretches.map(
          ({ goal, from, to }) =>
            goal && (
              <p key={from} style={{ '--from': percent(from / length), right: percent(1 - to / length) }}>
                <span class={tileClass(goal)}>{goal}</span>
              </p>
            ),
        )}
      </div>
      <div class="graph-scale" aria-hidden="true">
        <span>{findings && (findings.estimate ? formatPercent(1) : formatNumber(top))}</span>
        <span>{findings && 0}</span>
      </div>
      <div class="plot" onPointerDown={scrub} onPointerMove={scrub}>
        <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none" aria-hidden="true">
          {stretches.map(({ from, line, area }) => (
            <g key={from}>
              <path class="area" d={area} />
              <path class="line" d={line} />
            </g>
          ))}
        </svg>
        <span class="cursor" style={{ left: percent(position / length) }} />
        <input
          type="range"
          aria-label={scrubberText.value.position}
          aria-valuetext={position < length ? text.move(position + 1, length) : text.end}
          min={0}
          max={length}
          value={position}
          onInput={({ currentTarget }) => analysis.goTo(currentTarget.valueAsNumber)}
        />
        {analysis.stops.value.map((stop) => {
          if (!stop.turningPoint) return null;
          const { better, played } = figuresOfLoss(stop.turningPoint);
          const label = text.turningPointAt(stop.turningPoint.number);
          return (
            <button
              key={stop.position}
              type="button"
              class="drop"
              aria-label={label}
              title={label}
              aria-current={stop === analysis.stop || undefined}
              style={{
                left: percent(stop.position / length),
                '--from': percent(better / top),
                '--to': percent(played / top),
              }}
              onClick={(event) =>
                analysis.goTo((event.detail > 0 ? nearestDrop(event) : undefined) ?? stop.position)
              }
            />
          );
        })}
      </div>
    </div>
  );
}
