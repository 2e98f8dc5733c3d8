// The daily game. A day's first attempt is the stored game with that day's id, and nothing else ever is.

import { formatDuration } from '../../base/duration.ts';
import { localDay } from '../../base/time.ts';
import { Game } from '../../game/game.ts';
import type { GameSetup } from '../../game/history.ts';
import { largestTile } from '../../rules/board.ts';
import { readHeads } from '../storage/game-list.ts';
import { readGame } from '../storage/games.ts';
import { dailyText } from '../ui/screen-texts.ts';
import type { OpenGame } from './current-game.ts';
import type { Session } from './session.ts';

/**
 * What can be said of an attempt. It is `rehearsed` if another game showed its tiles before it ended, and
 * `unknown` where nothing is stored, and so nothing remembers an earlier one.
 */
type Standing = 'first' | 'assisted' | 'rehearsed' | 'unknown';

export interface Daily {
  readonly day: string;
  /** There is none before the first move, or once it is deleted. */
  readonly attempt?: OpenGame & { readonly standing: Standing };
  readonly wasBegun: boolean;
}

/** Ends the name under which local storage has the time since which a deleted game has shown a day's tiles. */
const SEEN = '/seen';

export function today({ host }: Session): string {
  return localDay(host.clock());
}

/** Whether a set-up deals the tiles of a day's game from their beginning. */
export function isDailySetup({ rows, columns, seed, start }: GameSetup, day: string): boolean {
  const daily = Game.daily(day).setup;
  return !start && seed === daily.seed && rows === daily.rows && columns === daily.columns;
}

/** Today's game, and then an earlier day's if that is on the board. */
export async function readDailies(session: Session): Promise<[Daily, Daily?]> {
  const [day, onBoard] = [today(session), session.game.daily];
  const isEarlier = onBoard !== undefined && onBoard !== day;
  return Promise.all([readDaily(session, day), isEarlier ? readDaily(session, onBoard) : undefined]);
}

async function readDaily(session: Session, day: string): Promise<Daily> {
  const { store, clock } = session.host;
  const { id, setup } = Game.daily(day);
  await store.settled();
  const [stored, heads] = await store
    .database()
    .then((database) => Promise.all([readGame(database, id, clock), readHeads(database)]))
    .catch((error) => store.report(error) ?? []);
  // The stored game comes first, since this tab may not have caught up with another yet.
  const open = session.unsaved?.id === id ? { game: session.unsaved } : stored;
  if (!open) return { day, wasBegun: store.device.local.get(id) !== undefined };

  const { assisted, updatedAt } = open.game.toHeader();
  const isRehearsed =
    Number(store.device.local.get(id + SEEN)) < updatedAt ||
    [...(heads?.values() ?? [])].some(
      (head) => head && head.id !== id && head.seed === setup.seed && head.startedAt < updatedAt,
    );
  const unassisted = isRehearsed ? 'rehearsed' : 'first';
  const standing = assisted ? 'assisted' : stored ? unassisted : 'unknown';
  return { day, attempt: { ...open, standing }, wasBegun: true };
}

/** Begins the day's first attempt, or goes on with it. After that, its tiles are played as an assisted game. */
export async function playDaily(session: Session, day: string): Promise<void> {
  const { attempt, wasBegun } = await readDaily(session, day);
  const { clock } = session.host;
  const first = Game.daily(day, clock);
  if (attempt && !attempt.game.over) session.resume(attempt);
  else if (wasBegun) session.start(first.branch(0));
  else session.start(first);
}

/**
 * Remembers what a game showed of today's tiles, so that deleting it earns no first attempt, whether it was played
 * here or imported. Gives a function for when the deletion is undone.
 */
export function noteDeletion(session: Session, game: Game): () => void {
  const { store, clock } = session.host;
  const { local } = store.device;
  const { id, setup } = Game.daily(today(session));
  if (game.setup.seed !== setup.seed) return () => {};
  if (game.id === id) local.set(id, 'begun');
  // The attempt may come back from an export, and only what is played after that has seen its tiles.
  const since = game.id === id ? clock() : game.toHeader().startedAt;
  const earlier = local.get(id + SEEN);
  local.set(id + SEEN, String(Math.min(since, Number(earlier ?? since))));
  return () => (earlier ? local.set(id + SEEN, earlier) : local.remove(id + SEEN));
}

export function stateOf({ attempt, wasBegun }: Daily): 'new' | 'playing' | 'finished' | 'deleted' {
  if (!wasBegun) return 'new';
  if (!attempt) return 'deleted';
  return attempt.game.over ? 'finished' : 'playing';
}

/** The lines to share, once the attempt is over. */
export function describeResult({ day, attempt }: Daily): string | undefined {
  if (!attempt?.game.over) return undefined;
  const text = dailyText.value;
  const { score, board, position, elapsedMs } = attempt.game;
  return [
    text.heading(day),
    text.figures(score, largestTile(board)),
    text.length(position, formatDuration(elapsedMs)),
    text.standings[attempt.standing],
  ].join('\n');
}
