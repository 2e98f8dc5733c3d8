// The routes of the analysis board, each of which gives it a game or a position.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { tryToRead, UnreadableError } from '../../format/versions.ts';
import { Game } from '../../game/game.ts';
import { parseGameCode } from '../../game/link.ts';
import type { Board } from '../../rules/board.ts';
import { Library } from '../games/library.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import type { RouteProps, Session } from '../session/session.ts';
import { notifyBadLink } from '../ui/bad-link.ts';
import { type Route, redirect, route } from '../ui/router.ts';
import { AnalysisBoard } from './AnalysisBoard.tsx';
import { forget, keepInAddress, resumed } from './address.ts';
import { Analysis } from './analysis.ts';
import { type Place, readPlaceInGame, readPosition, UNTOUCHED, writePlace } from './link.ts';

/** What a first visit shows: a position in which the move matters. */
const SAMPLE: Board = [
  [0, 0, 2, 4],
  [4, 16, 8, 2],
  [8, 32, 64, 16],
  [1024, 512, 256, 128],
];

interface Opened {
  readonly analysis: Analysis;
  /** The start of its address. */
  readonly subjectPath: string;
}

/** Nothing for a game that is not to be had. A damaged place leaves the game itself, or the sample. */
async function open(session: Session, path: string): Promise<Opened | undefined> {
  const { clock } = session.host;
  const [name, key = '', ...rest] = path.split('/');
  if (name === 'analysis') {
    const place = (key && orReport(() => readPosition(key))) || { ...UNTOUCHED, start: SAMPLE, position: 0 };
    return { analysis: new Analysis(place.start, place, clock), subjectPath: name };
  }
  const game =
    name === 'game'
      ? (await Library.of(session).open(key))?.game
      : orReport(() => Game.imported(parseGameCode(key)));
  if (!game) return undefined;
  const place: Place = orReport(() => readPlaceInGame(rest)) ?? readPlaceInGame([]);
  return { analysis: new Analysis(game, place, clock), subjectPath: `${name}/${key}` };
}

function orReport<Value>(read: () => Value): Value | undefined {
  const value = tryToRead(read);
  if (!(value instanceof UnreadableError)) return value;
  notifyBadLink(value);
  return undefined;
}

export function AnalysisScreen({ session }: RouteProps): JSX.Element | null {
  const { tab } = session.host.store.device;
  // The route itself, not its text: following the same link again must open it again.
  const visit = route.value;
  const shown = useSignal<{ readonly visit: Route; readonly analysis: Analysis | undefined }>();

  useLayoutEffect(() => {
    const asked = `${visit.name}/${visit.argument}`;
    const path = resumed(tab, asked);
    if (!path.startsWith(`${visit.name}/`)) return redirect(path);
    const leaving = new AbortController();
    open(session, path).then((opened) => {
      if (leaving.signal.aborted) return;
      if (!opened && visit.name === 'game') {
        // Whoever only returns to the board, after deleting its game, has asked for nothing that is missing.
        const isReturning = forget(tab, path.split('/', 2).join('/'));
        if (isReturning) session.host.notices.dismiss('game');
        return redirect(isReturning ? 'analysis' : 'games');
      }
      shown.value = { visit, analysis: opened?.analysis };
      if (opened)
        leaving.signal.onabort = keepInAddress(
          tab,
          asked,
          () => `${opened.subjectPath}/${writePlace(opened.analysis.place)}`,
        );
    });
    return () => leaving.abort();
  }, [visit]);

  if (shown.value?.visit !== visit) return null;
  const { analysis } = shown.value;
  // A bad link leaves the player with their own game.
  if (!analysis) return <PlayScreen session={session} />;
  return <AnalysisBoard key={visit} session={session} analysis={analysis} isStored={visit.name === 'game'} />;
}
