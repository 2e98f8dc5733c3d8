import type { JSX } from 'preact';
import type { Assessment } from '../../coach/review/assessment.ts';
import { shownChance } from '../../coach/review/sentences.ts';
import { DIRECTION_ARROWS, type Direction } from '../../rules/direction.ts';
import { KEYPAD_ORDER } from '../input/keys.ts';
import { formatPercent, practiceText, reviewText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import type { Verdict } from './verdict.ts';

interface ExplanationProps {
  readonly answer: Direction;
  readonly verdict: Verdict;
  readonly assessment: Assessment;
  readonly ownReason: string | undefined;
}

/** Why an answer was right or wrong, and the chance after each move. */
export function Explanation({ answer, verdict, assessment, ownReason }: ExplanationProps): JSX.Element {
  const text = practiceText.value;
  const { isRight, mistake } = verdict;
  const { goal, best, moves } = assessment;
  const reason = mistake && moves[mistake]!.reason;
  const sentence = mistake ? reviewText.value.mistake(reason, mistake, best) : text.allAlike;
  return (
    <>
      <p>
        <span class="visually-hidden">{isRight ? text.right : text.wrong} </span>
        {ownReason ?? (isRight && reason ? text.avoided(sentence) : sentence)}
      </p>
      <p class="chances">
        {text.chanceOf(goal)}
        <span>
          {KEYPAD_ORDER.filter((move) => moves[move]).map((move) => (
            <span
              key={move}
              class={moves[move]!.isMistake ? 'mistake' : 'sound'}
              aria-current={move === answer || undefined}
            >
              <span aria-hidden="true">{DIRECTION_ARROWS[move]}</span>
              <span class="visually-hidden"> {shellText.value.directions[move]} </span>
              {formatPercent(shownChance(moves[move]!.chance))}
            </span>
          ))}
        </span>
      </p>
    </>
  );
}
