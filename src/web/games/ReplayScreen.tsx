import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isReviewable } from '../../coach/registry.ts';
import type { Analysis } from '../../coach/review/analysis.ts';
import { Game } from '../../game/game.ts';
import { parseGameCode } from '../../game/link.ts';
import { Replay } from '../../game/replay.ts';
import { BoardView } from '../board/BoardView.tsx';
import { Scrubber, type Timing } from '../board/Scrubber.tsx';
import { ShareDialog } from '../board/ShareDialog.tsx';
import { Stage } from '../board/Stage.tsx';
import { type Recording, Timeline } from '../board/timeline.ts';
import { listenForKeys } from '../input/keys.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { ReviewActions } from '../practice/ReviewActions.tsx';
import type { RouteProps, Session } from '../session/session.ts';
import { notifyBadLink } from '../ui/bad-link.ts';
import { Button, IconButton, Stat } from '../ui/controls.tsx';
import { lazy } from '../ui/lazy.tsx';
import { navigate, redirect, route } from '../ui/router.ts';
import * as icons from '../ui/screen-icons.ts';
import { gamesText, resultText } from '../ui/screen-texts.ts';
import { formatNumber, playText } from '../ui/texts.ts';
import { Library } from './library.ts';
import './replay.css';

const BEAT_MS = 320;

const ReviewView = lazy(() => import('../review/ReviewView.tsx'), 'ReviewView');

/** The replay of a game on this device, by its id. */
export function StoredReplay({ session, argument }: RouteProps): JSX.Element | null {
  const [id = ''] = argument.split('/');
  const loaded = useSignal<Game>();
  useLayoutEffect(() => {
    Library.of(session)
      .open(id)
      .then((stored) => {
        loaded.value = stored?.game;
        if (!stored) redirect('games');
      });
  }, [session, id, loaded]);
  return loaded.value?.id === id ? <ReplayView key={id} game={loaded.value} session={session} /> : null;
}

/** The replay that a link carries. A bad link leaves the player with their own game. */
export function SharedReplay({ session, argument }: RouteProps): JSX.Element {
  const [code = ''] = argument.split('/');
  const opened = useMemo(() => openLink(code), [code]);
  useLayoutEffect(() => {
    if (!(opened instanceof Game)) notifyBadLink(opened.error);
  }, [opened, argument]);
  return opened instanceof Game ? (
    <ReplayView key={code} game={opened} session={session} shared />
  ) : (
    <PlayScreen session={session} />
  );
}

function openLink(code: string): Game | { error: unknown } {
  try {
    return Game.imported(parseGameCode(code));
  } catch (error) {
    return { error };
  }
}

function recordingOf(game: Game): Recording & { scoreAt(position: number): number; timing?: Timing } {
  const { history, elapsedMs: totalMs } = game;
  const replay = new Replay(history);
  const msAt = (position: number): number => replay.seek(position).elapsedMs;
  const clock = game.isTimed ? { totalMs, msAt } : undefined;
  return {
    length: replay.length,
    boardAt: (position) => replay.seek(position).board,
    scoreAt: (position) => replay.seek(position).score,
    timing: history.times && totalMs > 0 ? { times: history.times, clock } : undefined,
    stepFrom: (position) => replay.seek(position).forward()!,
  };
}

function ReplayView({
  game,
  session,
  shared,
}: {
  game: Game;
  session: Session;
  shared?: boolean;
}): JSX.Element {
  const text = gamesText.value;
  const history = useMemo(() => game.history, [game]);
  const recording = useMemo(() => recordingOf(game), [game]);
  const timeline = useMemo(() => new Timeline(recording), [recording]);
  const sharing = useSignal(false);
  const position = timeline.position.value;

  useLayoutEffect(() => {
    const goals = { L: -1, R: 1, U: -10, D: 10 };
    return listenForKeys({ move: (direction) => timeline.goTo(timeline.position.value + goals[direction]) });
  }, [timeline]);

  const playFrom = (start: number): void => {
    session.start(game.branch(start));
    navigate('');
  };
  const noteReview = ({ turningPoints }: Analysis): void => {
    const kinds = turningPoints.flatMap(({ reason }) => reason?.kind ?? []);
    if (!shared) Library.of(session).noteReview(game.id, kinds);
  };
  const toggleSharing = (): void => {
    // The link to the position must hold still while it is copied.
    timeline.playing.value = false;
    sharing.value = !sharing.value;
  };

  const { name, argument } = route.value;
  const canReview = isReviewable(game.setup, game.position);
  const asReview = canReview && argument.endsWith('/review');
  const shareAndKeep = (
    <>
      <IconButton icon={icons.SHARE} label={playText.value.share} onClick={toggleSharing} />
      {shared && (
        <IconButton icon={icons.PLUS} label={text.keep} onClick={() => Library.of(session).keep(game)} />
      )}
      {sharing.value && (
        <ShareDialog
          game={game}
          board={timeline.frame.value.board}
          asReview={asReview}
          onClose={toggleSharing}
        />
      )}
    </>
  );
  if (asReview)
    return (
      <ReviewView
        game={game}
        timeline={timeline}
        onReviewed={noteReview}
        onCancel={() => redirect(`${name}/${argument.split('/')[0]}`)}
      >
        {(analysis, shown) => (
          <>
            <ReviewActions
              session={session}
              history={history}
              analysis={analysis}
              isOwn={!shared}
              board={recording.boardAt(position)}
              shown={shown}
            />
            {shareAndKeep}
          </>
        )}
      </ReviewView>
    );

  return (
    <Stage title={text.replay} size={game.setup} class="replay">
      <dl class="stage-top">
        <Stat label={playText.value.score}>{formatNumber(recording.scoreAt(position))}</Stat>
        <Stat label={text.move}>
          {formatNumber(position)} <small>/ {formatNumber(recording.length)}</small>
        </Stat>
      </dl>
      <BoardView frame={timeline.frame} />
      <div class="stage-bottom">
        <Scrubber timeline={timeline} beatMs={BEAT_MS} timing={recording.timing} />
        <div class="row outlined">
          <Button
            label={text.playFromHere}
            disabled={game.over && position === recording.length}
            onClick={() => playFrom(position)}
          />
          {canReview && (
            <a class="button" href={`#/${name}/${argument}/review`}>
              {resultText.value.review}
            </a>
          )}
          {shareAndKeep}
        </div>
      </div>
    </Stage>
  );
}
