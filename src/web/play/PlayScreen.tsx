import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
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
import { route } from '../ui/router.ts';
import { settings } from '../ui/settings.ts';
import { formatNumber, playText } from '../ui/texts.ts';
import { playActions, statusOf } from './actions.ts';
import './play.css';

const parts = () => import('./lazy-parts.ts');
const DailyDialog = lazy(parts, 'DailyDialog');
const GameResult = lazy(parts, 'GameResult');
const MilestoneBanner = lazy(parts, 'MilestoneBanner');
const QuestionDialog = lazy(parts, 'QuestionDialog');
const SidePanel = lazy(parts, 'SidePanel');
const Timer = lazy(parts, 'Timer');
const Assistance = lazy(() => import('../coach/Assistance.tsx'), 'Assistance');
const NewGameDialog = lazy(() => import('./NewGameDialog.tsx'), 'NewGameDialog');
const ShareDialog = lazy(() => import('../board/ShareDialog.tsx'), 'ShareDialog');

/** The clock runs while this screen is shown, in a tab that is in view. */
function useClock({ moveClock }: Session): void {
  useLayoutEffect(() => {
    const follow = (): void => moveClock.setInView(!document.hidden);
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      moveClock.setInView(false);
    };
  }, [moveClock]);
}

export function PlayScreen({ session }: { session: Session }): JSX.Element {
  const text = playText.value;
  const dialog = useSignal<'new' | 'share'>();
  const actions = useMemo(() => playActions(session), [session]);
  const { asking, help } = actions;
  // Its "Try again" belongs to this screen.
  useLayoutEffect(() => () => notices.dismiss('coach'), []);
  useClock(session);
  const swipeArea = useMoves(actions);
  const gain = session.painted.value.played?.score;
  const { game } = session;
  const { rows, columns } = game.setup;
  const bests = session.bests.value;
  const best = Math.max(game.imported ? 0 : game.score, bests[categoryOf(game.setup, game.assisted)] ?? 0);
  const isTimed = settings.timer.value === 'on';
  // A first visit has nothing to show in them.
  const needsPanels = isTimed || game.length > 0 || Object.keys(bests).length > 0;
  const startAgain = (): void => actions.give('restart');
  const open = (name: typeof dialog.value) => (): void => {
    dialog.value = name;
  };

  return (
    <Stage title={text.title} size={game.setup} class="play" swipeArea={swipeArea}>
      <div class="stage-top">
        <dl class={isTimed ? 'scores timed' : 'scores'}>
          <Stat label={text.score}>
            {formatNumber(game.score)}
            {gain ? (
              <span
                key={game.position}
                class="gain"
                data-gain={`+${formatNumber(gain)}`}
                aria-hidden="true"
              />
            ) : null}
          </Stat>
          <Stat label={game.assisted ? text.bestAssisted : text.best}>{formatNumber(best)}</Stat>
          {isTimed && (
            <Stat label={text.time}>
              <Timer session={session} />
            </Stat>
          )}
        </dl>
        {needsPanels && <SidePanel session={session} />}
      </div>
      <BoardView frame={session.frame}>{needsPanels && <MilestoneBanner session={session} />}</BoardView>
      <div class="stage-bottom">
        <div class="row outlined">
          <IconButton
            icon={icons.UNDO}
            label={text.undo}
            disabled={game.position === 0}
            onClick={actions.undo}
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
          <Button label={text.newGame} onClick={startAgain} />
        </div>
        {game.over ? (
          <GameResult session={session} onNewGame={startAgain} />
        ) : (
          <CoachRow help={help} onAsk={actions.ask}>
            {help.value ? (
              <Assistance session={session} kind={help.value} help={help} />
            ) : (
              <p class="muted">{statusOf(game)}</p>
            )}
          </CoachRow>
        )}
      </div>
      {asking.value && <QuestionDialog session={session} asking={asking} onAccept={actions.give} />}
      {route.value.name === 'daily' && <DailyDialog session={session} />}
      {dialog.value === 'new' && <NewGameDialog session={session} onClose={open(undefined)} />}
      {dialog.value === 'share' && <ShareDialog game={game} board={game.board} onClose={open(undefined)} />}
    </Stage>
  );
}

interface CoachRowProps {
  readonly help: Signal<Help | undefined>;
  readonly onAsk: (kind: Help) => void;
  /** Stands between the two buttons. */
  readonly children: ComponentChildren;
}

function CoachRow({ help, onAsk, children }: CoachRowProps): JSX.Element {
  const toggle = (kind: Help, icon: string): JSX.Element => (
    <button
      type="button"
      class={`icon-button ${kind}-button`}
      aria-pressed={help.value === kind}
      onClick={() => {
        if (help.value === kind) help.value = undefined;
        else onAsk(kind);
      }}
    >
      <Icon path={icon} />
      {playText.value[kind]}
    </button>
  );
  return (
    <div class="coach-row">
      {toggle('hint', icons.HINT)}
      {children}
      {toggle('autoplay', help.value === 'autoplay' ? icons.PAUSE : icons.PLAY)}
    </div>
  );
}
