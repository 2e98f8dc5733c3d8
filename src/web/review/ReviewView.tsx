import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { hasPlayOuts } from '../../coach/registry.ts';
import type { Analysis, TurningMove } from '../../coach/review/analysis.ts';
import { contentId, type Game } from '../../game/game.ts';
import type { History } from '../../game/history.ts';
import { BoardView } from '../board/BoardView.tsx';
import { Scrubber } from '../board/Scrubber.tsx';
import type { Timeline } from '../board/timeline.ts';
import { reviewInWorker } from '../coach/client.ts';
import { useReply, Waiting } from '../coach/reply.tsx';
import { Button, IconButton } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import { reviewText } from '../ui/screen-texts.ts';
import { ExactOffer } from './ExactOffer.tsx';
import { Lines } from './Lines.tsx';
import { LossFigures, MoveGrade } from './MoveGrade.tsx';
import { gradedMoveAt, type Moment, momentsOf, neighboursOf, notesOn } from './moments.ts';
import { RoomChart } from './RoomChart.tsx';
import './review.css';

const BEAT_MS = 700;

interface ReviewViewProps {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly onReviewed: (analysis: Analysis) => void;
  readonly onCancel: () => void;
  /** The buttons that act on the game, and on the turning point that is shown. */
  readonly children: (analysis: Analysis, shown: TurningMove | undefined) => ComponentChildren;
}

/** The latest review, so that coming back to it from elsewhere takes no time. */
let latest: { readonly id: string; readonly analysis: Analysis } | undefined;

export function ReviewView({ game, timeline, onReviewed, onCancel, children }: ReviewViewProps): JSX.Element {
  const text = reviewText.value;
  const history = useMemo(() => game.history, [game]);
  const progress = useSignal({ share: 0, isOfTable: false });
  const tablesBuilt = useSignal(0);
  const subject = useMemo(() => ({ history }), [history, tablesBuilt.value]);
  const reply = useReply(subject, async (_, signal) => {
    const id = contentId(history);
    const showProgress = (share: number, isOfTable: boolean): void => {
      progress.value = { share, isOfTable };
    };
    showProgress(0, false);
    const analysis =
      latest?.id === id ? latest.analysis : await reviewInWorker(history, signal, showProgress);
    latest = analysis.needsTable ? undefined : { id, analysis };
    onReviewed(analysis);
    return analysis;
  });

  if (reply.state === 'done')
    return (
      <Findings
        history={history}
        analysis={reply.value}
        timeline={timeline}
        onTableBuilt={() => tablesBuilt.value++}
      >
        {children}
      </Findings>
    );
  return (
    <div class="page review-pending">
      <h1>{text.title}</h1>
      {reply.state === 'failed' ? (
        <Waiting reply={reply} />
      ) : (
        <label class="field">
          {progress.value.isOfTable ? text.solving : text.working}
          <progress value={progress.value.share || undefined} />
        </label>
      )}
      <Button label={text.cancel} onClick={onCancel} />
    </div>
  );
}

interface FindingsProps extends Pick<ReviewViewProps, 'timeline' | 'children'> {
  readonly history: History;
  readonly analysis: Analysis;
  readonly onTableBuilt: () => void;
}

function Findings({ history, analysis, timeline, onTableBuilt, children }: FindingsProps): JSX.Element {
  const text = reviewText.value;
  const moments = useMemo(() => momentsOf(analysis), [analysis]);
  const notes = useMemo(() => notesOn(analysis, text), [analysis, text]);
  const chosen = useSignal<Moment>();
  const position = timeline.position.value;
  const moment = chosen.value?.position === position ? chosen.value : undefined;
  const choose = (next: Moment | undefined): void => {
    chosen.value = next;
    if (next) timeline.goTo(next.position);
  };
  // The worst move is the likeliest to teach something.
  useLayoutEffect(() => {
    const first = moments.find(({ turningPoint }) => turningPoint === analysis.turningPoints[0]);
    if (first) choose(first);
    else timeline.goTo(history.moves.length);
  }, [moments]);

  const { previous, next } = neighboursOf(moments, position, moment);
  const place = moments.filter((other) => other.turningPoint && other.position <= position).length;
  const subject = moment?.turningPoint
    ? text.turningPoint(place, analysis.turningPoints.length)
    : text.howItEnded;
  const move = position < history.moves.length ? text.move(position + 1) : text.end;
  const graded = !moment && gradedMoveAt(analysis, position);
  const mainBasis = analysis.balance ? 'exact' : hasPlayOuts(history) ? 'play-outs' : 'estimate';

  return (
    <div class={moment ? 'review at-moment' : 'review'}>
      <h1 class="visually-hidden">{text.title}</h1>
      <div class="moments">
        <IconButton
          icon={icons.PREVIOUS}
          label={text.previous}
          disabled={!previous}
          onClick={() => choose(previous)}
        />
        <h2>
          {moment ? subject : move} {moment && <span class="muted">{move}</span>}
        </h2>
        <IconButton icon={icons.NEXT} label={text.next} disabled={!next} onClick={() => choose(next)} />
      </div>
      <BoardView frame={timeline.frame} />
      <div class={analysis.moves.length > 0 ? 'words with-grades' : 'words'} aria-live="polite">
        {graded ? (
          <MoveGrade move={graded} />
        ) : (
          analysis.turningPoints.length === 0 && <p>{text.noMistake[mainBasis]}</p>
        )}
        {moment && <Sentences moment={moment} />}
        {!moment && !graded && analysis.turningPoints.length > 0 && (
          <p>{text.found(analysis.turningPoints.length)}</p>
        )}
        {analysis.needsTable && <ExactOffer onBuilt={onTableBuilt} />}
      </div>
      {moment && <Lines key={moment.position} history={history} moment={moment} />}
      <RoomChart
        history={history}
        moments={moments}
        position={position}
        onScrub={(goal) => timeline.goTo(goal)}
        onChoose={choose}
      />
      <div class="review-tools">
        <Scrubber timeline={timeline} beatMs={BEAT_MS} />
        <div class="row outlined">{children(analysis, moment?.turningPoint)}</div>
        <p class="muted">{notes}</p>
      </div>
    </div>
  );
}

function Sentences({ moment: { turningPoint, ending } }: { moment: Moment }): JSX.Element {
  const text = reviewText.value;
  const tile = ending?.unluckyTile && text.unluckyTile(ending.unluckyTile);
  if (!turningPoint)
    return (
      <p>
        {text.lastChance} {text.ending(ending!)} {tile}
      </p>
    );
  const { reason, played, better } = turningPoint;
  return (
    <p>
      {text.mistake(reason, played, better)} <LossFigures loss={turningPoint} />{' '}
      {ending && text.endedHere[ending.cause]} {tile}
    </p>
  );
}
