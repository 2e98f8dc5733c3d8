import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { keptFrom } from '../../drills/exercise.ts';
import { sizeOf } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { legalMoves } from '../../rules/move.ts';
import { exerciseOfMistake, type Run } from '../../trainer/run.ts';
import { BoardView } from '../board/BoardView.tsx';
import { Stage } from '../board/Stage.tsx';
import { askCoach } from '../coach/client.ts';
import { MoveButtons } from '../coach/MoveButtons.tsx';
import { Waiting } from '../coach/reply.tsx';
import { useMoves } from '../input/use-moves.ts';
import type { Session } from '../session/session.ts';
import { Button, Stat } from '../ui/controls.tsx';
import { navigate } from '../ui/router.ts';
import {
  analysisText,
  coachText,
  formatPercent,
  oddsText,
  reviewText,
  trainText,
} from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import { BackLink } from './BackLink.tsx';
import { drillsOf } from './drills.ts';
import { ExercisePlay, type Source } from './exercise-play.ts';
import { describeResult, formatAccuracy } from './runs.ts';
import './stage.css';

interface ExerciseStageProps {
  readonly session: Session;
  /** It is read once, so another needs another `key`. */
  readonly source: Source;
  readonly title: string;
  /** The route that it was opened from. */
  readonly back: string;
  /** Shown until a question is answered. */
  readonly note?: string;
  /** For a question whose point is none of the reasons that the coach can find. */
  readonly ownReason?: string | undefined;
  /** The next question, if there is one. */
  readonly next?: { readonly label: string; readonly go: () => void } | undefined;
  /** Said at the end of a run. */
  readonly trend?: string | undefined;
}

/** The one stage of drills, lessons and the trainer. */
export function ExerciseStage(props: ExerciseStageProps): JSX.Element {
  const text = trainText.value;
  const { session, source, title, back } = props;
  const play = useMemo(
    () =>
      new ExercisePlay(source, session.host, (exercise, control) => askCoach('assess', exercise, control)),
    [],
  );
  useLayoutEffect(() => play.open(), []);
  const swipeArea = useMoves(play);
  const buttons = useRef<HTMLDivElement>(null);
  const { stoppedAt } = play;
  const [run, board] = [play.run.value, play.exercise.value?.board];
  const shown = stoppedAt && play.assessment;
  const tone = toneOf(play);
  const isQuestion = !run && !!board;
  const isAtMistake = !!run && tone === 'wrong';
  const wordOf = (move: Direction): string | undefined => {
    if (move === shown?.best) return coachText.value.best;
    return move === stoppedAt ? analysisText.value.played : undefined;
  };
  const onward = props.next ?? { label: text.done, go: () => navigate(back) };

  useLayoutEffect(() => {
    if (tone) buttons.current!.querySelector<HTMLElement>('.primary')!.focus({ preventScroll: true });
  }, [tone, stoppedAt]);

  return (
    <Stage
      title={title}
      size={sizeOf(play.frame.value.board)}
      class={`exercise ${tone}`}
      swipeArea={swipeArea}
    >
      <div class="stage-top">
        <BackLink to={back} />
        <dl>
          <Stat label={title}>{aimOf(play)}</Stat>
          {tone !== 'over' && <Accuracy play={play} />}
        </dl>
      </div>
      <BoardView frame={play.frame} />
      <div class="stage-bottom">
        <MoveButtons
          legal={board ? legalMoves(board) : []}
          best={shown?.best}
          played={shown && stoppedAt}
          costly={tone === 'wrong' ? stoppedAt : undefined}
          figureOf={(move) => shown && reviewText.value.figure(shown, move)}
          wordOf={wordOf}
          onMove={play.choose}
        />
        <Caption play={play} />
        <div class="explanation">
          <div aria-live="polite">
            {run?.result ? <Result play={play} trend={props.trend} /> : <Words {...props} play={play} />}
          </div>
          <Progress play={play} />
        </div>
        {/* The keys keep a button that has the focus from turning into another. */}
        <div class="row" ref={buttons}>
          {shown && (
            <Button key="retry" primary={tone === 'wrong'} label={text.tryAgain} onClick={play.undo} />
          )}
          {shown && isQuestion && <Button key="out" label={text.playOut} onClick={play.begin} />}
          {isAtMistake && <Button key="on" label={text.playOn} onClick={play.playOn} />}
          {isAtMistake && <DrillButton session={session} run={run} />}
          {tone === 'over' && <Button key="again" primary label={text.again} onClick={play.begin} />}
          {!tone && !isQuestion && (
            <Button key="new" label={text.newRun} disabled={!run} onClick={play.begin} />
          )}
          {(tone === 'over' || (source.question && !isAtMistake)) && (
            <Button key="next" primary={tone === 'correct'} label={onward.label} onClick={onward.go} />
          )}
        </div>
        <p class="keys">{tone ? text.keysAtStop : text.keys}</p>
      </div>
    </Stage>
  );
}

/** Where the stage waits for a button, it says why. */
function toneOf({ run, stoppedAt, assessment }: ExercisePlay): 'over' | 'wrong' | 'correct' | '' {
  if (run.value?.result) return 'over';
  if (!stoppedAt || !assessment) return '';
  return run.value || assessment.moves[stoppedAt]!.isMistake ? 'wrong' : 'correct';
}

function aimOf({ run: { value: run }, source: { target } }: ExercisePlay): string {
  const text = trainText.value;
  if (!run) return target ? text.make(target) : text.question;
  return run.moveLimit
    ? text.last(run.moveLimit - (run.result ? 0 : run.moves.length))
    : text.make(run.target);
}

interface PartProps {
  readonly play: ExercisePlay;
}

/** There is none on a size where the coach can only rank the moves. */
function Accuracy({ play }: PartProps): JSX.Element | null {
  const run = play.run.value;
  const unit = (play.assessment ?? play.last.value?.assessment)?.unit;
  if (!run || (unit ? unit.kind === 'none' : run.accuracy === 1 && run.estimate && !run.formation))
    return null;
  return <Stat label={trainText.value.accuracy}>{formatAccuracy(run.accuracy, run.estimate)}</Stat>;
}

function Result({ play, trend }: PartProps & Pick<ExerciseStageProps, 'trend'>): JSX.Element {
  const run = play.run.value!;
  return (
    <>
      <h2>{describeResult(run)}</h2>
      <dl>
        <Accuracy play={play} />
      </dl>
      <p>
        {trainText.value.tally(run.moves.length, run.mistakes.length)}
        <br />
        {trend}
      </p>
    </>
  );
}

/** Says what the figures are, and so whether they are estimates. Between stops it has the best move's. */
function Caption({ play }: PartProps): JSX.Element {
  const { heading, figure } = reviewText.value;
  const [isWaiting, last] = [play.reply.value.state === 'waiting', play.last.value];
  const assessment = play.assessment ?? last?.assessment;
  const caption = (): JSX.Element | string | undefined => {
    if (assessment?.unit.kind === 'none') return undefined;
    if (assessment && play.stoppedAt) return heading(assessment);
    // Early in a game the coach's goal is a small tile, whose chance says nothing of the run's.
    if (assessment?.unit.kind === 'chance' && assessment.unit.goal < (play.run.value?.target ?? 0))
      return undefined;
    if (assessment && play.run.value)
      return `${heading(assessment)}: ${figure(assessment, play.assessment?.best ?? last!.move)}`;
    const isAwaited = isWaiting && play.exercise.value && play.progress.value === undefined;
    return isAwaited ? <span class="getting-ready">{coachText.value.loading}</span> : undefined;
  };
  return (
    <p class="caption" aria-busy={isWaiting}>
      {caption()}
    </p>
  );
}

function Words({ play, note, ownReason }: PartProps & ExerciseStageProps): JSX.Element | null {
  const [text, review] = [trainText.value, reviewText.value];
  const { stoppedAt, assessment } = play;
  const [run, last] = [play.run.value, play.last.value];
  if (play.progress.value !== undefined) return <p>{text.building}</p>;
  if (play.reply.value.state === 'failed' || !play.exercise.value || (stoppedAt && !assessment))
    return <Waiting reply={play.reply.value} />;
  if (stoppedAt && assessment) {
    const { isMistake, reason } = assessment.moves[stoppedAt]!;
    // The verdict has named the better move already.
    const why = isMistake && !reason ? review.cost : review.why;
    return (
      <p>
        <strong>{review.verdict(assessment, stoppedAt)}</strong>{' '}
        {(!run && ownReason) || why(assessment, stoppedAt)}
      </p>
    );
  }
  if (!run) return <p>{note}</p>;
  if (last?.assessment.unit.kind === 'none') {
    const [move, best] = [last.move, last.assessment.best].map((one) => shellText.value.directions[one]);
    const { preferred, notPreferred } = coachText.value.played;
    return <p>{move === best ? preferred(move!) : notPreferred(move!, best!)}</p>;
  }
  if (last)
    return (
      <p>
        <strong>{shellText.value.directions[last.move]}.</strong> {review.cost(last.assessment, last.move)}
      </p>
    );
  if (run.mistakes.at(-1)?.number === run.moves.length + 1) return <p>{text.retrying}</p>;
  if (assessment?.unit.kind === 'none') return <p>{coachText.value.unsure}</p>;
  const kept = keptFrom(play.exercise.value);
  return (
    <p>
      {text.runNote} {kept && text.keep(kept)}
    </p>
  );
}

function Progress({ play }: PartProps): JSX.Element | null {
  const share = play.progress.value;
  if (share === undefined) return null;
  return (
    <div class="building">
      <progress aria-label={oddsText.value.progress} value={share} />
      <span aria-hidden="true">{formatPercent(share)}</span>
    </div>
  );
}

/** It stays on the stage, since the answer is on show. */
function DrillButton({ session, run }: { session: Session; run: Run }): JSX.Element {
  const text = trainText.value;
  const drills = drillsOf(session);
  const mistake = exerciseOfMistake(run, run.mistakes.at(-1)!);
  const drill = drills.at(mistake.board);
  return (
    <Button
      label={drill && !drill.removed ? text.drillAdded : text.addDrill}
      disabled={!!drill}
      onClick={() => drills.addMistakes([mistake])}
    />
  );
}
