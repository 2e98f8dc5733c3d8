import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { IconButton } from './controls.tsx';
import { Icon } from './icons.tsx';
import { lazy } from './lazy.tsx';
import { shellText } from './messages.ts';
import { chooseLanguage, chooseTheme, language, type Theme, theme } from './settings.ts';

const HelpDialog = lazy(async () => (await import('./HelpDialog.tsx')).HelpDialog);

const TABS = [
  { name: 'play', path: '', icon: 'board' },
  { name: 'puzzles', path: 'puzzles', icon: 'puzzle' },
  { name: 'solver', path: 'solver', icon: 'target' },
  { name: 'games', path: 'games', icon: 'chart' },
] as const;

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
  const otherLanguage = language.value === 'en' ? 'ko' : 'en';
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
            <Icon name={icon} />
            {text[name]}
          </a>
        ))}
      </nav>
      <div class="tools">
        <button
          type="button"
          class="icon-button language"
          lang={otherLanguage}
          onClick={() => chooseLanguage(otherLanguage)}
        >
          {text.otherLanguage}
        </button>
        <IconButton
          icon={theme.value}
          label={text.theme[theme.value]}
          onClick={() => chooseTheme(nextTheme(theme.value))}
        />
        <IconButton icon="help" label={text.help} onClick={toggleHelp} />
      </div>
      {helpIsOpen.value && <HelpDialog onClose={toggleHelp} />}
    </header>
  );
}
