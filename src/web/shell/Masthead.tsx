import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LANGUAGE_TAGS, LANGUAGES } from '../../languages/index.ts';
import { Icon, IconButton } from '../ui/controls.tsx';
import * as icons from '../ui/icons.ts';
import { lazy } from '../ui/lazy.tsx';
import { language, shellText } from '../ui/texts.ts';
import { chooseLanguage, chooseTheme, type Theme, theme } from './settings.ts';

const HelpDialog = lazy(async () => (await import('./HelpDialog.tsx')).HelpDialog);

const TABS = [
  { name: 'play', path: '', icon: icons.BOARD },
  { name: 'puzzles', path: 'puzzles', icon: icons.PUZZLE },
  { name: 'solver', path: 'solver', icon: icons.TARGET },
  { name: 'games', path: 'games', icon: icons.CHART },
] as const;

const THEME_ICONS = { system: icons.SYSTEM, light: icons.LIGHT, dark: icons.DARK };

export type Tab = (typeof TABS)[number]['name'];

/** From the system's theme to its opposite first, so that the first press always changes the look. */
function nextTheme(current: Theme): Theme {
  const order: Theme[] = matchMedia('(prefers-color-scheme: dark)').matches
    ? ['system', 'light', 'dark']
    : ['system', 'dark', 'light'];
  return order[(order.indexOf(current) + 1) % order.length]!;
}

export function Masthead({ current }: { current: Tab }): JSX.Element {
  const text = shellText.value;
  const helpIsOpen = useSignal(false);
  const nextLanguage = LANGUAGE_TAGS[LANGUAGE_TAGS.indexOf(language.value) + 1] ?? 'en';
  const toggleHelp = (): void => {
    helpIsOpen.value = !helpIsOpen.value;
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
        <button
          type="button"
          class="icon-button language"
          lang={nextLanguage}
          onClick={() => chooseLanguage(nextLanguage)}
        >
          {LANGUAGES[nextLanguage].name}
        </button>
        <IconButton
          icon={THEME_ICONS[theme.value]}
          label={text.theme[theme.value]}
          cycles
          onClick={() => chooseTheme(nextTheme(theme.value))}
        />
        <IconButton icon={icons.HELP} label={text.help} onClick={toggleHelp} />
      </div>
      {helpIsOpen.value && <HelpDialog onClose={toggleHelp} />}
    </header>
  );
}
