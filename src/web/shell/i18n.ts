import { computed, type ReadonlySignal } from '@preact/signals';
import { language } from './settings.ts';

/** A screen's texts in the current language. The types hold the Korean to the same keys as the English. */
export function messages<T>(english: T, korean: NoInfer<T>): ReadonlySignal<T> {
  return computed(() => (language.value === 'ko' ? korean : english));
}

/** Groups digits as both languages do. `Intl` would cost the first paint tens of milliseconds. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
