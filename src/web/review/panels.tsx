import type { JSX } from 'preact';
import { GRADES, type Grade, isError, luckVerdict } from '../../coach/grades.ts';
import type { Review, ReviewedMove } from '../../coach/review.ts';
import { DIRECTION_ARROWS } from '../../rules/direction.ts';
import { Comparison, formatLoss } from '../coach/Comparison.tsx';
import { Button, Stat } from '../ui/controls.tsx';
import { formatPercent, reviewText } from '../ui/screen-texts.ts';
import { formatNumber, playText, shellText } from '../ui/texts.ts';

function GradeLabel({ grade }: { grade: Grade }): JSX.Element {
  return (
    <span class="grade" data-grade={grade}>
      {reviewText.value.grades[grade]}
    </span>
  );
}

export function SummaryPanel({ review }: { review: Review }): JSX.Element {
  const text = reviewText.value;
  const { accuracy, score, luck, grades } = review;
  return (
    <section class="card summary">
      <dl class="row">
        <Stat label={text.accuracy}>{accuracy === null ? '–' : formatPercent(accuracy / 100, 1)}</Stat>
        <Stat label={text.luck}>{text.verdicts[luckVerdict(luck.deviations)]}</Stat>
        <Stat label={playText.value.score}>{formatNumber(score)}</Stat>
      </dl>
      <ul class="grade-counts">
        {GRADES.map((grade) => (
          <li key={grade}>
            <GradeLabel grade={grade} /> {formatNumber(grades[grade])}
          </li>
        ))}
      </ul>
      {review.provisional && <p class="muted">{text.provisional}</p>}
    </section>
  );
}

function describeChoice({ played, best, grade }: ReviewedMove): string {
  const text = reviewText.value;
  const names = shellText.value.directions;
  return `${text.played(names[played])} ${isError(grade) ? text.better(names[best]) : ''}`;
}

/** The move that leaves the board on show. After the last move there is none. */
export function MoveDetails({
  move,
  onRetry,
}: {
  move: ReviewedMove | undefined;
  onRetry: () => void;
}): JSX.Element {
  const text = reviewText.value;
  return (
    <div class="move-details">
      <div class="row">
        <h2>
          {move ? text.move(move.number) : text.end} {move && <GradeLabel grade={move.grade} />}
        </h2>
        <Button label={text.tryAgain} disabled={!move} onClick={onRetry} />
      </div>
      {move && (
        <>
          <Comparison hint={move} played={move.played} score={move.outlook - move.values[move.best]!} />
          <p class="muted">
            {describeChoice(move)} {text.tileLuck(move.luck)}
          </p>
        </>
      )}
    </div>
  );
}

interface CostliestProps {
  readonly review: Review;
  /** Each is given the position before the move. */
  readonly onShow: (position: number) => void;
  readonly onRetry: (position: number) => void;
}

export function CostliestPanel({
  review: { costliest, moves },
  onShow,
  onRetry,
}: CostliestProps): JSX.Element {
  const text = reviewText.value;
  const entry = (move: ReviewedMove): JSX.Element => (
    <li key={move.number}>
      <button type="button" onClick={() => onShow(move.number - 1)}>
        <strong>
          {text.move(move.number)} <GradeLabel grade={move.grade} />
        </strong>{' '}
        <span class="muted">
          {formatLoss(move.loss)} ·{' '}
          {text.better(`${DIRECTION_ARROWS[move.best]} ${shellText.value.directions[move.best]}`)}
        </span>
      </button>
      <Button label={text.tryAgain} onClick={() => onRetry(move.number - 1)} />
    </li>
  );
  return (
    <section class="card costliest">
      <h2>{text.costliest}</h2>
      {costliest.length > 0 ? (
        <ol>{costliest.map((number) => entry(moves[number - 1]!))}</ol>
      ) : (
        <p class="muted">{text.flawless}</p>
      )}
    </section>
  );
}
