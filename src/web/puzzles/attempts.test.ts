import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { never, newBrowser } from '../../../tests/device.ts';
import { LESSONS } from '../../puzzle/course.ts';
import { dailyPuzzle } from '../../puzzle/generate.ts';
import { solve } from '../../solver/solve.ts';
import { openDatabase } from '../storage/database.ts';
import { Attempts } from './attempts.ts';
import { PuzzlePlay } from './puzzle-play.ts';

const frozen = JSON.parse(readFileSync('tests/fixtures/v1/puzzles.json'));
const KEY = 'lesson/once';
const solveHere = async (board, options) => solve(board, options);

async function openLesson(browser, changes) {
  const tab = await browser.openTab(changes);
  const attempts = new Attempts(tab, { dailyPuzzle: async (day) => dailyPuzzle(day) });
  await attempts.refresh();
  const play = new PuzzlePlay(attempts.open(KEY, LESSONS.once), attempts, solveHere);
  const press = (path) => {
    for (const direction of path) play.move(direction);
    return browser.settle();
  };
  return { tab, attempts, play, press };
}

test('a solve that only the journal has survives a restart of the puzzle and the death of its tab', async () => {
  const browser = newBrowser();
  const { play, press } = await openLesson(browser, { afterPaint: never });
  await press('LLL');
  play.restart();
  expect((await openLesson(browser)).attempts.isSolved(KEY)).toBe(true);
  expect(browser.local.namesStartingWith('puzzle-journal')).toEqual([]);
});

test("an older tab's hint overwrites no move, and a tab that looks again follows", async () => {
  const browser = newBrowser();
  const [newer, older] = [await openLesson(browser), await openLesson(browser)];
  await newer.press('LL');
  await older.play.hint();
  await browser.settle();
  expect((await openLesson(browser)).play.attempt.value).toMatchObject({ path: 'LL', hints: 1 });
  older.play.watch();
  await older.attempts.refresh();
  expect(older.play.path).toBe('LL');
});

test('a lesson that is played again has a tally of its own, and no hint once it is solved', async () => {
  const browser = newBrowser();
  const first = await openLesson(browser);
  await first.play.hint();
  await first.press('LLL');
  const again = await openLesson(browser);
  await again.press('LLL');
  await again.play.hint();
  expect([again.play.isWon, again.play.attempt.value.hints, again.play.advice.value]).toEqual([
    true,
    0,
    undefined,
  ]);
  expect(again.attempts.byKey.value.get(KEY).hints).toBe(1);
});

test.each([
  ['damaged is set aside', { version: 1 }, false],
  ['from a later version is left alone', { version: 99, key: KEY }, true],
])('progress that is %s, and travels with the export', async (_name, stored, stays) => {
  const browser = newBrowser();
  await browser.fill({
    values: [
      [`puzzle/${KEY}`, stored],
      ['puzzle/daily/2026-12-25', frozen.attempt],
    ],
  });
  const { tab, press } = await openLesson(browser);
  expect(tab.told()).toContain('It is kept');
  await press('LLL');
  const inPlace = await (await tab.store.database()).get('values', `puzzle/${KEY}`);
  expect(inPlace.solved).toBe(stays ? undefined : true);

  const other = await newBrowser().openTab();
  await other.import(await tab.library.export());
  expect(await other.exported()).toMatchObject({
    puzzles: [frozen.attempt, { key: KEY, solved: true }],
    unreadable: [stored],
  });
});

test('puzzles open while the database keeps them waiting, and its progress comes in later', async () => {
  const browser = newBrowser();
  await (await openLesson(browser)).press('LLL');
  let answer = () => {};
  const answered = new Promise((resolve) => (answer = resolve));
  const tab = browser.newTab({
    openDatabase: (onClosed) => answered.then(() => openDatabase(browser.name, onClosed)),
  });
  const attempts = new Attempts(tab, {});
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await Promise.all([attempts.refresh(), vi.runAllTimersAsync()]);
  await attempts.refresh();
  vi.useRealTimers();
  expect(attempts.isSolved(KEY)).toBe(false);
  answer();
  await expect.poll(() => attempts.isSolved(KEY)).toBe(true);
});
