// The texts of the current language, as signals: whatever reads one follows a change of language.

import { computed, signal } from '@preact/signals';
import { numbersIn } from '../../base/numbers.ts';
import type { Catalogue, ScreenTexts } from '../../languages/en/index.ts';
import { LANGUAGES, type Language } from '../../languages/index.ts';

interface Texts {
  readonly language: Language;
  readonly catalogue: Catalogue;
  readonly screens?: ScreenTexts | undefined;
}

/** Nothing is drawn before the first `loadLanguage` has resolved. */
export const texts = signal({ language: 'en' } as Texts);

export const language = computed(() => texts.value.language);
export const shellText = computed(() => texts.value.catalogue.shell);
export const boardText = computed(() => texts.value.catalogue.board);
export const playText = computed(() => texts.value.catalogue.play);

export const numbers = computed(() => numbersIn(language.value));

export function formatNumber(value: number): string {
  return numbers.value.whole(value);
}

let needsScreens = false;
let lastLoad: Promise<unknown> = Promise.resolve();

/** Switches to a language once all that is on show can be said in it. Calls take effect in their order. */
export function loadLanguage(choice?: Language): Promise<void> {
  const load = lastLoad.then(async () => {
    const tag = choice ?? language.value;
    const { catalogue } = await LANGUAGES[tag].load();
    texts.value = { language: tag, catalogue, screens: needsScreens ? await catalogue.screens() : undefined };
  });
  lastLoad = load.catch(() => {});
  return load;
}

/** Must have resolved before anything in screen-texts.ts is read. `lazy` sees to that. */
export async function loadScreenTexts(): Promise<void> {
  needsScreens = true;
  if (!texts.peek().screens) await loadLanguage();
}
