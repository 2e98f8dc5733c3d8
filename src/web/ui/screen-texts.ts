// The texts of everything but the first screen.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { ScreenTexts } from '../../languages/en/index.ts';
import { language, numbers, texts } from './texts.ts';
// Whatever has these texts needs these styles too.
import './screens.css';

function part<Name extends keyof ScreenTexts>(name: Name): ReadonlySignal<ScreenTexts[Name]> {
  return computed(() => texts.value.screens![name]);
}

export const analysisText = part('analysis');
export const badLinkText = part('badLink');
export const resultText = part('result');
export const boardErrorText = part('boardError');
export const coachText = part('coach');
export const copyText = part('copy');
export const gamesText = part('games');
export const helpText = part('help');
export const newGameText = part('newGame');
export const oddsText = part('odds');
export const trainText = part('train');
export const reviewText = part('review');
export const settingsText = part('settings');
export const assistText = part('assist');
export const clockText = part('clock');
export const dailyText = part('daily');
export const progressSummaryText = part('progressSummary');
export const milestoneText = part('milestone');
export const scrubberText = part('scrubber');
export const shareText = part('share');
export const sizeText = part('size');
export const solverText = part('solver');
export const puzzleText = part('puzzles');

export function formatPercent(share: number, decimals = 0): string {
  return numbers.value.percent(share, decimals);
}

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
