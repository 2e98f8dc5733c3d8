import { STRATEGY_LESSONS } from '../../src/drills/strategy-course.ts';
import { Replay } from '../../src/game/replay.ts';
import { applyMove } from '../../src/rules/move.ts';
import { boardOf, button, expect, expectBoard, openGames, press, saved, stat, test } from './harness.ts';
import { PULLED, reviewOwnGame, SCREENS } from './screens.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const feedback = (page) => page.locator('.exercise dd');
const { board, right, played: tempting } = STRATEGY_LESSONS.corner;
const beforePull = new Replay(PULLED.game.history).seek(PULLED.number - 1).board;
const pull = PULLED.game.history.moves[PULLED.number - 1];

test('a lesson hides its answer, explains a wrong move and a right one, is played out, and keeps its tick', async ({
  page,
}) => {
  await page.goto('#/puzzles');
  await page.getByRole('link', { name: '1 The corner' }).click();
  await expectBoard(page, board);
  await expect(page.locator('.chances')).toHaveCount(0);

  await press(page, tempting);
  await expect(feedback(page)).toHaveText('There is a better move');
  await expectBoard(page, applyMove(board, tempting).board);
  await expect(page.locator('.explanation')).toContainText('Right lifts 1024 off its corner');
  await expect(button(page, 'Try again')).toBeFocused();

  await page.keyboard.press('Enter');
  await press(page, right);
  await expect(feedback(page)).toHaveText('Right!');
  await expect(page.locator('.explanation')).toContainText('You avoided this');
  await expect(page.locator('.chances [aria-current]')).toHaveClass('sound');

  await button(page, 'Play it out').click();
  await expectBoard(page, board);
  await press(page, 'D');
  await button(page, 'Back to the question').click();
  await press(page, right);
  await button(page, 'Play it out').click();
  await expect(stat(page, 'Reached')).toHaveText('0 of 1');
  await button(page, 'Next lesson').click();
  await expectBoard(page, STRATEGY_LESSONS['locked-row'].board);

  await page.goto('#/puzzles');
  await page.reload();
  await expect(page.getByRole('link', { name: 'solved The corner' })).toBeVisible();
  await expect(page.getByRole('link', { name: '2 The locked row' })).toBeVisible();
});

test("one's own review makes drills, and only the first answer sets when one returns", async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-03-01T12:00'));
  await reviewOwnGame(page);
  await link(page, 'Puzzles').click();
  await expect(page.locator('.drills')).toContainText('1 turning point');
  await link(page, 'Start').click();
  await expectBoard(page, beforePull);
  const [across, down] = { L: [-1, 0], R: [1, 0], U: [0, -1], D: [0, 1] }[pull];
  await page.mouse.move(640, 360);
  await page.mouse.down();
  await page.mouse.move(640 + 90 * across, 360 + 90 * down, { steps: 3 });
  await page.mouse.up();
  await expect(feedback(page)).toHaveText('There is a better move');
  const sound = (await page.locator('.chances .sound .visually-hidden').first().textContent()).trim()[0];
  await button(page, 'Try again').click();
  await press(page, sound);
  await expect(feedback(page)).toHaveText('Right!');
  await button(page, 'Done').click();
  await saved(page);
  await page.reload();
  await expect(page.locator('.drill-list li')).toContainText('Due on Mar 4, 2027');

  await page.locator('.drill-list li a').click();
  await expectBoard(page, beforePull);
  await button(page, 'Done').click();
  for (const answer of ['Keep it', 'Remove']) {
    await button(page, 'Remove drill 1').click();
    await button(page, answer).click();
  }
  await expect(page.getByRole('heading', { name: 'Drills' })).toBeFocused();
  await expect(page.getByText(/^Review one of your games/)).toBeVisible();
  await page.goto('#/puzzles/drills/x');
  await expect(page.getByRole('alert')).toContainText('not on this device');
});

test('a shared review is practised, shared on and kept, and makes a drill only on request', async ({
  page,
}) => {
  await SCREENS['a turning point'](page);
  await button(page, 'Practise from here').click();
  await expect(stat(page, 'Practice')).toHaveText('Make 2048');
  await expectBoard(page, beforePull);
  await page.goto('#/puzzles/practice/x');
  await expect(page.getByRole('alert')).toContainText('link');
  await expect(page.locator('.drills')).toContainText('Review one of your games');

  await SCREENS['a turning point'](page);
  await button(page, 'Drill').click();
  await expect(feedback(page)).toHaveText('What would you play?');
  await expectBoard(page, beforePull);

  await SCREENS['a turning point'](page);
  await button(page, 'Share').click();
  await expect(page).toHaveURL(await page.getByRole('textbox', { name: 'Analysis' }).inputValue());
  await page.keyboard.press('Escape');
  await button(page, 'Add to my games').click();
  await expect(page).toHaveURL(/#\/game\//);
  // The move that was played in practice made no game.
  await expect(await openGames(page)).toHaveCount(1);
});

test('practice, and a lesson that is being played out, go on after a reload', async ({ page }) => {
  for (const screen of ['an exercise, played out', 'practice, at its goal']) {
    await SCREENS[screen](page);
    await press(page, 'RD');
    const shown = async () => [await boardOf(page), await page.locator('.stage-top').textContent()];
    const before = await shown();
    await page.reload();
    await expect.poll(shown).toEqual(before);
  }
});
