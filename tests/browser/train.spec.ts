import { STRATEGY_LESSONS } from '../../src/drills/strategy-course.ts';
import { makeGameCode } from '../../src/game/link.ts';
import { Replay } from '../../src/game/replay.ts';
import { applyMove } from '../../src/rules/move.ts';
import {
  boardOf,
  button,
  expect,
  expectBoard,
  openGames,
  position,
  press,
  saved,
  stat,
  test,
} from './harness.ts';
import { PULLED, playUntil, reviewOwnGame, SCREENS } from './screens.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const feedback = (page) => page.locator('.explanation');
const { board, right, played: tempting } = STRATEGY_LESSONS.corner;
const beforePull = new Replay(PULLED.game.history).seek(PULLED.number - 1).board;
const pull = PULLED.game.history.moves[PULLED.number - 1];

test('a lesson hides its answer, explains a wrong move and a right one, is played out, and keeps its tick', async ({
  page,
}) => {
  await page.goto('#/train');
  await link(page, 'Learn').click();
  await expectBoard(page, board);
  await expect(page.locator('.move.best')).toHaveCount(0);

  await press(page, tempting);
  await expect(feedback(page)).toContainText('Mistake. Left is better. Right lifts 1024 off its corner');
  await expectBoard(page, applyMove(board, tempting).board);
  await expect(button(page, 'Try again')).toBeFocused();

  await page.keyboard.press('Enter');
  await press(page, right);
  await expect(feedback(page)).toContainText('Correct. Left ');

  await button(page, 'Play it out').click();
  await expect(stat(page, 'Accuracy')).toContainText('100%');
  await expectBoard(page, board);
  await button(page, 'Next lesson').click();
  await expectBoard(page, STRATEGY_LESSONS['locked-row'].board);

  await page.goto('#/puzzles');
  await page.reload();
  await expect(page.getByRole('link', { name: 'solved The corner' })).toBeVisible();
  await expect(page.getByText('Lesson 2: The locked row')).toBeVisible();
});

test("one's own review makes drills, and only the first answer sets when one returns", async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-03-01T12:00'));
  await reviewOwnGame(page);
  await link(page, 'Train').click();
  await expect(page.locator('.suggestion').first()).toContainText('to try again today');
  await link(page, 'Start').click();
  // The review may have found other turning points beside the pull.
  for (let place = 1; ; place++) {
    await page.getByRole('heading', { name: `Drill ${place} of` }).waitFor();
    if (`${await boardOf(page)}` === `${beforePull}`) break;
    await button(page, 'Next drill').press('Enter');
  }
  const [across, down] = { L: [-1, 0], R: [1, 0], U: [0, -1], D: [0, 1] }[pull];
  await page.mouse.move(640, 360);
  await page.mouse.down();
  await page.mouse.move(640 + 90 * across, 360 + 90 * down, { steps: 3 });
  await page.mouse.up();
  await expect(feedback(page)).toContainText('Mistake.');
  await page.locator('.move.best').click();
  await expect(feedback(page)).toContainText('Correct.');
  await link(page, 'Back').click();
  await link(page, 'All drills').click();
  await saved(page);
  await page.reload();
  const missed = page.locator('.drill-list li', { hasText: 'Due on Mar 4, 2027' });
  await missed.getByRole('link').click();
  await expectBoard(page, beforePull);
  await button(page, 'Done').click();
  for (const answer of ['Keep it', 'Remove']) {
    await missed.getByRole('button').click();
    await button(page, answer).click();
  }
  await expect(page.getByRole('heading', { name: 'Drills' })).toBeFocused();
  await expect(missed).toHaveCount(0);
  await page.goto('#/puzzles/drills/x');
  await expect(page.getByRole('alert')).toContainText('not on this device');
});

test('a shared review is trained from, shared on and kept, and makes a drill only on request', async ({
  page,
}) => {
  await SCREENS['a turning point'](page);
  await button(page, 'Train from here').click();
  await expect(stat(page, 'Training')).toContainText('Make');
  await expectBoard(page, beforePull);
  await page.goto('#/puzzles/practice/x');
  await expect(page.getByRole('alert')).toContainText('link');
  await expect(page.getByText(/^Review one of your games/)).toBeVisible();

  await SCREENS['a turning point'](page);
  await button(page, 'Drill').click();
  await expectBoard(page, beforePull);
  await press(page, pull);
  await expect(feedback(page)).toContainText('Mistake.');
  await link(page, 'Back').click();
  await expect(page.locator('.drill-list li')).toContainText('Due on');

  await SCREENS['a turning point'](page);
  await button(page, 'Share').click();
  await expect(page).toHaveURL(await page.getByRole('textbox', { name: 'Analysis' }).inputValue());
  await page.keyboard.press('Escape');
  await button(page, 'Add to my games').click();
  await expect(page).toHaveURL(/#\/game\//);
  // Training made no game.
  await expect(await openGames(page)).toHaveCount(1);
});

test('an endgame stops at a mistake, which outlasts a reload and becomes a drill, and ends with its accuracy', async ({
  page,
}) => {
  await SCREENS['a mistake in an endgame'](page);
  const shown = async () => [
    await boardOf(page),
    await page.locator('.exercise .stat, .explanation').allTextContents(),
  ];
  const atMistake = await shown();
  await page.reload();
  await expect.poll(shown).toEqual(atMistake);
  await button(page, 'Add a drill').click();
  await expect(button(page, 'In your drills')).toBeDisabled();
  await button(page, 'Try again').click();
  expect((await boardOf(page))[3][3]).toBe(8192);

  await link(page, 'Train').click();
  await expect(page.getByText('1 position to try again today.')).toBeVisible();
  await link(page, 'Continue').click();
  await expect(feedback(page)).toContainText('The mistake still counts');
  await playUntil(page, '.exercise.over');
  const accuracy = await page.locator('.explanation dd').textContent();
  await button(page, 'Done').click();
  await expect(page.locator('.trend li strong').first()).toHaveText(accuracy);
  await expect(await openGames(page)).toHaveCount(0);
});

test('a practice link of an earlier release opens as a run', async ({ page }) => {
  await page.goto(
    `#/puzzles/practice/${makeGameCode({ ...position('512 512 8 2/4 2 0 0/0 0 0 0/0 0 0 0'), moves: '' })}`,
  );
  await expect(stat(page, 'Training')).toHaveText('Make 1024');
  await press(page, 'L');
  await expect(page.getByRole('heading', { name: 'Made 1024' })).toBeVisible();
});
