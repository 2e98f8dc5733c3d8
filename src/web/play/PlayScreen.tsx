import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { categoryOf } from '../../game/bests.ts';
import { BoardView } from '../board/BoardView.tsx';
import { Stage } from '../board/Stage.tsx';
import type { Help } from '../coach/assistant.ts';
import { useMoves } from '../input/use-moves.ts';
import type { Session } from '../session/session.ts';
import { Button, Icon, IconButton, Stat } from '../ui/controls.tsx';
import * as icons from '../ui/icons.ts';
import { lazy } from '../ui/lazy.tsx';
import { notices } from '../ui/notices.ts';
import { formatNumber, playText } from '../ui/texts.ts';
import { CoachRow } from './CoachRow.tsx';
import './play.css';

const Assistance = lazy(async () => (await import('../coach/Assistance.tsx')).Assistance);
const GameResult = lazy(async () => (await import('./GameResult.tsx')).GameResult);
const NewGameDialog = lazy(async () => (await import('./NewGameDialog.tsx')).NewGameDialog);
const ShareDialog = lazy(async () => (await import('../board/ShareDialog.tsx')).ShareDialog);

export function PlayScreen({ session }: { session: Session }): JSX.Element {
  const text = playText.value;
  const dialog = useSignal<'new' | 'share'>();
  const help = useSignal<Help>();
  const actions = useMemo(() => {
    const hint = (): void => {
      if (!session.game.over) help.value = 'hint';
    };
    return { move: session.move, undo: session.undo, redo: session.redo, hint };
  }, [session, help]);
  // Its "Try again" belongs to this screen.
  useLayoutEffect(() => () => notices.dismiss('coach'), []);
  const swipeArea = useMoves(actions);
  const gain = session.frame.value.played?.score;
  const { game } = session;
  const { rows, columns } = game.setup;
  const best = Math.max(game.score, session.bests.value[categoryOf(game.setup, game.assisted)] ?? 0);
  const startAgain = (): void => session.start({ rows, columns });
  const open = (name: typeof dialog.value) => (): void => {
    dialog.value = name;
  };

  return (
    <Stage title={text.title} size={game.setup} class="play" swipeArea={swipeArea}>
      <dl class="stage-top">
        <Stat label={text.score}>
          {formatNumber(game.score)}
          {gain ? (
            <span key={game.position} class="gain" data-gain={`+${formatNumber(gain)}`} aria-hidden="true" />
          ) : null}
        </Stat>
        <Stat label={game.assisted ? text.bestAssisted : text.best}>{formatNumber(best)}</Stat>
      </dl>
      <BoardView frame={session.frame}>
        {(game.over || game.celebrating) && (
          <GameResult session={session} over={game.over} onNewGame={startAgain} />
        )}
      </BoardView>
      <div class="stage-bottom">
        <div class="row outlined">
          <IconButton
            icon={icons.UNDO}
            label={text.undo}
            disabled={game.position === 0}
            onClick={session.undo}
          />
          <IconButton
            icon={icons.REDO}
            label={text.redo}
            disabled={game.undone === 0}
            onClick={session.redo}
          />
          <IconButton icon={icons.SHARE} label={text.share} onClick={open('share')} />
          <button
            type="button"
            class="button size push"
            aria-label={text.changeBoard(`${rows}×${columns}`)}
            title={text.changeBoard(`${rows}×${columns}`)}
            onClick={open('new')}
          >
            {rows}×{columns}
            <Icon path={icons.DOWN} />
          </button>
          <Button primary label={text.newGame} onClick={startAgain} />
        </div>
        <CoachRow help={help} disabled={game.over}>
          {help.value ? (
            <Assistance session={session} kind={help.value} help={help} />
          ) : (
            <p class="muted">{game.position === 0 ? text.firstHint : text.progress(game.position)}</p>
          )}
        </CoachRow>
      </div>
      {dialog.value === 'new' && <NewGameDialog session={session} onClose={open(undefined)} />}
      {dialog.value === 'share' && <ShareDialog game={game} board={game.board} onClose={open(undefined)} />}
    </Stage>
  );
}
