import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { openPlayLink } from './play/open-link.ts';
import { PlayScreen } from './play/PlayScreen.tsx';
import type { Session } from './play/session.ts';
import { lazy } from './shell/lazy.tsx';
import { Masthead, type Tab } from './shell/Masthead.tsx';
import { shellText } from './shell/messages.ts';
import { dismiss, Notices, notify } from './shell/notices.tsx';
import { route } from './shell/router.ts';

interface Screen {
  readonly tab: Tab;
  readonly View: FunctionComponent<{ session: Session; argument: string }>;
}

const PLAY: Screen = { tab: 'play', View: PlayScreen };

/** By route name. The routes are promised to keep working; docs/formats.md lists them. */
const SCREENS = new Map<string, Screen>([
  ['', PLAY],
  ['play', PLAY],
  [
    'puzzles',
    { tab: 'puzzles', View: lazy(async () => (await import('./puzzles/PuzzlesScreen.tsx')).PuzzlesScreen) },
  ],
  [
    'puzzle',
    { tab: 'puzzles', View: lazy(async () => (await import('./puzzles/PuzzlesScreen.tsx')).SharedPuzzle) },
  ],
  [
    'solver',
    { tab: 'solver', View: lazy(async () => (await import('./solver/SolverScreen.tsx')).SolverScreen) },
  ],
  ['games', { tab: 'games', View: lazy(async () => (await import('./games/GamesScreen.tsx')).GamesScreen) }],
  ['game', { tab: 'games', View: lazy(async () => (await import('./games/ReplayScreen.tsx')).StoredReplay) }],
  [
    'replay',
    { tab: 'games', View: lazy(async () => (await import('./games/ReplayScreen.tsx')).SharedReplay) },
  ],
]);

export function App({ session }: { session: Session }): JSX.Element {
  const { name, argument } = route.value;
  const { tab, View } = SCREENS.get(name) ?? PLAY;
  const title = tab === 'play' ? 'Tilefold: 2048' : `${shellText.value[tab]} · Tilefold`;

  useLayoutEffect(() => {
    if (!SCREENS.has(name))
      notify({ topic: 'link', kind: 'problem', text: () => shellText.value.unknownLink });
    if (name === 'play' && argument) openPlayLink(session, argument);
    return () => dismiss('link');
  }, [name, argument, session]);

  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <>
      <Masthead current={tab} />
      <main>
        <View session={session} argument={argument} />
        <Notices />
      </main>
    </>
  );
}
