import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Attempt } from '../../puzzle/attempt.ts';
import { sizeOf } from '../../rules/board.ts';
import { BoardView } from '../board/BoardView.tsx';
import { ResultCard } from '../board/ResultCard.tsx';
import { Stage } from '../board/Stage.tsx';
import { solveInWorker } from '../engine/client.ts';
import { useMoves } from '../input/use-moves.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Button, IconButton, Stat } from '../ui/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { linkTo } from '../ui/router.ts';
import * as icons from '../ui/screen-icons.ts';
import { puzzleText } from '../ui/screen-texts.ts';
import { playText } from '../ui/texts.ts';
import type { Attempts } from './attempts.ts';
import { PuzzlePlay } from './puzzle-play.ts';
import './stage.css';

/** What a puzzle is part of. */
export interface PuzzleContext {
  readonly name: string;
  readonly note?: string;
  /** Where a solved puzzle leads. */
  readonly next: { readonly label: string; readonly go: () => void };
  readonly canSkip?: boolean;
  /** The date, for a daily puzzle. */
  readonly day?: string;
}

interface PuzzleStageProps {
  readonly attempt: Attempt;
  readonly attempts: Attempts;
  readonly context: PuzzleContext;
}

export function PuzzleStage({ attempt, attempts, context }: PuzzleStageProps): JSX.Element {
  const text = puzzleText.value;
  const play = useMemo(() => new PuzzlePlay(attempt, attempts, solveInWorker), [attempt, attempts]);
  const swipeArea = useMoves(play);
  const sharing = useSignal(false);
  useLayoutEffect(() => play.watch(), [play]);
  const { puzzle, movesLeft, isWon, path } = play;
  const { next, day } = context;
  // A day's result is its first solve, however often it is played again.
  const { retries, hints, solved } = (day && attempts.byKey.value.get(attempt.key)) || play.attempt.value;
  const goal = text.goal(puzzle.target, puzzle.moves);
  const advice = play.advice.value?.() ?? (movesLeft === 0 && !isWon ? text.outOfMoves : undefined);
  const toggleSharing = (): void => {
    sharing.value = !sharing.value;
  };

  return (
    <Stage
      title={`${context.name}: ${goal}`}
      size={sizeOf(puzzle.board)}
      class="puzzle"
      swipeArea={swipeArea}
    >
      <dl class="stage-top">
        <Stat label={context.name}>{goal}</Stat>
        <Stat label={text.movesLeft}>{movesLeft}</Stat>
      </dl>
      <BoardView frame={play.frame}>
        {isWon && (
          <ResultCard title={text.solved}>
            <p>{text.tally(retries, hints)}</p>
            {day && <p>{text.streak(attempts.streak(day))}</p>}
            <div class="row">
              {day && <Button primary label={text.shareResult} onClick={toggleSharing} />}
              <Button primary={!day} label={next.label} onClick={next.go} />
            </div>
          </ResultCard>
        )}
      </BoardView>
      <div class="stage-bottom">
        <div class="row outlined">
          <IconButton
            icon={icons.UNDO}
            label={playText.value.undo}
            disabled={path === ''}
            onClick={play.undo}
          />
          <IconButton
            icon={icons.RESTART}
            label={text.restart}
            disabled={path === ''}
            onClick={play.restart}
          />
          <IconButton icon={icons.SHARE} label={playText.value.share} onClick={toggleSharing} />
          {context.canSkip && <IconButton icon={icons.END} label={text.skip} onClick={next.go} />}
          <Button icon={icons.HINT} label={text.hint} disabled={isWon} onClick={play.hint} />
        </div>
        <p class={advice ? `muted advice ${play.advice.value ? '' : 'stuck'}` : 'muted'}>
          {advice ?? context.note ?? text.instructions}
        </p>
      </div>
      {sharing.value && (
        <Dialog title={playText.value.share} onClose={toggleSharing}>
          {day && solved && (
            <CopyField
              label={text.result}
              note={text.resultNote}
              value={[
                `Tilefold ${day}: ${goal} ✓`,
                text.tally(retries, hints),
                text.streak(attempts.streak(day)),
                linkTo('puzzles/daily'),
              ].join('\n')}
            />
          )}
          <CopyField label={text.link} note={text.linkNote} value={linkTo(`puzzle/${attempt.code}`)} />
        </Dialog>
      )}
    </Stage>
  );
}
