import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isReviewable } from '../../coach/registry.ts';
import { isPersonalBest } from '../session/records.ts';
import type { Session } from '../session/session.ts';
import { Button } from '../ui/controls.tsx';
import { resultText } from '../ui/screen-texts.ts';
import { playText } from '../ui/texts.ts';
import './game-result.css';

/** How the game ended, and the next step, which takes the focus. It leaves the board in view. */
export function GameResult({ session, onNewGame }: { session: Session; onNewGame: () => void }): JSX.Element {
  const text = resultText.value;
  const { game } = session;
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.querySelector<HTMLElement>('.primary')?.focus(), []);

  const isRecord = isPersonalBest(session);
  const plainTitle = game.celebrating ? text.wonAndOver : playText.value.over;
  return (
    <div class={isRecord ? 'game-result record' : 'game-result'} ref={card}>
      <div>
        <h2>{isRecord ? text.record : plainTitle}</h2>
        <p>{game.daily ? playText.value.progress(game.position) : text.total(game.score, game.position)}</p>
      </div>
      {game.daily && (
        <a class="button" href="#/daily" data-dialog>
          {text.daily}
        </a>
      )}
      {isReviewable(game.setup, game.position) ? (
        <a class="button primary" href={`#/game/${game.id}/review`}>
          {text.review}
        </a>
      ) : (
        <Button primary label={text.again} onClick={onNewGame} />
      )}
    </div>
  );
}
