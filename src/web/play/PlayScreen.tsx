import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isReviewable } from '../../coach/registry.ts';
import { categoryOf } from '../../game/bests.ts';
import { Game } from '../../game/game.ts';
import { BoardView } from '../board/BoardView.tsx';
import { ResultCard } from '../board/ResultCard.tsx';
import { Stage } from '../board/Stage.tsx';
import { useMoves } from '../input/use-moves.ts';
import { Button, IconButton, Stat } from '../shell/controls.tsx';
import { formatNumber } from '../shell/i18n.ts';
import { Icon } from '../shell/icons.tsx';
import { lazy } from '../shell/lazy.tsx';
import { CoachRow, type Help } from './CoachRow.tsx';
import { playText } from './messages.ts';
import type { Session } from './session.ts';
import './play.css';

const Assistance = lazy(async () => (await import('../coach/Assistance.tsx')).Assistance);
const NewGameDialog = lazy(async () => (await import('./NewGameDialog.tsx')).NewGameDialog);
const ShareDialog = lazy(async () => (await import('./ShareDialog.tsx')).ShareDialog);

export function PlayScreen({ session }: { session: Session }): JSX.Element {
  const text = playText.value;
  const dialog = useSignal<'new' | 'share'>();
  const help = useSignal<Help>();
  const actions = useMemo(() => {
    const hint = (): void => {
      help.value = 'hint';
    };
    return { move: session.move, undo: session.undo, redo: session.redo, hint };
  }, [session, help]);
  const swipeArea = useMoves(actions);
  const gain = session.frame.value.played?.score;
  const { game } = session;
  const { rows, columns } = game.setup;
  const best = Math.max(game.score, session.bests.value[categoryOf(game.setup, game.assisted)] ?? 0);
  const startAgain = (): void => session.start(new Game({ rows, columns }));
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
        {(game.over || session.celebrating) && (
          <Result session={session} over={game.over} onNewGame={startAgain} />
        )}
      </BoardView>
      <div class="stage-bottom">
        <div class="row outlined">
          <IconButton icon="undo" label={text.undo} disabled={game.position === 0} onClick={session.undo} />
          <IconButton icon="redo" label={text.redo} disabled={game.undone === 0} onClick={session.redo} />
          <IconButton icon="share" label={text.share} onClick={open('share')} />
          <button
            type="button"
            class="button size push"
            aria-label={text.changeBoard(`${rows}×${columns}`)}
            title={text.changeBoard(`${rows}×${columns}`)}
            onClick={open('new')}
          >
            {rows}×{columns}
            <Icon name="down" />
          </button>
          <Button primary label={text.newGame} onClick={startAgain} />
        </div>
        <CoachRow help={help}>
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

interface ResultProps {
  readonly session: Session;
  readonly over: boolean;
  readonly onNewGame: () => void;
}

function Result({ session, over, onNewGame }: ResultProps): JSX.Element {
  const text = playText.value;
  const { game, celebrating } = session;

  const endTitle = celebrating ? text.wonAndOver : text.over;
  return (
    <ResultCard title={over ? endTitle : text.won}>
      <p>
        {celebrating && text.madeWinner} {over && text.noMoves}
        <br />
        {text.total(game.score, game.position)}
      </p>
      <div class="row">
        {over && game.position > 0 && <Button icon="undo" label={text.undo} onClick={session.undo} />}
        {over && isReviewable(game.setup, game.position) && (
          <a class="button" href={`#/game/${game.id}/review`}>
            {text.review}
          </a>
        )}
        <Button primary={over} label={text.newGame} onClick={onNewGame} />
        {!over && <Button primary label={text.keepGoing} onClick={session.keepGoing} />}
      </div>
    </ResultCard>
  );
}
