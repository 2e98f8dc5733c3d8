import { playCornerGame } from '../../testbed/sample-games.ts';
import {
  button,
  CLASSIC,
  choose,
  expect,
  holdLongTimers,
  importGames,
  play,
  position,
  press,
  test,
} from './harness.ts';
import { SCREENS } from './screens.ts';

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => holdLongTimers(page));

const PHONE = { width: 360, height: 640 };
const PHONE_ON_ITS_SIDE = { width: 640, height: 360 };
const LAPTOP = { width: 1366, height: 768 };

/** What the window cuts off of the board and its controls, and whatever would have to be scrolled. */
async function outOfView(page) {
  const parts = page.locator('[role=grid], .stage :is(button, dd, .muted), nav a, .tools button');
  const cutOff = await parts.evaluateAll(async (elements) => {
    const entries = await new Promise((resolve) => {
      const observer = new IntersectionObserver(resolve);
      for (const element of elements) observer.observe(element);
    });
    return entries.filter((entry) => entry.intersectionRatio < 0.99).map(({ target }) => target.outerHTML);
  });
  const scrolling = await page
    .locator('html, main')
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
        .map(({ tagName }) => tagName),
    );
  return [...cutOff, ...scrolling];
}

/** The controls and figures that something else lies over, or that stick out of the window or of their own box. */
function obstructed(page) {
  return page.locator('#app :is(button, a, dd, .stage .muted):visible').evaluateAll((parts) =>
    parts.flatMap((part) => {
      part.scrollIntoView({ block: 'nearest' });
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const heights = [top + 4, bottom - 4];
      // A notice lies over the masthead until it is dismissed, and over the notices before it. A long one reaches the scores.
      const mayBeUnder = part.closest('.masthead, .notice, .scores') ? '.notice' : ':not(*)';
      const isCovered = heights
        .map((y) => document.elementFromPoint((left + right) / 2, y))
        .some((top) => !part.contains(top) && !top?.closest(mayBeUnder));
      const sticksOut = left < 0 || right > innerWidth || part.scrollWidth > part.clientWidth + 1;
      return isCovered || (sticksOut && !part.querySelector('.gain'))
        ? [part.ariaLabel ?? part.textContent]
        : [];
    }),
  );
}

test('the board and its controls fit a phone either way up, and a laptop', async ({ page }) => {
  const expectFit = async (name, alsoExpect = () => {}) => {
    await page.getByRole('grid').waitFor();
    for (const size of [PHONE, PHONE_ON_ITS_SIDE, LAPTOP]) {
      await page.setViewportSize(size);
      await expect.poll(() => outOfView(page), `${name} at ${size.width}×${size.height}`).toEqual([]);
      await alsoExpect();
    }
  };
  for (const [rows, columns] of [
    [4, 4],
    [8, 2],
    [2, 8],
    [8, 8],
  ]) {
    await play(page, { rows, columns, seed: 1 });
    await expectFit(`${rows}×${columns}`);
  }
  for (const name of [
    'a puzzle with a hint',
    'an exercise',
    'an exercise, answered rightly',
    'a mistake in an endgame',
  ]) {
    await page.goto('about:blank');
    await SCREENS[name](page);
    await expectFit(name);
  }
  await SCREENS['a hint on 3×3'](page);
  await expectFit('a hint', async () => {
    const clipped = await page.locator('.comparison li').evaluateAll((moves) =>
      moves.map((move) => {
        // The figures depend on how far the search got, so put in the widest.
        if (move.matches('.other')) move.firstElementChild.lastChild.textContent = '−9.9%';
        const text = new Range();
        text.selectNodeContents(move.firstElementChild);
        return text.getBoundingClientRect().width > move.clientWidth;
      }),
    );
    expect(clipped).toEqual([false, false, false, false]);
  });
});

test('in small windows and with large text, notices and results cover no control of the screen', async ({
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  const expectClear = async (name) => {
    await page.getByRole('grid').waitFor();
    for (const [size, textSize] of [
      [{ width: 320, height: 568 }, 16],
      [PHONE, 24],
      [PHONE_ON_ITS_SIDE, 16],
    ]) {
      await devtools.send('Page.setFontSizes', { fontSizes: { standard: textSize } });
      await page.setViewportSize(size);
      await expect(page.locator('html')).toHaveCSS('font-size', `${textSize}px`);
      await expect.poll(() => obstructed(page), `${name} at ${size.width}×${size.height}`).toEqual([]);
    }
  };
  for (const name of ['a problem notice', 'a lost game', 'a replay', 'a solved puzzle']) {
    await SCREENS[name](page);
    await expectClear(name);
  }
  for (const [start, move] of [
    ['1024 1024 0 0 0 0 0 0/0 0 0 0 0 0 0 0', 'L'],
    ['1024 0/1024 0/0 0/0 0/0 0/0 0/0 0/0 0', 'U'],
  ]) {
    await play(page, position(start));
    await press(page, move);
    await page.locator('.banner').waitFor();
    await expectClear(start);
  }
});

test('the final board stays in view, and the review is the next step', async ({ page }) => {
  await play(page);
  await expect(page.locator('.primary')).toHaveCount(0);
  await SCREENS['a lost game'](page);
  await expect(page.locator('.primary')).toHaveText('Review');
  await expect(page.getByRole('status')).toContainText('Game over');
  for (const name of ['Hint', 'Auto']) await expect(button(page, name)).toHaveCount(0);
  const cellsInView = () =>
    page.getByRole('gridcell').evaluateAll(
      (cells) =>
        cells.filter((cell) => {
          const { left, right, top, bottom } = cell.getBoundingClientRect();
          const isOnTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2) === cell;
          return isOnTop && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        }).length,
    );
  for (const size of [PHONE, LAPTOP]) {
    await page.setViewportSize(size);
    await expect.poll(cellsInView).toBe(16);
  }
  await page.keyboard.press('Enter');
  await expect(page.locator('.graph')).toBeVisible();

  await expect(button(page, 'Play from here')).toBeDisabled();
});

test('on a laptop the clock, progress and the hint stand beside the board; a phone has the splits in a dialog', async ({
  page,
}) => {
  await importGames(
    page,
    [1, 2, 3].map((seed) => playCornerGame({ ...CLASSIC, seed })),
  );
  await SCREENS['a hint'](page);
  await choose(page, 'Timer', 'On');
  await expect(page.locator('.progress-summary tr')).toHaveText(['25633%']);
  await expect(page.locator('.progress-summary')).toContainText('last 3 games');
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

  await button(page, 'Hint').click();
  await page.setViewportSize(PHONE);
  await expect(page.locator('.splits')).toHaveCount(0);
  await page.locator('.timer').click();
  await expect(page.getByRole('dialog').locator('.splits tbody :is(th, td)')).toHaveText([
    '256',
    '–',
    '–',
    '',
  ]);
});
