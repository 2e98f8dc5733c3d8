// What the analysis board has to say, and the controls that go with it.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Findings, TurningPoint } from '../../coach/review/findings.ts';
import { Palette } from '../board/Palette.tsx';
import { askCoach } from '../coach/client.ts';
import { describePlayed } from '../coach/hint-words.ts';
import { type Reply, useReply, Waiting } from '../coach/reply.tsx';
import { useTableLink } from '../coach/TableControls.tsx';
import { tables } from '../coach/tables.ts';
import type { Session } from '../session/session.ts';
import { drillsOf } from '../train/drills.ts';
import { Button, Icon, IconButton } from '../ui/controls.tsx';
import { navigate } from '../ui/router.ts';
import * as icons from '../ui/screen-icons.ts';
import { analysisText, reviewText, trainText } from '../ui/screen-texts.ts';
import type { Analysis, Stop } from './analysis.ts';
import { focusBoard } from './keys.ts';
import { reviewGame } from './reviewing.ts';
import type { Values } from './Values.tsx';

interface ReviewState {
  readonly reply: Reply<unknown>;
  readonly share: number;
  readonly isOfTable: boolean;
}

/** Gives the analysis its findings as they come. It asks again when a table is built or removed. */
export function useReview(session: Session, analysis: Analysis, isStored: boolean): ReviewState {
  const progress = useSignal({ share: 0, isOfTable: false });
  const reply = useReply(tables.revision.value, async (_, signal) => {
    if (!analysis.isReviewable) return;
    const request = { session, ask: askCoach, game: analysis.game!, isStored };
    await reviewGame(request, signal, (report) => {
      if (signal.aborted) return;
      if ('share' in report) progress.value = report;
      else analysis.findings.value = report;
    });
  });
  return { reply, ...progress.value };
}

interface CommentaryProps {
  readonly session: Session;
  readonly analysis: Analysis;
  readonly values: Values;
  readonly review: ReviewState;
  readonly onOpen: () => void;
}

export function Commentary(props: CommentaryProps): JSX.Element {
  const { analysis } = props;
  const isEditing = analysis.chosen.value && !analysis.isTileDue;
  return (
    <section class="commentary">
      {isEditing ? (
        <CellEditor analysis={analysis} />
      ) : analysis.isTrying ? (
        <OnLine {...props} />
      ) : (
        <OnGame {...props} />
      )}
    </section>
  );
}

function CellEditor({ analysis }: { analysis: Analysis }): JSX.Element {
  const text = analysisText.value;
  const { row, column } = analysis.chosen.value!;
  const finish = (): void => {
    analysis.choose(undefined);
    focusBoard();
  };
  return (
    <Palette onPick={analysis.setTile}>
      <button
        type="button"
        aria-label={text.double}
        title={text.double}
        onClick={() => analysis.setTile(2 * analysis.board[row]![column]! || 2)}
      >
        ×2
      </button>
      <button type="button" class="done" aria-label={text.done} title={text.done} onClick={finish}>
        <Icon path={icons.CHECK} />
      </button>
    </Palette>
  );
}

/** What the played move gave up, and what the figures mean. */
function OnMove({ analysis: { played }, values: { hint, note } }: CommentaryProps): JSX.Element {
  return (
    <>
      {hint && played && <p>{describePlayed(hint, played)}</p>}
      <div class="note">{note}</div>
    </>
  );
}

function OnLine(props: CommentaryProps): JSX.Element {
  const text = analysisText.value;
  const { analysis, values, onOpen } = props;
  const { game, placesTiles, isTileDue } = analysis;
  const isUntouched = !game && analysis.timeline.recording.value.length === 0;
  const leave = (): void => {
    // The button is about to go.
    focusBoard();
    analysis.backToGame();
  };
  return (
    <>
      <div class="commentary-head">
        <fieldset class="new-tiles">
          <legend class="visually-hidden">{text.newTile}</legend>
          <span aria-hidden="true">{text.newTile}</span>
          {[false, true].map((places) => (
            <button
              key={places}
              type="button"
              aria-pressed={places === placesTiles}
              onClick={() => analysis.setPlacesTiles(places)}
            >
              {places ? text.byHand : text.dealt}
            </button>
          ))}
        </fieldset>
        {game ? (
          <Button primary label={text.backToGame} onClick={leave} />
        ) : (
          <Button label={text.openShort} onClick={onOpen} />
        )}
      </div>
      <div class="words">
        <p aria-live="polite">{isTileDue && text.whereIsTile}</p>
        {isUntouched && !values.isUrgent && <p>{placesTiles ? text.following : text.welcome}</p>}
        <OnMove {...props} />
      </div>
    </>
  );
}

function OnGame(props: CommentaryProps): JSX.Element {
  const text = analysisText.value;
  const { session, analysis, values, review } = props;
  const { stop, nextStop } = analysis;
  const [findings, atSummary] = [analysis.findings.value, analysis.atSummary.value];
  const isWorking = review.reply.state === 'waiting' && (!findings || findings.pending);
  if (!analysis.isReviewable)
    return (
      <div class="words">
        <OnMove {...props} />
        {analysis.length > 0 && <p class="note">{text.noReview}</p>}
      </div>
    );

  const points = analysis.stops.value.filter(({ turningPoint }) => turningPoint);
  const titleOf = (shown: Stop): string =>
    shown.turningPoint ? text.turningPoint(points.indexOf(shown) + 1, points.length) : text.howItEnded;
  const words =
    findings &&
    (atSummary ? <Summary findings={findings} /> : stop && <OnStop findings={findings} stop={stop} />);
  const hasPrevious = analysis.stops.value.some(({ position }) => position < analysis.position);
  const overview = atSummary || points.length === 0 ? text.review : text.turningPoints(points.length);
  const title = stop ? titleOf(stop) : isWorking ? text[review.isOfTable ? 'solving' : 'working'] : overview;
  return (
    <>
      <div class="commentary-head">
        <h2>{title}</h2>
        {stop?.turningPoint && (
          <DrillButton session={session} analysis={analysis} point={stop.turningPoint} />
        )}
        <IconButton
          icon={icons.PREVIOUS}
          label={hasPrevious && !atSummary ? text.previous : text.summary}
          disabled={atSummary}
          onClick={analysis.toPreviousStop}
        />
        <button
          type="button"
          class="button primary"
          aria-label={text.nextInFull}
          title={text.nextInFull}
          aria-disabled={!nextStop || undefined}
          onClick={analysis.toNextStop}
        >
          {text.next}
          <Icon path={icons.NEXT} />
        </button>
        {isWorking && <progress aria-label={text.working} value={review.share} />}
      </div>
      <div class="words">
        {/* Only the review is read out. The rest changes with every step. */}
        <div aria-live="polite">{words}</div>
        {review.reply.state === 'failed' ? (
          <Waiting reply={review.reply} />
        ) : words ? (
          values.isUrgent && <div class="note">{values.note}</div>
        ) : atSummary ? (
          <p class="note">{text.meanwhile}</p>
        ) : (
          <OnMove {...props} />
        )}
      </div>
    </>
  );
}

function Summary({ findings }: { findings: Findings }): JSX.Element {
  const text = analysisText.value;
  const { link, dialog } = useTableLink(text.offer, text.offerTitle);
  return (
    <>
      <p>
        {reviewText.value.summary(findings).join(' ')} {findings.needsTable && link}
      </p>
      {findings.needsTable && dialog}
    </>
  );
}

function OnStop({ findings: { ending }, stop }: { findings: Findings; stop: Stop }): JSX.Element {
  const text = reviewText.value;
  const point = stop.turningPoint;
  if (!point)
    return (
      <p>
        {text.ending(ending!)} {ending!.unluckyTile && text.unluckyTile(ending!.unluckyTile)}
      </p>
    );
  return (
    <p>
      {text.mistake(point.reason ?? undefined, point.played, point.better)}{' '}
      <strong>{text.loss(point).replace(' → ', '\u00a0→\u00a0')}</strong>{' '}
      {point.fatal && analysisText.value.fatal}
    </p>
  );
}

interface DrillButtonProps extends Pick<CommentaryProps, 'session' | 'analysis'> {
  readonly point: TurningPoint;
}

/** Someone else's mistake becomes a drill only here. One that was removed never comes back. */
function DrillButton({ session, analysis: { game, board }, point }: DrillButtonProps): JSX.Element {
  const drills = drillsOf(session);
  useLayoutEffect(() => void drills.refresh(), [drills]);
  const open = async (): Promise<void> => {
    await drills.add(game!.history, [point]);
    navigate(`train/drills/${drills.at(board)?.key ?? ''}`);
  };
  return <Button label={trainText.value.drill} disabled={drills.at(board)?.removed} onClick={open} />;
}
