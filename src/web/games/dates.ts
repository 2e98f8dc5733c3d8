import { computed } from '@preact/signals';
import { language } from '../shell/settings.ts';

const dayFormat = computed(() => new Intl.DateTimeFormat(language.value, { dateStyle: 'medium' }));
const timeFormat = computed(
  () => new Intl.DateTimeFormat(language.value, { dateStyle: 'medium', timeStyle: 'short' }),
);

export function formatDay(time: number): string {
  return dayFormat.value.format(time);
}

export function formatTime(time: number): string {
  return timeFormat.value.format(time);
}
