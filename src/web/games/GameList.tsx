import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isReviewable } from '../../coach/registry.ts';
import { isCopy, isOwnCopy } from '../../game/record.ts';
import type { Size } from '../../rules/board.ts';
import { tileClass } from '../board/tile.ts';
import type { Session } from '../session/session.ts';
import type { Head } from '../storage/patch.ts';
import { Button, IconButton } from '../ui/controls.tsx';
import { navigate } from '../ui/router.ts';
import * as icons from '../ui/screen-icons.ts';
import { formatTime, gamesText, resultText } from '../ui/screen-texts.ts';
import { filterGames, Library, sizeName } from './library.ts';

const GAMES_PER_PAGE = 40;

interface GameListProps {
  readonly heads: readonly Head[];
  readonly session: Session;
}

export function GameList({ heads, session }: GameListProps): JSX.Element {
  const text = gamesText.value;
  const library = Library.of(session);
  const shown = useSignal(GAMES_PER_PAGE);
  const chosen = useSignal('');
  const origin = useSignal('');
  const { games, ofOrigin, size, isMixed } = filterGames(heads, origin.value, chosen.value);
  const heading = useRef<HTMLHeadingElement>(null);
  const remove = (id: string): void => {
    // The button is about to go, and the focus must not go with it.
    heading.current?.focus({ preventScroll: true });
    library.delete(id);
  };
  const resume = async (id: string): Promise<void> => {
    const stored = await library.open(id);
    if (!stored) return;
    session.resume(stored);
    navigate('');
  };
  const showMore = (): void => {
    shown.value += 5 * GAMES_PER_PAGE;
  };
  return (
    <section class="card game-list">
      <div class="row card-head">
        <h2 ref={heading} tabIndex={-1}>
          {text.list}
        </h2>
        <div class="row">
          {isMixed && (
            <select
              aria-label={text.origin}
              value={origin.value}
              onChange={({ currentTarget }) => {
                origin.value = currentTarget.value;
              }}
            >
              <option value="">{text.anyOrigin}</option>
              <option value="own">{text.playedHere}</option>
              <option value="imported">{text.isImported}</option>
            </select>
          )}
          <SizeSelect label={text.size} games={ofOrigin} value={size} chosen={chosen} all={text.allSizes} />
        </div>
      </div>
      <ul>
        {games.slice(0, shown.value).map((game) => (
          <li key={game.id}>
            <TileBadge tile={game.largestTile} />
            <div class="game-summary">
              <h3>
                {text.points(game.score)}{' '}
                {(game.imported || game.daily) && <span class="badge">{badgeOf(game)}</span>}
              </h3>
              <p class="muted">{describe(game, game.id === session.game.id)}</p>
              {game.over && isCopy(game) && !game.start && (
                <label class="own">
                  <input
                    type="checkbox"
                    checked={isOwnCopy(game)}
                    onChange={({ currentTarget }) => library.markOwn([game.id], currentTarget.checked)}
                  />
                  {text.mine}
                </label>
              )}
            </div>
            <div class="row">
              {!game.over && <Button label={text.resume} onClick={() => resume(game.id)} />}
              <a class="button" href={`#/game/${game.id}/review`}>
                {isReviewable(game, game.moveCount - game.undone) ? resultText.value.review : text.replay}
              </a>
              <IconButton icon={icons.TRASH} label={text.delete} onClick={() => remove(game.id)} />
            </div>
          </li>
        ))}
      </ul>
      {games.length > shown.value && (
        <Button label={text.more(games.length - shown.value)} onClick={showMore} />
      )}
    </section>
  );
}

function badgeOf(game: Head): string {
  const text = gamesText.value;
  if (!game.imported) return text.daily;
  return isCopy(game) ? text.isImported : text.isBranch;
}

function describe(game: Head, isCurrent: boolean): string {
  const text = gamesText.value;
  const openState = isCurrent ? 'current' : 'open';
  const facts = [
    sizeName(game),
    text.moves(game.moveCount - game.undone),
    game.won && text.won,
    text.states[game.over ? 'over' : openState],
    game.assisted && !game.imported && text.assisted,
    formatTime(game.updatedAt),
  ];
  return facts.filter(Boolean).join(' · ');
}

interface SizeSelectProps {
  readonly label: string;
  readonly games: readonly Size[];
  readonly value: string;
  readonly chosen: Signal<string>;
  /** The name of a choice of every size, whose value is empty. */
  readonly all?: string;
}

/** A choice among the sizes of some games, if they have more than one. */
export function SizeSelect({ label, games, value, chosen, all }: SizeSelectProps): JSX.Element | null {
  const names = [...new Set(games.map(sizeName))].sort();
  if (names.length < 2) return null;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        chosen.value = currentTarget.value;
      }}
    >
      {all && <option value="">{all}</option>}
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

export function TileBadge({ tile }: { tile: number }): JSX.Element {
  return (
    <span class={tileClass(tile)} style={{ '--digits': String(tile).length }}>
      {tile}
    </span>
  );
}
