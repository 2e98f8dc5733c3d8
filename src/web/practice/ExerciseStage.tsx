import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Assessment } from '../../coach/review/assessment.ts';
import type { PlayerModel } from '../../coach/review/player-model.ts';
import { type Board, sizeOf } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { type Step, stepOf } from '../../rules/move.ts';
import { BoardView, type Frame } from '../board/BoardView.tsx';
import { describeMove } from '../board/describe-step.ts';
import { Stage } from '../board/Stage.tsx';
import { assessInWorker } from '../coach/client.ts';
import { type Reply, useReply, Waiting } from '../coach/reply.tsx';
import { useMoves } from '../input/use-moves.ts';
import { Button, IconButton, Stat } from '../ui/controls.tsx';
import { notices } from '../ui/notices.ts';
import * as icons from '../ui/screen-icons.ts';
import { practiceText, reviewText } from '../ui/screen-texts.ts';
import { Explanation } from './Explanation.tsx';
import { shortGoal } from './goal.ts';
import { TriesStage } from './TriesStage.tsx';
import { Tries } from './tries.ts';
import { verdictOn, withKnownMistake } from './verdict.ts';
import './stage.css';

interface ExerciseProps {
  readonly name: string;
  /** Shown until the player moves. */
  readonly note: string;
  readonly board: Board;
  readonly player: PlayerModel;
  /** The mistake to explain to a player who avoids it. */
  readonly tempting: Direction;
  /** For a position whose point is none of the reasons that the coach can find. */
  readonly ownReason?: string | undefined;
  readonly onward: { readonly label: string; readonly go: () => void };
  readonly onVerdict: ((isRight: boolean) => void) | undefined;
}

/** A position with a hidden answer, for drills and lessons. Another position needs another `key`. */
export function ExerciseStage(props: ExerciseProps): JSX.Element {
  const { name, board, player, onward } = props;
  // Asked at once, so that it is ready by the time the player has chosen.
  const reply = useReply(board, async (_, signal) =>
    withKnownMistake(await assessInWorker(board, player, signal), props.tempting),
  );
  const tries = useMemo(() => new Tries(board, shortGoal(board, player.corner), notices), []);
  const isPlayingOut = useSignal(false);
  const toggle = (): void => {
    tries.again();
    isPlayingOut.value = !isPlayingOut.value;
  };
  if (!isPlayingOut.value) return <Question {...props} reply={reply} onPlayOut={toggle} />;
  return (
    <TriesStage name={name} tries={tries}>
      <IconButton icon={icons.PREVIOUS} label={practiceText.value.backToQuestion} onClick={toggle} />
      <Button label={onward.label} onClick={onward.go} />
    </TriesStage>
  );
}

interface QuestionProps extends ExerciseProps {
  readonly reply: Reply<Assessment | undefined>;
  readonly onPlayOut: () => void;
}

function Question(props: QuestionProps): JSX.Element {
  const { name, note, board, tempting, onward, reply } = props;
  const text = practiceText.value;
  const answer = useSignal<Step>();
  const frame = useComputed((): Frame => ({ board: answer.value?.board ?? board, played: answer.value }));
  const actions = useMemo(
    () => ({
      move(direction: Direction): void {
        // Only a button leaves the verdict, so a key that is pressed twice cannot skip it.
        if (answer.value) return;
        const step = stepOf(board, direction);
        if (step.moved) answer.value = step;
        else notices.announce(describeMove(direction, undefined));
      },
      retry(): void {
        answer.value = undefined;
      },
    }),
    [],
  );
  const swipeArea = useMoves(actions);
  const buttons = useRef<HTMLDivElement>(null);
  const move = answer.value?.direction;
  const assessment = reply.state === 'done' ? reply.value : undefined;
  const verdict = move && assessment && verdictOn(move, tempting, assessment);

  useLayoutEffect(() => {
    if (!verdict) return;
    props.onVerdict?.(verdict.isRight);
    buttons.current!.querySelector<HTMLElement>('.primary')!.focus();
  }, [move, assessment]);

  const heading = verdict ? text[verdict.isRight ? 'right' : 'wrong'] : text.question;
  const tone = verdict ? (verdict.isRight ? 'right' : 'wrong') : '';
  return (
    <Stage title={name} size={sizeOf(board)} class={`exercise ${tone}`} swipeArea={swipeArea}>
      <dl class="stage-top">
        <Stat label={name}>{heading}</Stat>
      </dl>
      <BoardView frame={frame} />
      <div class="stage-bottom">
        <div class="explanation" aria-live="polite">
          {!move && <p>{note}</p>}
          {move && reply.state !== 'done' && <Waiting reply={reply} />}
          {move && reply.state === 'done' && !assessment && <p>{reviewText.value.notWeighed}</p>}
          {verdict && (
            <Explanation
              answer={move}
              verdict={verdict}
              assessment={assessment}
              ownReason={props.ownReason}
            />
          )}
        </div>
        <div class="row outlined" ref={buttons}>
          <IconButton
            primary={verdict?.isRight === false}
            icon={icons.UNDO}
            label={text.tryAgain}
            disabled={!verdict}
            onClick={actions.retry}
          />
          <Button label={text.playOut} disabled={!verdict} onClick={props.onPlayOut} />
          <Button primary={verdict?.isRight} label={onward.label} onClick={onward.go} />
        </div>
      </div>
    </Stage>
  );
}
