import { signal, useSignal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PlayScreen } from '../play/PlayScreen.tsx';
import type { RouteProps, Session } from '../session/session.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { Icon, IconButton } from '../ui/controls.tsx';
import * as icons from '../ui/icons.ts';
import { lazy } from '../ui/lazy.tsx';
import { notices } from '../ui/notices.ts';
import { route } from '../ui/router.ts';
import { shellText } from '../ui/texts.ts';

interface Screen {
  readonly tab: Tab;
  readonly View: FunctionComponent<RouteProps>;
}

const PLAY: Screen = { tab: 'play', View: PlayScreen };
const TRAIN: Screen = { tab: 'train', View: lazy(() => import('../train/TrainScreen.tsx'), 'TrainScreen') };
const SOLVER: Screen = { tab: 'solver', View: lazy(() => import('./SolverTab.tsx'), 'SolverTab') };
const ANALYSIS: Screen = {
  tab: 'analysis',
  View: lazy(() => import('../analysis/AnalysisScreen.tsx'), 'AnalysisScreen'),
};

/** By route name. The routes are promised to keep working; docs/formats.md lists them. */
const SCREENS = new Map<string, Screen>([
  ['', PLAY],
  ['daily', PLAY],
  ['play', { tab: 'play', View: lazy(() => import('../play/LinkedGame.tsx'), 'LinkedGame') }],
  ['train', TRAIN],
  ['puzzles', TRAIN],
  ['puzzle', TRAIN],
  ['solver', SOLVER],
  ['judge', SOLVER],
  ['games', { tab: 'games', View: lazy(() => import('../games/GamesScreen.tsx'), 'GamesScreen') }],
  ['analysis', ANALYSIS],
  ['game', ANALYSIS],
  ['replay', ANALYSIS],
]);

// Before the next screen is drawn, which may have a bad link of its own to report.
route.subscribe(() => notices.dismiss('link'));

export function App({ session }: { session: Session }): JSX.Element {
  const visit = route.value;
  const { name, argument } = visit;
  const { tab, View } = SCREENS.get(name) ?? PLAY;
  const title = tab === 'play' ? 'Tilefold: 2048' : `${shellText.value[tab]} · Tilefold`;

  useLayoutEffect(() => {
    if (!SCREENS.has(name))
      notices.show({ topic: 'link', kind: 'problem', text: () => shellText.value.unknownLink });
  }, [visit]);

  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <>
      <Masthead current={tab} />
      <NoticeList />
      <main>
        <View session={session} argument={argument} />
      </main>
    </>
  );
}

const dialogs = () => import('./dialogs.tsx');
const HelpDialog = lazy(dialogs, 'HelpDialog');
const SettingsDialog = lazy(dialogs, 'SettingsDialog');

const TABS = [
  { name: 'play', path: '', icon: icons.BOARD },
  { name: 'analysis', path: 'analysis', icon: icons.GRAPH },
  { name: 'train', path: 'train', icon: icons.DUMBBELL },
  { name: 'solver', path: 'solver', icon: icons.TARGET },
  { name: 'games', path: 'games', icon: icons.CHART },
] as const;

type Tab = (typeof TABS)[number]['name'];

function Masthead({ current }: { current: Tab }): JSX.Element {
  const text = shellText.value;
  const dialog = useSignal<'help' | 'settings'>();
  const open = (name: typeof dialog.value) => (): void => {
    dialog.value = name;
  };
  return (
    <header class="masthead">
      <p class="brand">
        <img src="./icon.svg" alt="" width="26" height="26" />
        Tilefold
      </p>
      <nav class="screens" aria-label={text.screens}>
        {TABS.map(({ name, path, icon }) => (
          <a key={name} href={`#/${path}`} aria-current={name === current ? 'page' : undefined}>
            <Icon path={icon} />
            {text[name]}
          </a>
        ))}
      </nav>
      <div class="tools">
        {current === 'play' && (
          <a class="icon-button daily-link" href="#/daily" data-dialog>
            <Icon path={icons.CALENDAR} />
            {text.daily}
          </a>
        )}
        <IconButton icon={icons.SETTINGS} label={text.settings} onClick={open('settings')} />
        <IconButton icon={icons.HELP} label={text.help} onClick={open('help')} />
      </div>
      {dialog.value === 'help' && <HelpDialog onClose={open(undefined)} />}
      {dialog.value === 'settings' && <SettingsDialog onClose={open(undefined)} />}
    </header>
  );
}

const spoken = signal('');

notices.announcement.subscribe(async ({ text }) => {
  await afterPaint();
  // The same text twice would be read once.
  spoken.value = text && spoken.peek() === text ? `${text}\u00a0` : text;
});

function NoticeList(): JSX.Element {
  return (
    <aside class="notices" aria-live="polite">
      <p class="visually-hidden" role="status">
        {spoken}
      </p>
      {notices.showing.value.map(({ topic, kind, text, action }) => (
        <div key={topic} class={`notice ${kind}`} role={kind === 'problem' ? 'alert' : undefined}>
          <p>{text()}</p>
          {action && (
            <button
              type="button"
              onClick={() => {
                notices.dismiss(topic);
                action.run();
              }}
            >
              {action.label()}
            </button>
          )}
          <IconButton
            icon={icons.CLOSE}
            label={shellText.value.dismiss}
            onClick={() => notices.dismiss(topic)}
          />
        </div>
      ))}
    </aside>
  );
}
