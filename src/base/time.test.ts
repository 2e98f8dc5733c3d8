import { expect, onTestFinished, test, vi } from 'vitest';
import { formatDuration } from './duration.ts';
import { addDays, isDay, localDay } from './time.ts';

test.each([
  ['Seoul', -540, '2027-01-01'],
  ['New York', 300, '2026-12-31'],
])('the day in %s is that of its own calendar', (_place, offset, day) => {
  const zone = vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(offset);
  onTestFinished(() => zone.mockRestore());
  expect([20, 26].map((hour) => localDay(Date.UTC(2026, 11, 31, hour)))).toEqual([day, day]);
});

test('days are counted across a leap day, and only real ones are days', () => {
  expect(addDays('2028-02-27', 3)).toBe('2028-03-01');
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', ''].filter(isDay)).toEqual(['2028-02-29']);
});

test.each([
  [0, '0:00'],
  [59_999, '0:59'],
  [754_000, '12:34'],
  [3_723_000, '1:02:03'],
  [360_000_000, '100:00:00'],
])('%i ms is %s', (ms, text) => {
  expect(formatDuration(ms)).toBe(text);
});
