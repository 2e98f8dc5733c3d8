import { readFileSync } from 'node:fs';
import { LESSONS } from '../../src/puzzle/course.ts';
import { solveByReference } from '../../src/solver/reference.ts';
import { boardOf, button, expect, expectBoard, openTab, press, stat, test } from './harness.ts';

const frozen = JSON.parse(readFileSync('tests/fixtures/v1/puzzles.json'));

async function solveShown(page, { board, moves }) {
  await expectBoard(page, board);
  await press(page, solveByReference(board, moves).path);
  await expect(page.getByRole('heading', { name: 'Solved!' })).toBeVisible();
}

test.use({ reducedMotion: 'reduce' });

test.describe('in Seoul, where the date is not that of UTC', () => {
  test.use({ timezoneId: 'Asia/Seoul' });

  test("the hub follows the date, and a link to the day's puzzle starts a streak", async ({ page }) => {
    const link = `#/puzzle/${frozen.attempt.code}`;
    await page.clock.setFixedTime('2026-12-24T23:50+09:00');
    await page.goto(link);
    await expect(page.getByText('Shared puzzle', { exact: true })).toBeVisible();
    await solveShown(page, frozen.puzzle);
    await page.goto(link.slice(0, -2));
    await expect(page.getByRole('alert')).toContainText('damaged');
    await expect(page.locator('time')).toHaveText('Dec 24');
    await page.clock.setFixedTime('2026-12-25T00:01+09:00');
    await expect(page.locator('time')).toHaveText('Dec 25');

    await page.goto(link);
    await expect(page).toHaveURL(/#\/puzzles\/daily$/);
    await solveShown(page, frozen.puzzle);
    await button(page, 'Restart').click();
    await page.reload();
    await expect(page.getByText('Streak: 1 day')).toBeVisible();
    await button(page, 'Share the result').click();
    await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue(
      /^Tilefold 2026-12-25: Make \d+ in \d moves ✓\nFirst try, no hints\nStreak: 1 day\n\S+#\/puzzles\/daily$/,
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

test('a puzzle has undo, restart and hints, and another tab follows it', async ({ page, context }) => {
  const { board } = LESSONS['which-pair'];
  const follower = await openTab(context, '#/puzzles/lesson/which-pair');
  await page.bringToFront();
  await page.goto(follower.url());
  await expectBoard(page, board);
  await press(page, 'LR');
  await expect(page.locator('.advice')).toHaveText(/Out of moves/);
  await page.keyboard.press('Control+z');
  await expect(stat(follower, 'Moves left')).toHaveText('1');
  await button(page, 'Restart').click();
  await button(page, 'Hint').click();
  await expect(page.locator('.advice')).toHaveText('Hint: right →');

  await solveShown(page, LESSONS['which-pair']);
  await page.keyboard.press('t');
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('endless play brings a new puzzle after each, and counts the solved', async ({ page }) => {
  await page.goto('#/puzzles/easy');
  const moves = Number(await stat(page, 'Moves left').textContent());
  const board = await boardOf(page);
  await solveShown(page, { board, moves });
  await button(page, 'Next puzzle').click();
  await expect(stat(page, 'Moves left')).toHaveText('3');
  expect(await boardOf(page)).not.toEqual(board);
  await page.getByRole('link', { name: 'Train' }).click();
  await expect(page.getByRole('link', { name: /Easy/ })).toContainText('1 solved');
});
