import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { stanceOn } from '../../coach/review/corner.ts';
import type { Assessment, Measure } from '../../drills/exercise.ts';
import { type Board, sizeOf } from '../../rules/board.ts';
import { DIRECTION_ARROWS, type Direction } from '../../rules/direction.ts';
import { BoardView } from '../board/BoardView.tsx';
import { Stage } from '../board/Stage.tsx';
import { assessInWorker } from '../coach/client.ts';
import { type Reply, useReply, Waiting } from '../coach/reply.tsx';
import { KEYPAD_ORDER } from '../input/keys.ts';
import { useMoves } from '../input/use-moves.ts';
import { browserDevice } from '../storage/browser-device.ts';
import { Button, IconButton, Stat } from '../ui/controls.tsx';
import { notices } from '../ui/notices.ts';
import * as icons from '../ui/screen-icons.ts';
import { practiceText, reviewText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import { Exercise, type Feedback, feedbackOn } from './exercise.ts';
import { TriesStage } from './PracticeScreen.tsx';
import { shortGoal, Tries } from './tries.ts';
import './stage.css';

interface ExerciseProps {
  readonly name: string;
  /** Shown until the player moves. */
  readonly note: string;
  readonly board: Board;
  readonly measure: Measure;
  /** The mistake to explain to a player who avoids it. */
  readonly tempting: Direction;
  /** For a position whose point is none of the reasons that the coach can find. */
  readonly ownReason?: string | undefined;
  readonly onward: { readonly label: string; readonly go: () => void };
  readonly onAnswer: ((isRight: boolean) => void) | undefined;
}

const PLAYING_OUT = 'playing-out';

/** Whether this position was being played out when the page was reloaded. */
export function wasPlayingOut(board: Board): boolean {
  return browserDevice.tab.get(PLAYING_OUT) === String(board);
}

/** A position with a hidden answer, for drills and lessons. Another position needs another `key`. */
export function ExerciseStage(props: ExerciseProps): JSX.Element {
  const { name, board, measure, onward } = props;
  // Asked at once, so that it is ready by the time the player has chosen.
  const reply = useReply(board, async (_, signal) =>
    assessInWorker({ board, measure, played: props.tempting }, signal),
  );
  const tries = useMemo(
    () => new Tries(board, shortGoal(board, stanceOn(board).corner), notices, browserDevice.tab),
    [],
  );
  const isPlayingOut = useSignal(wasPlayingOut(board));
  useLayoutEffect(() => {
    if (!isPlayingOut.value) return undefined;
    browserDevice.tab.set(PLAYING_OUT, String(board));
    // A reload does not come this way.
    return () => browserDevice.tab.remove(PLAYING_OUT);
  }, [isPlayingOut.value]);
  const toggle = (): void => {
    tries.again();
    isPlayingOut.value = !isPlayingOut.value;
  };
  if (!isPlayingOut.value) return <PromptStage {...props} reply={reply} onPlayOut={toggle} />;
  return (
    <TriesStage name={name} tries={tries}>
      <IconButton icon={icons.PREVIOUS} label={practiceText.value.backToQuestion} onClick={toggle} />
      <Button label={onward.label} onClick={onward.go} />
    </TriesStage>
  );
}

interface PromptProps extends ExerciseProps {
  readonly reply: Reply<Assessment | undefined>;
  readonly onPlayOut: () => void;
}

function PromptStage(props: PromptProps): JSX.Element {
  const { name, note, board, onward, reply } = props;
  const text = practiceText.value;
  const exercise = useMemo(() => new Exercise(board, notices), []);
  const swipeArea = useMoves(exercise);
  const buttons = useRef<HTMLDivElement>(null);
  const move = exercise.answer.value?.direction;
  const assessment = reply.state === 'done' ? reply.value : undefined;
  const feedback = move && assessment && feedbackOn(move, assessment);

  useLayoutEffect(() => {
    if (!feedback) return;
    props.onAnswer?.(feedback.isRight);
    buttons.current!.querySelector<HTMLElement>('.primary')!.focus();
  }, [move, assessment]);

  const heading = feedback ? text[feedback.isRight ? 'right' : 'wrong'] : text.question;
  const tone = feedback ? (feedback.isRight ? 'right' : 'wrong') : '';
  return (
    <Stage title={name} size={sizeOf(board)} class={`exercise ${tone}`} swipeArea={swipeArea}>
      <dl class="stage-top">
        <Stat label={name}>{heading}</Stat>
      </dl>
      <BoardView frame={exercise.frame} />
      <div class="stage-bottom">
        <div class="explanation" aria-live="polite">
          {!move && <p>{note}</p>}
          {move && reply.state !== 'done' && <Waiting reply={reply} />}
          {move && reply.state === 'done' && !assessment && <p>{reviewText.value.notWeighed}</p>}
          {feedback && (
            <Explanation
              answer={move}
              feedback={feedback}
              assessment={assessment}
              ownReason={props.ownReason}
            />
          )}
        </div>
        <div class="row outlined" ref={buttons}>
          <IconButton
            primary={feedback?.isRight === false}
            icon={icons.UNDO}
            label={text.tryAgain}
            disabled={!feedback}
            onClick={exercise.retry}
          />
          <Button label={text.playOut} disabled={!feedback} onClick={props.onPlayOut} />
          <Button primary={feedback?.isRight} label={onward.label} onClick={onward.go} />
        </div>
      </div>
    </Stage>
  );
}

interface ExplanationProps {
  readonly answer: Direction;
  readonly feedback: Feedback;
  readonly assessment: Assessment;
  readonly ownReason: string | undefined;
}

/** Why an answer was right or wrong, and the chance after each move. */
function Explanation({ answer, feedback, assessment, ownReason }: ExplanationProps): JSX.Element {
  const text = practiceText.value;
  const { isRight, explanation } = feedback;
  const { moves } = assessment;
  return (
    <>
      <p>
        <span class="visually-hidden">{isRight ? text.right : text.wrong} </span>
        {ownReason ?? explanation}
      </p>
      <p class="chances">
        {reviewText.value.heading(assessment)}
        <span>
          {KEYPAD_ORDER.filter((move) => moves[move]).map((move) => (
            <span
              key={move}
              class={moves[move]!.isMistake ? 'mistake' : 'sound'}
              aria-current={move === answer || undefined}
            >
              <span aria-hidden="true">{DIRECTION_ARROWS[move]}</span>
              <span class="visually-hidden"> {shellText.value.directions[move]} </span>
              {reviewText.value.figure(assessment, move)}
            </span>
          ))}
        </span>
      </p>
    </>
  );
}
