import type { JSX } from 'preact';
import type { Hint } from '../../coach/coach.ts';
import { shortfall } from '../../coach/evaluator.ts';
import { estimatesPoints } from '../../coach/registry.ts';
import type { Size } from '../../rules/board.ts';
import { DIRECTION_ARROWS, type Direction } from '../../rules/direction.ts';
import { KEYPAD_ORDER } from '../input/keys.ts';
import { coachText, formatPercent, oddsText } from '../ui/screen-texts.ts';
import { formatNumber, shellText } from '../ui/texts.ts';
import { hints } from './client.ts';
import { Waiting } from './reply.tsx';
import { useHasTableOf3x3, useTableLink } from './TableControls.tsx';
import './coach.css';

/** A move that gives up this share has half a bar. Most good moves differ by far less than the whole value. */
const HALF_BAR_SHORTFALL = 0.02;
const LEAST_SHOWN_LOSS = 0.0005;

interface ComparisonProps {
  readonly hint: Hint;
  /** The board's, if the hint may be an estimate. */
  readonly size?: Size;
  /** Makes the moves buttons. */
  readonly onMove?: (direction: Direction) => void;
  /** A move that is a real mistake for this player, whatever it would cost the coach. */
  readonly risky?: Direction | undefined;
  /** Shows each move's own value, in place of what it gives up. */
  readonly formatValue?: (value: number) => string;
}

function formatLoss(share: number): string {
  if (share < LEAST_SHOWN_LOSS) return `≈ ${formatPercent(0)}`;
  return `−${formatPercent(share, share < 0.0995 ? 1 : 0)}`;
}

/** The four moves side by side, each with what it gives up against the best. */
export function Comparison({ hint, size, onMove, risky, formatValue }: ComparisonProps): JSX.Element {
  const text = coachText.value;
  const bestLabel = hint.estimate ? text.estimate : text.best;
  const showsPoints = !formatValue && (!hint.estimate || (size && estimatesPoints(size)));
  const kindOf = (direction: Direction): 'best' | 'risky' | 'other' => {
    // Where every figure is nothing, no move is better than another.
    if (direction === hint.best && !(formatValue && hint.values[direction] === 0)) return 'best';
    return direction === risky ? 'risky' : 'other';
  };
  return (
    <ul class={hint.estimate ? 'comparison estimate' : 'comparison'} aria-label={text.comparison}>
      {KEYPAD_ORDER.map((direction) => {
        const value = hint.values[direction];
        const loss = value === undefined ? undefined : shortfall(hint.values, direction);
        const kind = loss === undefined ? 'illegal' : kindOf(direction);
        const labels = {
          illegal: text.illegal,
          best: bestLabel,
          risky: text.risky,
          other: formatLoss(loss ?? 0),
        };
        const contents = (
          <>
            <span role="img" aria-label={shellText.value.directions[direction]}>
              {DIRECTION_ARROWS[direction]}
            </span>{' '}
            {formatValue && value !== undefined ? formatValue(value) : labels[kind]}
          </>
        );
        return (
          <li
            key={direction}
            class={kind}
            style={{ '--bar': loss === undefined ? 0 : 1 / (1 + loss / HALF_BAR_SHORTFALL) }}
            title={value === undefined || !showsPoints ? undefined : text.expected(formatNumber(value))}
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

interface HintNoteProps {
  readonly hint: Hint;
  readonly size: Size;
  readonly class: string;
}

/** Says what a hint's figures mean, and whether they are exact. */
export function HintNote({ hint: { estimate }, size, class: className }: HintNoteProps): JSX.Element {
  const text = coachText.value;
  if (estimate && size.rows === 3 && size.columns === 3) return <NoteWithOffer class={className} />;
  const meaning = estimate ? (estimatesPoints(size) ? 'figures' : 'roughFigures') : 'exactFigures';
  return <p class={className}>{text[meaning]}</p>;
}

function NoteWithOffer({ class: className }: Pick<HintNoteProps, 'class'>): JSX.Element {
  const text = oddsText.value;
  const hasTable = useHasTableOf3x3();
  const { link, dialog } = useTableLink(text.offer, text.offerTitle);
  if (hasTable.state === 'done' && hasTable.value)
    return <p class={className}>{coachText.value.roughFigures}</p>;
  return (
    <>
      <p class={className}>
        <span>
          {text.estimates} {link}
        </span>
      </p>
      {dialog}
    </>
  );
}

/** Stands in for a hint that has not come. If it is being solved exactly, it says how far, and offers to stop. */
export function HintProgress({ onCancel }: { onCancel?: (() => void) | undefined }): JSX.Element {
  const text = oddsText.value;
  const share = hints.share.value;
  if (share === undefined) return <Waiting reply={{ state: 'waiting' }} />;
  const cancel = (): void => {
    onCancel?.();
    hints.cancel();
  };
  return (
    <p class="muted getting-ready hint-progress">
      {text.solving(formatPercent(share))}{' '}
      <button type="button" class="table-link" onClick={cancel}>
        {text.cancel}
      </button>
    </p>
  );
}
