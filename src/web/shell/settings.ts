import { effect, signal } from '@preact/signals';
import { type Language, pickLanguage } from '../../languages/index.ts';
import { browserDevice } from '../storage/browser-device.ts';
import { reportLoadFailure } from '../ui/lazy.tsx';
import { language, loadLanguage } from '../ui/texts.ts';

const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const { local } = browserDevice;

/** index.html applies a stored theme before the first paint. */
export const theme = signal<Theme>(THEMES.find((choice) => choice === local.get('theme')) ?? 'system');

export function loadPreferredLanguage(): Promise<void> {
  const preferred = pickLanguage([local.get('language'), ...navigator.languages]);
  return loadLanguage(preferred).catch(() => loadLanguage('en'));
}

export function chooseLanguage(choice: Language): void {
  local.set('language', choice);
  loadLanguage(choice).catch(reportLoadFailure);
}

export function chooseTheme(choice: Theme): void {
  theme.value = choice;
  local.set('theme', choice);
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});
