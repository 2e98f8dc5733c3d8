import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Attempt } from '../../puzzle/attempt.ts';
import { sizeOf } from '../../rules/board.ts';
import { BoardView } from '../board/BoardView.tsx';
import { ResultCard } from '../board/ResultCard.tsx';
import { Stage } from '../board/Stage.tsx';
import { useMoves } from '../input/use-moves.ts';
import { playText } from '../play/messages.ts';
import { CopyField } from '../shell/CopyField.tsx';
import { Button, Dialog, IconButton, Stat } from '../shell/controls.tsx';
import { linkTo } from '../shell/router.ts';
import { puzzleText } from './messages.ts';
import { progress } from './progress.ts';
import { Round } from './round.ts';
import './stage.css';

export interface Setting {
  readonly name: string;
  readonly note?: string;
  /** Where a solved puzzle leads. */
  readonly onward: { readonly label: string; readonly go: () => void };
  readonly canSkip?: boolean;
  /** The date, for a daily puzzle. */
  readonly day?: string;
}

export function PuzzleStage({ attempt, setting }: { attempt: Attempt; setting: Setting }): JSX.Element {
  const text = puzzleText.value;
  const round = useMemo(() => new Round(attempt), [attempt]);
  const swipeArea = useMoves(round);
  const sharing = useSignal(false);
  useLayoutEffect(() => round.watch(), [round]);
  const { puzzle, movesLeft, isWon, path } = round;
  const { onward, day } = setting;
  // The figures of the first solve stand, however often it is played again.
  const { retries, hints, solved } = progress.attempts.value.get(attempt.key) ?? attempt;
  const goal = text.goal(puzzle.target, puzzle.moves);
  const advice = round.advice.value?.() ?? (movesLeft === 0 && !isWon ? text.outOfMoves : undefined);
  const toggleSharing = (): void => {
    sharing.value = !sharing.value;
  };

  return (
    <Stage
      title={`${setting.name}: ${goal}`}
      size={sizeOf(puzzle.board)}
      class="puzzle"
      swipeArea={swipeArea}
    >
      <dl class="stage-top">
        <Stat label={setting.name}>{goal}</Stat>
        <Stat label={text.movesLeft}>{movesLeft}</Stat>
      </dl>
      <BoardView frame={round.frame}>
        {isWon && (
          <ResultCard title={text.solved}>
            <p>{text.tally(retries, hints)}</p>
            {day && <p>{text.streak(progress.streak(day))}</p>}
            <div class="row">
              {day && <Button primary label={text.shareResult} onClick={toggleSharing} />}
              <Button primary={!day} label={onward.label} onClick={onward.go} />
            </div>
          </ResultCard>
        )}
      </BoardView>
      <div class="stage-bottom">
        <div class="row outlined">
          <IconButton icon="undo" label={playText.value.undo} disabled={path === ''} onClick={round.undo} />
          <IconButton icon="restart" label={text.restart} disabled={path === ''} onClick={round.restart} />
          <IconButton icon="share" label={playText.value.share} onClick={toggleSharing} />
          {setting.canSkip && <IconButton icon="end" label={text.skip} onClick={onward.go} />}
          <Button icon="hint" label={text.hint} disabled={isWon} onClick={round.hint} />
        </div>
        <p class={advice ? `muted advice ${round.advice.value ? '' : 'stuck'}` : 'muted'}>
          {advice ?? setting.note ?? text.instructions}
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
                text.streak(progress.streak(day)),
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
