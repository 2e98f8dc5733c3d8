import { effect, type Signal, signal } from '@preact/signals';
import { local } from '../storage/web-storage.ts';

export const LANGUAGES = ['en', 'ko'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Theme = (typeof THEMES)[number];

function storedChoice<T extends string>(name: string, choices: readonly T[]): T | undefined {
  return choices.find((choice) => choice === local.get(name));
}

function browserLanguage(): Language {
  const preferred = navigator.languages.map((tag) => LANGUAGES.find((known) => known === tag.split('-')[0]));
  return preferred.find(Boolean) ?? 'en';
}

export const language: Signal<Language> = signal(storedChoice('language', LANGUAGES) ?? browserLanguage());

/** index.html applies a stored theme before the first paint. */
export const theme: Signal<Theme> = signal(storedChoice('theme', THEMES) ?? 'system');

export function chooseLanguage(choice: Language): void {
  language.value = choice;
  local.set('language', choice);
}

export function chooseTheme(choice: Theme): void {
  theme.value = choice;
  local.set('theme', choice);
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});
