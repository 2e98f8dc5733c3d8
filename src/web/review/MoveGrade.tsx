import type { JSX } from 'preact';
import type { Loss } from '../../coach/review/sentences.ts';
import { DIRECTION_ARROWS, type Direction } from '../../rules/direction.ts';
import { reviewText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import type { GradedMove } from './moments.ts';

export function nameWithArrow(direction: Direction): string {
  return `${DIRECTION_ARROWS[direction]} ${shellText.value.directions[direction]}`;
}

export function LossFigures({ loss }: { loss: Loss }): JSX.Element {
  return <strong class="loss">{reviewText.value.loss(loss).replace(' → ', '\u00a0→\u00a0')}</strong>;
}

/** It is not announced, since it changes with every step of a replay. */
export function MoveGrade({ move: { grade, played, best, loss } }: { move: GradedMove }): JSX.Element {
  const text = reviewText.value;
  const hasBetter = grade !== 'best' && grade !== 'forced';
  return (
    <p class="move-grade" aria-live="off">
      {nameWithArrow(played)}: <strong>{text.grades[grade]}.</strong>{' '}
      {hasBetter && text.better(nameWithArrow(best))}
      {hasBetter && <LossFigures loss={loss} />}
    </p>
  );
}
