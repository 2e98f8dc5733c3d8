import { Random } from '../../src/base/random.ts';
import { formatBoard } from '../../src/rules/format.ts';
import { parseSolverCode } from '../../src/solver/link.ts';
import { solveByReference } from '../../src/solver/reference.ts';
import { solve } from '../../src/solver/solve.ts';
import { randomBoard } from '../../testbed/sample-boards.ts';
import { boardOf, button, expect, expectBoard, grid, openSolver, press, test } from './harness.ts';

const dense = (side) => randomBoard(new Random(1), 'dense', side);
const answer = (page) => page.locator('.verdict .tile');
const field = (page) => page.getByLabel('Paste or drop');
const limitField = (page) => page.getByLabel(/^Any number of moves/);

test('a pasted 20×20 board is solved, and followed to its last step', async ({ page, context }) => {
  const board = dense(20);
  const { maxTile } = solve(board, { moves: 10 });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/solver');
  await button(page, '10').click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), formatBoard(board));
  await page.keyboard.press('ControlOrMeta+v');
  await expectBoard(page, board);
  await expect(answer(page)).toHaveText(String(maxTile));
  await expect(page.getByText('Proved', { exact: true })).toBeVisible();

  const outlined = page.locator('[role=gridcell][data-mark=outlined]');
  const outlinedSum = async () =>
    (await outlined.allTextContents()).reduce((sum, tile) => sum + Number(tile), 0);
  expect(await outlinedSum()).toBe(maxTile);
  await button(page, 'Next move').click();
  await expect(page.getByText(/^Step 1 of/)).toBeVisible();
  expect(await outlinedSum()).toBe(maxTile);
  await button(page, 'Play').click();
  await expect(outlined).toHaveText([String(maxTile)], { timeout: 60_000 });
  await expect(button(page, 'Next move')).toBeDisabled();
});

// No machine proves 30 moves of this board.
test('a long search shows progress, can be cancelled, and never shows a stale result', async ({ page }) => {
  await openSolver(page, formatBoard(dense(32)));
  await limitField(page).fill('30');
  await expect(page.getByText(/Best so far \d+, at most \d+/)).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Not proved')).toBeVisible();
  // The second half of a double click, and a look at another screen, leave that result alone.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  for (const name of ['Games', 'Solver']) await page.getByRole('link', { name }).click();
  await expect(page.getByText('Not proved')).toBeVisible();

  await button(page, 'Search again').click();
  await expect(page.getByText(/Best so far/)).toBeVisible();
  await page.evaluate(() => {
    window.answers = new Set();
    new MutationObserver(() =>
      window.answers.add(document.querySelector('.verdict .tile')?.textContent),
    ).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await button(page, 'Sample').click();
  await expect(page.getByText('Proved', { exact: true })).toBeVisible();
  await expect(page.locator('.alternatives')).not.toContainText('…');
  expect(await page.evaluate(() => [...window.answers].filter(Boolean))).toEqual([
    String(solveByReference(grid('4 0 4/2 0 8/0 2 16'), 30).maxTile),
  ]);
});

test('a mistake is shown at its place and kept over a reload, and no answer stands', async ({ page }) => {
  await openSolver(page, '2 2');
  await field(page).fill('2\n2 2\n4 1O24');
  await expect(page.getByText(/Line 3: "1O24" at row 2, column 2/)).toBeVisible();
  await expect(page.locator('mark')).toHaveText('1O24');
  await expect(field(page)).toHaveValue('2\n2 2\n4 1O24');
  await expect(answer(page)).toHaveCount(0);
  await expect(page.locator('.verdict')).toContainText('mistake on line 3');
  await expect(page.locator('.alternatives')).toHaveCount(0);
  await expect(page.locator('.board-window')).toHaveAttribute('inert');
  // The address follows a moment later, and until then may hold the sample board.
  const boardInAddress = () => parseSolverCode(page.url().split('/').at(-1)).board;
  await expect(() => expect(boardInAddress()).toEqual(grid('2 2'))).toPass({ timeout: 15_000 });
  await page.reload();
  await expect(field(page)).toHaveValue('2\n2 2\n4 1O24');

  const rows = Array.from(
    { length: 30 },
    (_, row) => `${'1024 '.repeat(20)}${row === 14 ? 1025 : 1024}${' 1024'.repeat(9)}`,
  );
  await field(page).fill(rows.join('\n'));
  await button(page, 'Go to the mistake').click();
  const [across, down] = await field(page).evaluate((area) => [
    (area.scrollLeft + area.clientWidth / 2) / area.scrollWidth,
    (area.scrollTop + area.clientHeight / 2) / area.scrollHeight,
  ]);
  expect([Math.floor(30 * across), Math.floor(30 * down)]).toEqual([20, 14]);
});

test('a board is pasted into the field, dropped as a file, and edited by pointer and keys', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/solver');
  await field(page).click();
  await page.evaluate(() => navigator.clipboard.writeText('2\n16 16\n0 4'));
  await page.keyboard.press('ControlOrMeta+v');
  await expectBoard(page, grid('16 16/0 4'));
  await button(page, 'Undo edit').click();
  await expectBoard(page, grid('4 0 4/2 0 8/0 2 16'));

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['2,2\r\n4,8\r\n'], 'board.csv'));
    return data;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expectBoard(page, grid('2 2/4 8'));
  await expect(answer(page)).toHaveText('16');

  // Keys edit after a step along the path, and after a click on the palette.
  await button(page, 'Next move').click();
  await page.getByRole('grid').press('Enter');
  await page.keyboard.press('8');
  await expectBoard(page, grid('8 2/4 8'));
  await button(page, '64').click();
  for (const key of ['+', 'ArrowRight', '4']) await page.keyboard.press(key);
  await expectBoard(page, grid('128 4/4 8'));
  await page.getByRole('gridcell').last().click();
  await button(page, '32').click();
  await page.getByLabel('Columns').selectOption('3');
  await expect(field(page)).toHaveValue('128 4 0\n4 32 0');
});

test('a move is explained, another is tried, and the board is shared and made a puzzle', async ({
  page,
  browser,
}) => {
  await openSolver(page, '2 0 2 4');
  await button(page, 'Explain this move').click();
  const dialog = page.getByRole('dialog');
  await expectBoard(dialog, grid('2 0 2 4/2 2 4 0/4 0 4 0/4 4 0 0'));
  await expect(dialog.locator('[data-mark=spent] > .tile')).toHaveText('4');
  await expect(dialog).toContainText('may not merge a second time');
  await page.keyboard.press('Escape');

  await field(page).fill('2 2 4/0 0 8');
  await limitField(page).fill('3');
  await expect(button(page, 'Down 8')).toBeVisible();
  await page.getByRole('grid').focus();
  await press(page, 'D');
  await expect(page.getByText('This path makes 8.')).toBeVisible();
  await button(page, 'Back to the best path').click();
  await expectBoard(page, grid('2 2 4/0 0 8'));

  await field(page).fill('2 2/4 8');
  await button(page, 'No limit').click();
  await button(page, 'Next move').click();
  const shown = await boardOf(page);
  await button(page, 'Copy and share').click();
  const copied = (name) => page.getByRole('dialog').getByRole('textbox', { name }).inputValue();
  expect([await copied('Judge'), await copied('JSON')]).toEqual(['2\n2 2\n4 8\n', '[[2,2],[4,8]]']);
  const link = await copied('Link');
  await expect(page).toHaveURL(link);
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(answer(friend)).toHaveText('16');
  await expect(button(friend, 'No limit')).toHaveAttribute('aria-pressed', 'true');
  await expectBoard(friend, shown);
  await friend.close();

  await page.keyboard.press('Escape');
  await button(page, 'Make it a puzzle').click();
  await expect(page.getByRole('heading', { name: 'Make 16 in 3 moves' })).toBeAttached();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the text is in view, and large text fits', async ({ page, context }) => {
    await openSolver(page, '2 2 4 8');
    await expect(field(page)).toBeInViewport({ ratio: 1 });
    await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 24 } });
    expect(await page.locator('.verdict').evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
  });
});
