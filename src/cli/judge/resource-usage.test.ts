import { expect, test } from 'vitest';
import { isOverTime, peakMegabytes, queuedMs } from './resource-usage.ts';

test.each([
  ['within its limit', 900, 0, false],
  ['asleep, or alone on its core', 1100, 0, true],
  ['kept waiting by others', 4000, 3100, false],
  ['slow even without the wait', 4000, 2900, true],
  ['for ever behind its own threads', 10_100, 10_000, true],
])('a run that is %s', (_name, ms, queued, isLate) => {
  expect(isOverTime(ms, 1000, () => queued)).toBe(isLate);
});

test('a process that is gone has no figures', () => {
  expect([peakMegabytes(2 ** 30), queuedMs(2 ** 30)]).toEqual([0, 0]);
});
