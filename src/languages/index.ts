import type { Catalogue } from './en/index.ts';

/** By BCP 47 tag, each with its own name for itself. A new language is a folder like `ko`, and a line here. */
export const LANGUAGES = {
  en: { name: 'English', load: () => import('./en/index.ts') },
  ko: { name: '한국어', load: () => import('./ko/index.ts') },
} satisfies Record<string, { name: string; load(): Promise<{ catalogue: Catalogue }> }>;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

/** The first of the locales, such as `ko-KR` or `ko_KR.UTF-8`, that has a catalogue. Otherwise English. */
export function pickLanguage(locales: readonly (string | undefined)[]): Language {
  const wanted = locales.map((locale) => locale?.toLowerCase().split(/[^a-z]/)[0] as Language);
  return wanted.find((tag) => LANGUAGE_TAGS.includes(tag)) ?? 'en';
}
