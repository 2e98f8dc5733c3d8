import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isError } from '../../coach/grades.ts';
import type { Review } from '../../coach/review.ts';
import type { Game } from '../../game/game.ts';
import { BoardView } from '../board/BoardView.tsx';
import { Scrubber } from '../board/Scrubber.tsx';
import type { Timeline } from '../board/timeline.ts';
import { reviewInWorker } from '../coach/client.ts';
import { Pointer } from '../coach/Pointer.tsx';
import { useReply } from '../coach/use-reply.ts';
import { Waiting } from '../coach/Waiting.tsx';
import { reviewText } from '../ui/screen-texts.ts';
import { OutlookChart } from './OutlookChart.tsx';
import { CostliestPanel, MoveDetails, SummaryPanel } from './panels.tsx';
import '../board/workspace.css';
import './review.css';

const BEAT_MS = 700;

interface ReviewViewProps {
  readonly game: Game;
  readonly timeline: Timeline;
  /** Starts a new game from a position of this one. */
  readonly playFrom: (position: number) => void;
}

export function ReviewView({ game, timeline, playFrom }: ReviewViewProps): JSX.Element {
  const text = reviewText.value;
  const done = useSignal(0);
  const reply = useReply(game, (reviewed, signal) =>
    reviewInWorker(reviewed, signal, (progress) => {
      done.value = progress.done;
    }),
  );
  const review = reply.state === 'done' ? reply.value : undefined;
  const move = review?.moves[timeline.position.value];

  return (
    <div class="workspace review">
      <h1 class="visually-hidden">{text.title}</h1>
      <BoardView frame={timeline.frame}>
        {move && isError(move.grade) && <Pointer direction={move.best} />}
      </BoardView>
      <div class="panels">
        {review ? (
          <Findings review={review} timeline={timeline} playFrom={playFrom} />
        ) : (
          <section class="card summary">
            {reply.state === 'failed' ? (
              <Waiting reply={reply} />
            ) : (
              <label class="field">
                {text.working}
                <progress max={game.position} value={done.value || undefined} />
              </label>
            )}
          </section>
        )}
      </div>
    </div>
  );
}

function Findings({
  review,
  timeline,
  playFrom,
}: Omit<ReviewViewProps, 'game'> & { review: Review }): JSX.Element {
  const text = reviewText.value;
  const position = timeline.position.value;

  // The worst move is the likeliest to teach something.
  useLayoutEffect(() => {
    const [worst] = review.costliest;
    if (worst && timeline.position.peek() === 0) timeline.goTo(worst - 1);
  }, [review, timeline]);

  return (
    <>
      <SummaryPanel review={review} />
      <section class="card">
        <MoveDetails move={review.moves[position]} onRetry={() => playFrom(position)} />
        <OutlookChart review={review} timeline={timeline} />
        <Scrubber timeline={timeline} beatMs={BEAT_MS} />
        <p class="muted">
          <strong>{text.outlook}:</strong> {text.outlookNote} {text.balance(review.cost, review.luck.points)}
        </p>
      </section>
      <CostliestPanel review={review} onShow={(goal) => timeline.goTo(goal)} onRetry={playFrom} />
    </>
  );
}
