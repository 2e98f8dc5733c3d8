import type { JSX } from 'preact';
import type { Hint } from '../../coach/coach.ts';
import { shortfall } from '../../coach/evaluator.ts';
import { networkFor } from '../../coach/registry.ts';
import { type Board, sizeOf } from '../../rules/board.ts';
import { DIRECTION_ARROWS, type Direction } from '../../rules/direction.ts';
import { KEYPAD_ORDER } from '../input/keys.ts';
import { coachText, formatPercent, oddsText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import { hints } from './client.ts';
import { describeStakes, labelOfMove } from './hint-words.ts';
import { Waiting } from './reply.tsx';
import { useHasTableOf3x3, useTableLink } from './TableControls.tsx';
import './coach.css';

/** A move that gives up this share has half a bar. Most good moves differ by far less than the whole value. */
const HALF_BAR_SHORTFALL = 0.02;

interface ComparisonProps {
  readonly board: Board;
  readonly hint: Hint;
  readonly onMove: (direction: Direction) => void;
}

/** The four moves side by side, each with how it compares. */
export function Comparison({ board, hint, onMove }: ComparisonProps): JSX.Element {
  const text = coachText.value;
  return (
    <ul class="comparison" aria-label={text.comparison}>
      {KEYPAD_ORDER.map((direction) => {
        const value = hint.values[direction];
        const loss = value === undefined ? undefined : shortfall(hint.values, direction);
        const isBest = direction === hint.best;
        const label = value === undefined ? text.illegal : labelOfMove(board, hint, direction);
        const contents = (
          <>
            <span role="img" aria-label={shellText.value.directions[direction]}>
              {DIRECTION_ARROWS[direction]}
            </span>{' '}
            {label}
          </>
        );
        return (
          <li
            key={direction}
            class={value === undefined ? 'illegal' : isBest ? 'best' : 'other'}
            style={{ '--bar': loss === undefined ? 0 : 1 / (1 + loss / HALF_BAR_SHORTFALL) }}
          >
            {value !== undefined ? (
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
  readonly board: Board;
  readonly class: string;
}

/** Says how much the choice matters. On 3×3 an estimate comes with the offer of exact values. */
export function HintNote({ board, hint, class: className }: HintNoteProps): JSX.Element {
  const note = describeStakes(board, hint);
  if (hint.estimate && networkFor(sizeOf(board)) === '3x3')
    return <NoteWithOffer class={className} note={note} />;
  return <p class={className}>{note}</p>;
}

function NoteWithOffer({ class: className, note }: { class: string; note: string }): JSX.Element {
  const text = oddsText.value;
  const hasTable = useHasTableOf3x3();
  const { link, dialog } = useTableLink(text.offer, text.offerTitle);
  if (hasTable.state === 'done' && hasTable.value) return <p class={className}>{note}</p>;
  return (
    <>
      <p class={className}>
        <span>
          {note} {link}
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
