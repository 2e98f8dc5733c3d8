import type { JSX } from 'preact';
import { isReviewable } from '../../coach/registry.ts';
import { ResultCard } from '../board/ResultCard.tsx';
import type { Session } from '../session/session.ts';
import { Button } from '../ui/controls.tsx';
import { resultText } from '../ui/screen-texts.ts';
import { playText } from '../ui/texts.ts';

interface GameResultProps {
  readonly session: Session;
  readonly over: boolean;
  readonly onNewGame: () => void;
}

export function GameResult({ session, over, onNewGame }: GameResultProps): JSX.Element {
  const text = { ...playText.value, ...resultText.value };
  const { game } = session;
  const { celebrating } = game;

  const endTitle = celebrating ? text.wonAndOver : text.over;
  return (
    <ResultCard title={over ? endTitle : text.won}>
      <p>
        {celebrating && text.madeWinner} {over && text.noMoves}
        <br />
        {text.total(game.score, game.position)}
      </p>
      <div class="row">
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
