import { Game } from '../../src/game/game.ts';
import { playCornerGame } from '../../testbed/sample-games.ts';
import {
  after,
  boardOf,
  button,
  CLASSIC,
  choose,
  expect,
  expectBoard,
  grid,
  holdLongTimers,
  importFile,
  importGames,
  openGames,
  play,
  playLink,
  position,
  press,
  rush,
  stat,
  test,
} from './harness.ts';
import { SCREENS } from './screens.ts';

test('a first visit deals a classic game, which a reload keeps', async ({ page }) => {
  await page.goto('');
  await expect(page.getByRole('grid').getByRole('row')).toHaveCount(4);
  await expect(page.getByRole('gridcell', { name: /^[24]$/ })).toHaveCount(2);
  for (const path of ['', 'LURD']) {
    await press(page, path);
    const board = await boardOf(page);
    await page.reload();
    await expectBoard(page, board);
  }
});

test('moves are undone and redone over a reload, and a new game keeps the old one', async ({ page }) => {
  await play(page);
  await press(page, 'LURD');
  await button(page, 'Undo').click();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Meta+z');
  await page.reload();
  await expectBoard(page, after('L').board);
  await button(page, 'Redo').click();
  await page.keyboard.press('Control+Shift+Z');
  await expectBoard(page, after('LUR').board);
  await press(page, 'D');
  await expectBoard(page, after('LURD').board);
  await expect(button(page, 'Redo')).toBeDisabled();

  await button(page, 'New game').click();
  await page.reload();
  await (await openGames(page)).getByRole('button', { name: 'Resume' }).click();
  await expectBoard(page, after('LURD').board);
});

test('any size can be chosen, and a pasted mistake is shown at its place', async ({ page }) => {
  await play(page);
  const chooser = page.getByRole('button', { name: /change the size/ });
  await chooser.click();
  await page.getByLabel('Rows').selectOption('2');
  await page.getByLabel('Columns').selectOption('8');
  await button(page, 'Start').click();
  await expect(page.getByRole('grid', { name: 'Board, 2 by 8' }).getByRole('gridcell')).toHaveCount(16);

  await chooser.click();
  const field = page.getByRole('textbox');
  await field.fill('2 2\n<b>7<b> 4');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('"<b>7<b>" at row 2, column 1');
  expect(await field.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(
    '<b>7<b>',
  );
  await field.fill('[[2,0,0],[0,8,8]]');
  await button(page, 'Start').click();
  await expectBoard(page, grid('2 0 0/0 8 8'));
});

test('a win is marked without holding up play, and the end of a game says what it was', async ({ page }) => {
  await holdLongTimers(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const setup = position('1024 1024 0/0 0 0');
  await play(page, setup);
  await press(page, 'L');
  await expect(page.locator('.banner')).toHaveText('You win! 2048!');
  await expect(page.locator('.coach-row')).toContainText('Keep going for 4096.');
  await expect(page.locator('.milestones')).toHaveCSS('pointer-events', 'none');
  await press(page, 'R');
  await expectBoard(page, after('LR', setup).board);

  await play(page, position('1024 1024 8/16 32 64'));
  await press(page, 'L');
  await expect(page.getByRole('heading', { name: 'You win! Game over' })).toBeVisible();

  const record = playCornerGame({ rows: 2, columns: 2, seed: 1 });
  await importGames(page, [playCornerGame(record.setup, record.length - 3)]);
  // The same game a second time only equals the best.
  for (const name of ['Personal best!', 'Game over']) {
    await play(page, record.setup);
    await page.locator('.milestones').waitFor({ state: 'attached' });
    await rush(page, record.path());
    await expect(page.getByRole('heading', { name })).toBeVisible();
  }
});

test('stray presses leave a game unassisted, and help that is agreed to is given', async ({ page }) => {
  const path = playCornerGame(CLASSIC, 12).path();
  await play(page);
  await rush(page, path);
  for (const stray of [
    ...['Hint', 'Auto', 'Undo'].map((name) => () => button(page, name).click()),
    ...['t', 'Control+z'].map((key) => () => page.keyboard.press(key)),
  ]) {
    await stray();
    await expect(button(page, 'Stay unassisted')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await expectBoard(page, after(path).board);
  await expect(stat(page, 'Best')).toBeVisible();

  await button(page, 'Hint').click();
  await button(page, 'Show a hint').click();
  await expect(page.locator('.comparison')).toBeVisible();
  await expect(stat(page, 'Best (assisted)')).toBeVisible();
  await button(page, 'Undo').click();
  await expectBoard(page, after(path.slice(0, -1)).board);
});

test('moves are timed with the timer off, but not in a hidden tab or on another screen', async ({ page }) => {
  let now = Date.UTC(2027, 0, 31, 12);
  const pass = (seconds) => {
    now += 1000 * seconds;
    return page.clock.setFixedTime(now);
  };
  // A headless browser never hides a tab by itself.
  const setHidden = (isHidden) =>
    page.evaluate((value) => {
      if (value) Object.defineProperty(document, 'hidden', { value, configurable: true });
      else delete document.hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  await pass(0);
  await play(page);
  await expect(stat(page, 'Time')).toHaveCount(0);
  await press(page, 'L');

  await pass(1);
  await setHidden(true);
  await pass(100);
  await setHidden(false);
  await pass(2);
  await press(page, 'U');

  await pass(1);
  await openGames(page);
  await pass(100);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expectBoard(page, after('LU').board);
  await pass(3);
  await press(page, 'R');

  await choose(page, 'Timer', 'On');
  await expect(stat(page, 'Time')).toHaveText('0:07');
  await pass(58);
  await expect(stat(page, 'Time')).toHaveText('1:05');
  await page.goto('about:blank');
  await pass(600);
  await page.goto('');
  await expect(stat(page, 'Time')).toHaveText('1:05');
});

test.describe('in Los Angeles, where the date is not that of UTC', () => {
  test.use({
    timezoneId: 'America/Los_Angeles',
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test("a link to today's tiles is the daily game, whose result is copied", async ({ page }) => {
    const { setup } = Game.daily('2027-01-31');
    const path = playCornerGame(setup).path();
    const choice = async (name) => {
      await button(page, name).click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
    };
    await page.clock.setFixedTime('2027-01-31T23:50-08:00');
    await page.goto(playLink(setup));
    await choice('Play today’s game');
    await button(page, 'Hint').click();
    await expect(page.getByRole('dialog')).toContainText('your daily result will say so');
    await choice('Stay unassisted');
    await press(page, path.slice(0, 5));
    await expectBoard(page, after(path.slice(0, 5), setup).board);

    await button(page, 'New game').click();
    await page.getByRole('link', { name: 'Daily' }).click();
    await choice('Continue');
    await rush(page, path.slice(5));
    await page.getByRole('link', { name: 'Result' }).click();
    await page.getByRole('button', { name: /^Copy/ }).click();
    await expect(page.getByRole('button', { name: /^Copied/ })).toBeVisible();
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/);
    expect([lines[0], ...lines.slice(3)]).toEqual([
      'Tilefold daily 2027-01-31',
      'First attempt, no help',
      page.url(),
    ]);
    await choice('Play them again');
    await expect(stat(page, 'Best (assisted)')).toBeVisible();
  });
});

test('a damaged link or a refused file has its message on every screen, until the player goes on', async ({
  page,
}) => {
  await SCREENS['the solver, editing'](page);
  for (const screen of ['solver', 'replay', 'replay/x', 'analysis', 'puzzle', 'play', 'solver']) {
    await page.goto(`#/${screen}/x`);
    await expect(page.getByRole('alert')).toContainText('damaged');
  }
  await page.goto('#/puzzles/lesson/sli');
  await expect(page.getByRole('alert')).toContainText('leads nowhere');
  await page.goto('#/puzzles');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.goto('#/games');
  await importFile(page, Buffer.from('{"version":2}'));
  await expect(page.getByRole('alert')).toContainText('not imported');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
