import type { JSX } from 'preact';
import { DIRECTION_ARROWS, type Direction } from '../../rules/direction.ts';
import { KEYPAD_ORDER } from '../input/keys.ts';
import { coachText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import './move-buttons.css';

interface MoveButtonsProps {
  readonly legal: readonly Direction[];
  readonly best: Direction | undefined;
  readonly played: Direction | undefined;
  readonly costly: Direction | undefined;
  /** These two are asked only about legal moves. */
  readonly figureOf: (direction: Direction) => string | undefined;
  readonly wordOf: (direction: Direction) => string | undefined;
  readonly onMove: (direction: Direction) => void;
}

/** The four moves, each with its value. Pressing one makes it. */
export function MoveButtons({ legal, figureOf, wordOf, onMove, ...marks }: MoveButtonsProps): JSX.Element {
  const text = coachText.value;
  return (
    <ul class="moves" aria-label={text.comparison}>
      {KEYPAD_ORDER.map((direction) => {
        const isLegal = legal.includes(direction);
        const figure = isLegal && figureOf(direction);
        const kinds = (['best', 'played', 'costly'] as const).filter((kind) => marks[kind] === direction);
        return (
          <li key={direction}>
            <button
              type="button"
              class={['move', ...kinds].join(' ')}
              data-cycles
              aria-disabled={!isLegal || undefined}
              onClick={() => onMove(direction)}
            >
              <span role="img" aria-label={shellText.value.directions[direction]}>
                {DIRECTION_ARROWS[direction]}
              </span>{' '}
              <strong style={{ '--characters': figure ? figure.length : 1 }}>{figure}</strong>{' '}
              <small>{isLegal ? wordOf(direction) : legal.length > 0 && text.illegal}</small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
