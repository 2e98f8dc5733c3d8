// What the player can choose. Setting a value is all it takes: `persistSettings` stores and shares it.
import { effect, type Signal, signal } from '@preact/signals';
import { LANGUAGE_TAGS, pickLanguage } from '../../languages/index.ts';
import { reportLoadFailure } from './lazy.tsx';
import { language, loadLanguage } from './texts.ts';

export type Setting<Choice> = Signal<Choice> & { readonly choices: readonly Choice[] };

function setting<const Choice>(choices: readonly Choice[], byDefault: Choice): Setting<Choice> {
  return Object.assign(signal(byDefault), { choices });
}

/** By their names in local storage. */
export const settings = {
  language: setting(LANGUAGE_TAGS, pickLanguage(navigator.languages)),
  theme: setting(['system', 'light', 'dark', 'classic'], 'system'),
  timer: setting(['off', 'on'], 'off'),
  animation: setting(
    ['off', 'fast', 'normal'],
    matchMedia('(prefers-reduced-motion: reduce)').matches ? 'off' : 'normal',
  ),
  /** Moves a second. */
  autoplay: setting<number>([1, 2, 4, 8, 20, 50, Number.POSITIVE_INFINITY], 4),
};

interface SettingsStorage {
  get(name: string): string | undefined;
  set(name: string, value: string): void;
}

/** Only a choice is stored, so a setting that was never touched goes on following the device. */
function persist(local: SettingsStorage, name: string, setting: Setting<unknown>): void {
  const byDefault = setting.value;
  const stored = (): unknown =>
    setting.choices.find((choice) => `${choice}` === local.get(name)) ?? byDefault;
  setting.value = stored();
  setting.subscribe((choice) => choice !== stored() && local.set(name, `${choice}`));
  addEventListener('storage', ({ key }) => {
    if (key?.endsWith(name)) setting.value = stored();
  });
}

/** Applies the settings, stores them and follows other tabs. Resolves once there is a language to draw in. */
export async function persistSettings(local: SettingsStorage): Promise<void> {
  for (const [name, setting] of Object.entries(settings)) persist(local, name, setting);
  let styled: Promise<unknown> | undefined;
  effect(() => {
    const page = document.documentElement;
    page.lang = language.value;
    // index.html applies a stored theme before the first paint.
    page.dataset.theme = settings.theme.value;
    if (settings.theme.value === 'classic') styled = import('./classic-theme.css').catch(reportLoadFailure);
    page.dataset.animation = settings.animation.value;
  });
  await loadLanguage(settings.language.value).catch(() => loadLanguage('en'));
  await styled;
  let loaded = settings.language.value;
  settings.language.subscribe((choice) => {
    if (choice !== loaded) loadLanguage(choice).catch(reportLoadFailure);
    loaded = choice;
  });
}
