// What the play screen makes of a good game, and how it keeps one from being spoilt.
import { playCornerGame } from '../../testbed/sample-games.ts';
import {
  after,
  button,
  CLASSIC,
  choose,
  expect,
  expectBoard,
  importGames,
  play,
  position,
  press,
  rush,
  stat,
  storedGames,
  test,
} from './harness.ts';
import { SCREENS } from './screens.ts';

const SMALL = { rows: 2, columns: 3, seed: 2 };
const TWELVE = playCornerGame(CLASSIC, 12).path();

const banner = (page) => page.locator('.banner');

/** The shortest start of a game's path after which it meets a condition. */
function pathUntil(setup, isMet) {
  const path = playCornerGame(setup).path();
  const last = [...path].findIndex((_, move) => isMet(after(path.slice(0, move + 1), setup)));
  return path.slice(0, last + 1);
}

test('a new largest tile is marked, takes no input, and the mark goes by itself', async ({ page }) => {
  const setup = position('4096 4096 0 0/0 0 0 0/0 0 0 0/2048 2048 0 0');
  await play(page, setup);
  await press(page, 'L');
  await expect(banner(page)).toHaveText('8192!');
  await expect(page.locator('.milestones')).toHaveCSS('pointer-events', 'none');
  await press(page, 'R');
  await expectBoard(page, after('LR', setup).board);
  await expect(banner(page)).toHaveCount(0);
});

test('a tile is a first only once', async ({ page }) => {
  for (const words of ['Your first 16!', '16!']) {
    await play(page, SMALL);
    await press(
      page,
      pathUntil(SMALL, ({ splits }) => splits.length > 0),
    );
    await expect(banner(page)).toHaveText(words);
  }
});

test('passing the best score is marked, and the game ends as a personal best', async ({ page }) => {
  const whole = playCornerGame(CLASSIC);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await play(page);
  await press(page, TWELVE);
  await expectBoard(page, after(TWELVE).board);
  await play(page);
  const ahead = pathUntil(CLASSIC, ({ score }) => score > after(TWELVE).score);
  await press(page, ahead.slice(0, -1));
  await expect(banner(page)).toHaveCount(0);
  await press(page, ahead.at(-1));
  await expect(banner(page)).toHaveText('New best score!');
  await rush(page, whole.path(ahead.length));
  await expect(page.getByRole('heading', { name: 'Personal best!' })).toBeVisible();
});

for (const [width, height] of [
  [360, 640],
  [1366, 768],
]) {
  test(`at ${width}×${height} the final board stays in view, and the review is the next step`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await play(page);
    await expect(page.locator('.primary')).toHaveCount(0);
    await SCREENS['a lost game'](page);
    await expect(page.locator('.primary')).toHaveText('Review');
    for (const cell of await page.getByRole('gridcell').all()) {
      await expect(cell).toBeInViewport({ ratio: 1 });
      // This fails if anything lies over the cell.
      await cell.hover();
    }
    await page.keyboard.press('Enter');
    await expect(page.locator('.room-chart')).toBeVisible();
  });
}

test('stray presses of Hint, Auto and Undo leave a game unassisted', async ({ page }) => {
  await play(page);
  await press(page, TWELVE);
  for (const stray of [
    ...['Hint', 'Auto', 'Undo'].map((name) => () => button(page, name).click()),
    ...['t', 'Control+z'].map((key) => () => page.keyboard.press(key)),
  ]) {
    await stray();
    await expect(button(page, 'Stay unassisted')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  expect(await storedGames(page)).toMatchObject([{ moves: TWELVE, undone: 0, assisted: false }]);
});

test('help that was agreed to is given, and not asked about again', async ({ page }) => {
  await SCREENS['the question before help'](page);
  await button(page, 'Show a hint').click();
  await expect(page.locator('.comparison')).toBeVisible();
  await expect(stat(page, 'Best (assisted)')).toBeVisible();
  await button(page, 'Undo').click();
  await expectBoard(page, after(TWELVE.slice(0, -1)).board);
});

test('on a laptop the clock, progress and the hint stand beside the board', async ({ page }) => {
  await importGames(
    page,
    [1, 2, 3].map((seed) => playCornerGame({ ...CLASSIC, seed })),
  );
  await SCREENS['a hint'](page);
  await choose(page, 'Timer', 'On');
  await expect(page.locator('.progress-summary tr')).toHaveText(['25633%']);
  const board = await page.getByRole('grid').boundingBox();
  expect(board.height).toBeGreaterThan(0.8 * page.viewportSize().height);
  for (const selector of [
    '.timer',
    '.splits',
    '.progress-summary td:last-child',
    '.comparison',
    '.hint-note',
  ]) {
    await expect(page.locator(selector)).toBeInViewport({ ratio: 0.99 });
    const { x, width } = await page.locator(selector).boundingBox();
    expect(x + width <= board.x || x >= board.x + board.width, selector).toBe(true);
  }
});
