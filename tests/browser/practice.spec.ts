import { STRATEGY_LESSONS } from '../../src/drills/strategy-course.ts';
import { makeGameCode } from '../../src/game/link.ts';
import { Replay } from '../../src/game/replay.ts';
import { applyMove } from '../../src/rules/move.ts';
import { practiceRoute } from '../../src/web/practice/link.ts';
import { ScriptedPlayer } from '../../testbed/scripted-players.ts';
import {
  after,
  boardOf,
  button,
  expect,
  expectBoard,
  exportFile,
  grid,
  importFile,
  importGames,
  openGames,
  play,
  press,
  saved,
  stat,
  test,
} from './harness.ts';
import { PULLED, reviewOwnGame, SCREENS } from './screens.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const verdict = (page) => page.locator('.exercise dd');
const { board, right, tempting } = STRATEGY_LESSONS.corner;
const beforePull = new Replay(PULLED.game.history).seek(PULLED.number - 1).board;
const pull = PULLED.game.history.moves[PULLED.number - 1];

test('a lesson hides its answer, explains a wrong move and a right one, and keeps its tick', async ({
  page,
}) => {
  await page.goto('#/puzzles');
  await page.getByRole('link', { name: '1 The corner' }).click();
  await expectBoard(page, board);
  await expect(page.locator('.chances')).toHaveCount(0);

  await press(page, tempting + tempting + right);
  await expect(verdict(page)).toHaveText('There is a better move');
  await expectBoard(page, applyMove(board, tempting).board);
  const reason = (await page.locator('.explanation p').first().textContent()).replace(/^.*better move /, '');
  expect(reason).toContain('corner');
  await expect(button(page, 'Try again')).toBeFocused();

  await page.keyboard.press('Enter');
  await press(page, right);
  await expect(verdict(page)).toHaveText('Right!');
  await expect(page.locator('.explanation')).toContainText(`You avoided this: ${reason}`);
  await expect(page.locator('.chances [aria-current]')).toHaveClass('sound');
  await page.keyboard.press('Enter');
  await expectBoard(page, STRATEGY_LESSONS['locked-row'].board);

  await page.goto('#/puzzles');
  await page.reload();
  await expect(page.getByRole('link', { name: 'solved The corner' })).toBeVisible();
  await expect(page.getByRole('link', { name: '2 The locked row' })).toBeVisible();
});

test('an exercise is played out from its position, with a tally that outlasts a look back', async ({
  page,
}) => {
  await SCREENS['an exercise, played out'](page);
  await expectBoard(page, board);
  await expect(async () => {
    await press(page, 'LURDLURDLURD');
    await expect(button(page, 'Again')).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [0] });
  await button(page, 'Back to the question').click();
  await expectBoard(page, board);
  await press(page, right);
  await button(page, 'Play it out').click();
  await expect(stat(page, 'Reached')).toHaveText(/^[01] of 1$/);
});

test('practice counts its tries, survives a reload, and leaves the game and the records alone', async ({
  page,
}) => {
  await play(page);
  await press(page, 'LD');
  const start = grid('512 512 0 0/0 0 0 0/0 0 0 0/0 0 0 0');
  await page.goto(`#/${practiceRoute(start)}`);
  await page.reload();
  await expect(stat(page, 'Practice')).toHaveText('Make 1024');
  const endings = new Set();
  for (let count = 1; count <= 6; count++) {
    await expectBoard(page, start);
    await press(page, 'LD');
    await expect(stat(page, 'Reached')).toHaveText(`${count} of ${count}`);
    endings.add(String(await boardOf(page)));
    await page.keyboard.press('Enter');
  }
  // Six equal new tiles would come once in over a million runs.
  expect(endings.size).toBeGreaterThan(1);
  await press(page, 'D');
  await button(page, 'Start over').click();
  await expect(stat(page, 'Reached')).toHaveText('6 of 7');

  await link(page, 'Play').click();
  await expectBoard(page, after('LD').board);
  await expect(stat(page, 'Best')).toHaveText(String(after('LD').score));
  await expect(await openGames(page)).toHaveCount(1);
});

test('a bad link to practice or to a drill says so', async ({ page }) => {
  await page.goto('#/puzzles/practice/x');
  await expect(page.getByRole('alert')).toContainText('link');
  await expect(link(page, 'Practise from 8192')).toBeVisible();
  await page.goto('#/puzzles/drills/x');
  await expect(page.getByRole('alert')).toContainText('not on this device');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Drills');
});

test("one's own review makes drills, and only the first answer sets when one returns", async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-03-01T12:00'));
  await reviewOwnGame(page);
  await link(page, 'Puzzles').click();
  await expect(page.locator('.drills')).toContainText('1 turning point');
  await link(page, 'Start').click();
  await expectBoard(page, beforePull);
  await press(page, pull);
  await expect(verdict(page)).toHaveText('There is a better move');
  const sound = (await page.locator('.chances .sound .visually-hidden').first().textContent()).trim()[0];
  await button(page, 'Try again').click();
  await press(page, sound);
  await expect(verdict(page)).toHaveText('Right!');
  await button(page, 'Done').click();
  await saved(page);
  await page.reload();
  await expect(page.locator('.drill-list li')).toContainText('Due on Mar 4, 2027');

  await page.locator('.drill-list li a').click();
  await expectBoard(page, beforePull);
  await button(page, 'Done').click();
  await button(page, 'Remove drill 1').click();
  await expect(page.getByText(/^Review one of your games/)).toBeVisible();
});

test("drills travel in an export, and a round of them calls each of the review's mistakes one", async ({
  page,
  browser,
  baseURL,
}) => {
  const game = new ScriptedPlayer({ habit: 'steep snake', depth: 1, slips: 20 }).play(3);
  await importGames(page, [game]);
  await link(page, 'Review').click();
  await page.locator('.lines').waitFor();
  await openGames(page);
  const file = await exportFile(page);
  const { drills } = JSON.parse(file);
  expect(drills.length).toBeGreaterThan(1);

  const other = await (await browser.newContext({ baseURL })).newPage();
  await other.goto('#/games');
  await importFile(other, file);
  await expect(other.getByText(`Merged ${drills.length} drills.`)).toBeVisible();
  await other.goto('#/puzzles/drills/due');
  for (let place = 1; place <= drills.length; place++) {
    await expect(stat(other, `Drill ${place} of ${drills.length}`)).toHaveText('What would you play?');
    const shown = String(await boardOf(other));
    const { played } = drills.find((drill) => String(drill.board) === shown);
    const [right, down] = { L: [-1, 0], R: [1, 0], U: [0, -1], D: [0, 1] }[played];
    await other.mouse.move(640, 360);
    await other.mouse.down();
    await other.mouse.move(640 + 90 * right, 360 + 90 * down, { steps: 3 });
    await other.mouse.up();
    await expect(verdict(other)).toHaveText('There is a better move');
    await button(other, place < drills.length ? 'Next drill' : 'Done').click();
  }
  await expect(other.locator('.drill-list li', { hasText: 'Due on' })).toHaveCount(drills.length);
  await other.context().close();
});

test('a shared review leads to practice, and makes a drill only on request', async ({ page }) => {
  await page.goto(`#/replay/${makeGameCode(PULLED.game.history)}/review`);
  await button(page, 'Practise from here').click();
  await expect(stat(page, 'Practice')).toHaveText('Make 2048');
  await expectBoard(page, beforePull);
  await link(page, 'Done').click();
  await expect(page.locator('.drills')).toContainText('Review one of your games');

  await SCREENS['a review'](page);
  await button(page, 'Drill').click();
  await expect(verdict(page)).toHaveText('What would you play?');
  await expectBoard(page, beforePull);
});
