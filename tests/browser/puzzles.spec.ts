import { readFileSync } from 'node:fs';
import { LESSONS } from '../../src/puzzle/course.ts';
import { dailyPuzzle } from '../../src/puzzle/generate.ts';
import { solveByReference } from '../../src/solver/reference.ts';
import { boardOf, button, expect, expectBoard, press, stat, test } from './harness.ts';

const frozen = JSON.parse(readFileSync('tests/fixtures/v1/puzzles.json'));

async function solveShown(page, { board, moves }) {
  await expectBoard(page, board);
  await press(page, solveByReference(board, moves).path);
  await expect(page.getByRole('heading', { name: 'Solved!' })).toBeVisible();
}

test.describe('in Seoul', () => {
  test.use({ timezoneId: 'Asia/Seoul' });

  test('the daily puzzle follows the calendar, builds a streak and gives a result with no spoiler', async ({
    page,
  }) => {
    for (const [day, streak] of [
      ['2027-01-31', '1 day'],
      ['2027-02-01', '2 days'],
      ['2027-02-03', '1 day'],
    ]) {
      await page.clock.setFixedTime(`${day}T00:30:00+09:00`);
      await page.goto('about:blank');
      await page.goto('#/puzzles/daily');
      await solveShown(page, dailyPuzzle(day));
      await expect(page.getByText(`Streak: ${streak}`)).toBeVisible();
    }
    await page.reload();
    await button(page, 'Share the result').click();
    await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue(
      /^Tilefold 2027-02-03: Make \d+ in \d moves ✓\nFirst try, no hints\nStreak: 1 day\n\S+#\/puzzles\/daily$/,
    );
  });
});

test('the course runs from its first lesson to its last, and is remembered', async ({ page }) => {
  await page.goto('#/puzzles');
  await page.getByRole('link', { name: 'Slide' }).click();
  for (const lesson of Object.values(LESSONS)) {
    await solveShown(page, lesson);
    await page.keyboard.press('Enter');
  }
  await page.reload();
  await expect(page.getByRole('img', { name: 'solved' })).toHaveCount(6);
});

test('undo, restart, and a hint that knows when the target is out of reach', async ({ page }) => {
  const { board } = LESSONS['which-pair'];
  await page.goto('#/puzzles/lesson/which-pair');
  await expectBoard(page, board);
  await press(page, 'LRL');
  await expect(page.locator('.advice')).toHaveText(/Out of moves/);
  await button(page, 'Hint').click();
  await expect(page.locator('.advice')).toHaveText('64 is out of reach from here. Undo 2 moves.');
  await page.keyboard.press('Control+z');
  await page.reload();
  await expect(stat(page, 'Moves left')).toHaveText('1');
  await button(page, 'Restart').click();
  await expectBoard(page, board);
  await button(page, 'Hint').click();
  await expect(page.locator('.advice')).toHaveText('Hint: right →');
});

test('endless play keeps its puzzle over a reload, and then brings a new one', async ({ page }) => {
  await page.goto('#/puzzles/expert');
  const moves = Number(await stat(page, 'Moves left').textContent());
  const board = await boardOf(page);
  await page.reload();
  await solveShown(page, { board, moves });
  await button(page, 'Next puzzle').click();
  await expect(stat(page, 'Moves left')).toHaveText(/[78]/);
  expect(await boardOf(page)).not.toEqual(board);
  await page.getByRole('link', { name: 'Puzzles' }).click();
  await expect(page.getByRole('link', { name: /Expert/ })).toContainText('1 solved');
});

test('a link carries the position, and a damaged one is reported', async ({ page }) => {
  await page.clock.setFixedTime('2027-06-01T12:00:00');
  await page.goto(`#/puzzle/${frozen.attempt.code}`);
  await solveShown(page, frozen.puzzle);
  await page.goto(`#/puzzle/${frozen.attempt.code.slice(0, -2)}`);
  await expect(page.getByRole('alert')).toContainText('damaged');
});

test('an older tab follows a newer one', async ({ page, context }) => {
  const { board, moves } = LESSONS.once;
  const follower = await context.newPage();
  for (const tab of [follower, page]) {
    await tab.goto('#/puzzles/lesson/once');
    await expectBoard(tab, board);
  }
  await press(page, 'LL');
  await expect(stat(follower, 'Moves left')).toHaveText(String(moves - 2));
});

test("a link to today's puzzle is the daily puzzle, whose result stands after a restart", async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-25T12:00:00');
  await page.goto(`#/puzzle/${frozen.attempt.code}`);
  await expect(page.getByText('Daily puzzle', { exact: true })).toBeVisible();
  await solveShown(page, frozen.puzzle);
  await button(page, 'Restart').click();
  await page.reload();
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
});
