import type { JSX } from 'preact';
import type { Hint } from '../../coach/coach.ts';
import { shortfall } from '../../coach/evaluator.ts';
import { DIRECTION_ARROWS, type Direction } from '../../rules/direction.ts';
import { KEYPAD_ORDER } from '../input/keys.ts';
import { coachText, formatPercent } from '../ui/screen-texts.ts';
import { formatNumber, shellText } from '../ui/texts.ts';
import './coach.css';

/** A move that gives up this share has half a bar. Most good moves differ by far less than the whole value. */
const HALF_BAR_SHORTFALL = 0.02;
const LEAST_SHOWN_LOSS = 0.0005;

interface ComparisonProps {
  readonly hint: Hint;
  /** Makes the moves buttons. */
  readonly onMove?: (direction: Direction) => void;
  /** The move to mark as the one that was made. */
  readonly played?: Direction;
  /** Points already scored, where shares are of the final score. */
  readonly score?: number;
}

export function formatLoss(share: number): string {
  if (share < LEAST_SHOWN_LOSS) return `≈ ${formatPercent(0)}`;
  return `−${formatPercent(share, share < 0.0995 ? 1 : 0)}`;
}

/** The four moves side by side, each with what it gives up against the best. */
export function Comparison({ hint, onMove, played, score = 0 }: ComparisonProps): JSX.Element {
  const text = coachText.value;
  const totals = Object.fromEntries(
    Object.entries(hint.values).map(([move, value]) => [move, score + value]),
  );
  const bestLabel = hint.estimate ? text.estimate : text.best;
  return (
    <ul class={hint.estimate ? 'comparison estimate' : 'comparison'} aria-label={text.comparison}>
      {KEYPAD_ORDER.map((direction) => {
        const value = hint.values[direction];
        const loss = value === undefined ? undefined : shortfall(totals, direction);
        const kind = loss === undefined ? 'illegal' : direction === hint.best ? 'best' : 'other';
        const contents = (
          <>
            <span role="img" aria-label={shellText.value.directions[direction]}>
              {DIRECTION_ARROWS[direction]}
            </span>{' '}
            {
              {
                illegal: text.illegal,
                best: bestLabel,
                other: formatLoss(loss ?? 0),
              }[kind]
            }
          </>
        );
        return (
          <li
            key={direction}
            class={direction === played ? `${kind} played` : kind}
            style={{ '--bar': loss === undefined ? 0 : 1 / (1 + loss / HALF_BAR_SHORTFALL) }}
            title={value === undefined || hint.estimate ? undefined : text.expected(formatNumber(value))}
          >
            {onMove && value !== undefined ? (
              <button type="button" onClick={() => onMove(direction)}>
                {contents}
              </button>
            ) : (
              <span>{contents}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
