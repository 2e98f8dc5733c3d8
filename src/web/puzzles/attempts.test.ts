import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { never, newBrowser } from '../../../tests/device.ts';
import { LESSONS } from '../../puzzle/course.ts';
import { dailyPuzzle, generatePuzzles } from '../../puzzle/generate.ts';
import { solveByReference } from '../../solver/reference.ts';
import { solve } from '../../solver/solve.ts';
import { openDatabase } from '../storage/database.ts';
import { Attempts } from './attempts.ts';
import { PuzzlePlay } from './puzzle-play.ts';

const frozen = JSON.parse(readFileSync('tests/fixtures/v1/puzzles.json'));
const KEY = 'lesson/once';
const solveHere = async (board, options) => solve(board, options);

const MAKER = {
  dailyPuzzle: async (day) => dailyPuzzle(day),
  newPuzzle: async (level, _seed, knownShapes) => generatePuzzles(level, knownShapes.size).next().value,
};

async function openPuzzle(browser, open, changes) {
  const tab = await browser.openTab(changes);
  const attempts = new Attempts(tab, MAKER);
  await attempts.refresh();
  const play = new PuzzlePlay(await open(attempts), attempts, solveHere);
  const press = (path) => {
    for (const direction of path) play.move(direction);
    return browser.settle();
  };
  const win = () => press(solveByReference(play.puzzle.board, play.puzzle.moves).path);
  return { tab, attempts, play, press, win };
}

const openLesson = (browser, changes) =>
  openPuzzle(browser, (attempts) => attempts.open(KEY, LESSONS.once), changes);
const openDaily = (browser) => openPuzzle(browser, (attempts) => attempts.openDaily(attempts.today.value));

test('the daily puzzle follows the calendar, and a missed day ends the streak', async () => {
  const browser = newBrowser();
  const streaks = [];
  for (const day of ['2027-01-31', '2027-02-01', '2027-02-03']) {
    browser.wait(Date.parse(`${day}T00:30`) - browser.newTab().clock());
    const { attempts, play, win } = await openDaily(browser);
    expect(play.puzzle).toEqual(dailyPuzzle(day));
    await win();
    streaks.push(attempts.streak(day));
  }
  expect(streaks).toEqual([1, 2, 1]);
});

test("a day's solve stands after a restart", async () => {
  const browser = newBrowser();
  const { play, win } = await openDaily(browser);
  await win();
  play.restart();
  await browser.settle();
  const { attempts } = await openDaily(browser);
  expect(attempts.streak(attempts.today.value)).toBe(1);
});

test('endless play keeps its puzzle until that is solved or skipped', async () => {
  const browser = newBrowser();
  const open = async (skipped) => {
    const opened = await openPuzzle(browser, (attempts) => attempts.openLevel('easy', skipped));
    await browser.settle();
    return { ...opened, key: opened.play.attempt.value.key };
  };
  const [first, again] = [await open(), await open()];
  expect(again.key).toBe(first.key);
  await again.win();
  const second = await open();
  const third = await open(second.key);
  expect(new Set([first.key, second.key, third.key]).size).toBe(3);
  expect(third.attempts.ofLevel('easy').filter(({ solved }) => solved)).toMatchObject([{ key: first.key }]);
});

test('a hint gives the next move, or how far to undo when the target is out of reach', async () => {
  const browser = newBrowser();
  const open = () =>
    openPuzzle(browser, (attempts) => attempts.open('lesson/which-pair', LESSONS['which-pair']));
  const { tab, play, press } = await open();
  await press('LRL');
  expect([play.path, tab.notices.announcement.value.text]).toEqual(['LR', 'Out of moves. Undo or restart.']);
  await play.hint();
  expect(play.advice.value()).toBe('64 is out of reach from here. Undo 2 moves.');
  play.undo();
  await browser.settle();

  const reopened = (await open()).play;
  expect(reopened.movesLeft).toBe(1);
  reopened.restart();
  expect(reopened.frame.value.board).toEqual(LESSONS['which-pair'].board);
  await reopened.hint();
  expect(reopened.advice.value()).toBe('Hint: right →');
});

test("a strategy lesson's tick is stored", async () => {
  const browser = newBrowser();
  (await openLesson(browser)).attempts.markStrategyLessonSolved('corner');
  await browser.settle();
  expect((await openLesson(browser)).attempts.isSolved('strategy/corner')).toBe(true);
});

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
    openDatabase: () => answered.then(() => openDatabase(browser.name)),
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
