import { makeGameCode } from '../../src/game/link.ts';
import { playCornerGame } from '../../testbed/sample-games.ts';
import {
  after,
  boardOf,
  button,
  CLASSIC,
  expect,
  expectBoard,
  painted,
  play,
  press,
  test,
} from './harness.ts';

const OFFSETS = { L: [-80, 9], R: [80, -9], U: [9, -80], D: [-9, 80] };

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('keys move, also after a click on the board, but not with a modifier or in a field', async ({
  page,
}) => {
  await play(page);
  await page.getByRole('gridcell').nth(5).click();
  for (const key of ['ArrowLeft', 'Shift+ArrowDown', 'w', 'Space', 'l']) await page.keyboard.press(key);
  await expectBoard(page, after('LUR').board);
  await page.getByRole('button', { name: /change the size/ }).click();
  await page.getByRole('textbox').pressSequentially('wasd');
  await expect(page.getByRole('textbox')).toHaveValue('wasd');
  expect(await boardOf(page)).toEqual(after('LUR').board);
});

test('a drag is one move, on or off the board, made before the release, and presses no button', async ({
  page,
}) => {
  await play(page);
  let path = '';
  for (const [letter, x] of [
    ['L', 683],
    ['U', 150],
    ['R', 1100],
    ['D', 683],
  ]) {
    const [dx, dy] = OFFSETS[letter];
    await page.mouse.move(x, 400);
    await page.mouse.down();
    await page.mouse.move(x + dx, 400 + dy, { steps: 5 });
    path += letter;
    await expectBoard(page, after(path).board);
    await page.mouse.move(x + 3 * dy, 400 + 3 * dx, { steps: 5 });
    await page.mouse.up();
  }
  expect(await boardOf(page)).toEqual(after(path).board);
  expect(await page.evaluate(() => String(getSelection()))).toBe('');

  const box = await button(page, 'New game').boundingBox();
  await page.mouse.move(box.x + 10, box.y + 20);
  await page.mouse.down();
  await page.mouse.move(box.x + 70, box.y + 20, { steps: 4 });
  await page.mouse.up();
  await expectBoard(page, after(`${path}R`).board);
});

test("a double click undoes twice but leaves open the dialog that it opens, as does a press on the dialog's edge", async ({
  page,
}) => {
  await play(page);
  await press(page, 'LUR');
  await button(page, 'Undo').dblclick();
  await expectBoard(page, after('L').board);
  await page.mouse.click(...(await middleOf(button(page, 'How to play'))));
  await page.getByRole('dialog').waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByRole('dialog')).toBeVisible();

  // As wide as a scrollbar, which headless browsers hide.
  await page.getByRole('dialog').evaluate((dialog) => Object.assign(dialog.style, { paddingRight: '15px' }));
  const { x, y, width, height } = await page.getByRole('dialog').boundingBox();
  await page.mouse.click(x + width - 6, y + height / 2);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(x + width + 6, y + height / 2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('Space does not press again what was clicked, and R asks before it leaves a game', async ({ page }) => {
  await play(page);
  await button(page, 'New game').click();
  const dealt = await boardOf(page);
  for (const key of ['Space', 'Enter', 'Space']) await page.keyboard.press(key);
  expect(await boardOf(page)).toEqual(dealt);

  const game = playCornerGame(CLASSIC, 12);
  await play(page);
  await press(page, game.path());
  await page.keyboard.press('r');
  await expect(button(page, 'Keep playing')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectBoard(page, game.board);
  await page.keyboard.press('r');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('r');
  await button(page, 'Resume').click();
  await expectBoard(page, game.board);
});

test('the daily dialog adds no step for Back', async ({ page }) => {
  await page.goto('#/games');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  for (const way of ['Close', 'Close', 'Play today’s game']) {
    await page.getByRole('link', { name: 'Daily' }).click();
    await button(page, way).press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await page.goBack();
  await expect(page).toHaveURL(/games$/);
});

test("the arrows do the same after a click on a game's graph", async ({ page }) => {
  await page.goto(`#/replay/${makeGameCode(playCornerGame(CLASSIC, 60).history)}`);
  const slider = page.getByRole('slider');
  await page.locator('.plot').click();
  const clicked = Number(await slider.inputValue());
  await press(page, 'DR');
  await expect(slider).toHaveValue(String(clicked + 11));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('swipes move, also from the edge, and never scroll or navigate', async ({ page, context }) => {
    await play(page);
    const address = page.url();
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const [letter, x, y] of [
      ['R', 4, 300],
      ['U', 180, 300],
      ['L', 180, 90],
      ['D', 180, 90],
    ]) {
      const [dx, dy] = OFFSETS[letter];
      await touch('touchStart', { x, y });
      for (const share of [0.1, 0.4, 1]) await touch('touchMove', { x: x + dx * share, y: y + dy * share });
      await touch('touchEnd');
    }
    await expectBoard(page, after('RULD').board);
    expect(await page.evaluate(() => [scrollX, scrollY, location.href])).toEqual([0, 0, address]);
  });

  test('a tap right after a quick swipe counts', async ({ page, context }) => {
    await play(page);
    const [x, y] = await middleOf(button(page, 'Share'));
    const devtools = await context.newCDPSession(page);
    // The events carry their own times, so the swipe is as quick on any machine.
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) => {
      timestamp += 0.01;
      return devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    };
    await touch('touchStart', { x: 300, y: 300 });
    for (const across of [290, 260, 220, 170, 110]) await touch('touchMove', { x: across, y: 300 });
    await touch('touchEnd');
    await touch('touchStart', { x, y });
    await touch('touchEnd');
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('a tap outside a dialog closes it, and presses nothing', async ({ page }) => {
    await play(page);
    await press(page, 'LU');
    const beneath = await middleOf(page.getByRole('link', { name: 'Games' }));
    await button(page, 'Share').tap();
    await page.getByRole('dialog').waitFor();
    await page.touchscreen.tap(...beneath);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await press(page, 'R');
    await expectBoard(page, after('LUR').board);
  });

  test('a slow double tap starts Auto and leaves it running, also if it slips off the button', async ({
    page,
  }) => {
    await play(page);
    await page.evaluate(() => Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.now }));
    const [x, y] = await middleOf(button(page, 'Auto'));
    for (const [now, down] of [
      [0, 0],
      [450, 0],
      [450, 28],
    ]) {
      await page.evaluate((time) => Object.assign(window, { now: time }).now, now);
      await page.touchscreen.tap(x, y + down);
      await page.getByRole('slider').waitFor();
      await painted(page);
      await expect(button(page, 'Auto')).toHaveAttribute('aria-pressed', 'true');
    }
  });

  test('the second half of a double tap does not press what has taken the place', async ({ page }) => {
    const game = playCornerGame(CLASSIC, 12);
    await play(page);
    await page.goto(`#/replay/${makeGameCode(game.history)}`);
    await button(page, 'To the end').tap();
    await button(page, 'More').tap();
    const place = await middleOf(button(page, 'Play from here'));
    await page.evaluate(() => {
      window.pressed = [];
      document.body.addEventListener('click', ({ target }) =>
        pressed.push(target.closest('button')?.textContent),
      );
      // However slow this machine is, the taps are a quick pair.
      Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 });
    });
    await page.touchscreen.tap(...place);
    await button(page, 'New game').waitFor();
    await page.touchscreen.tap(...place);
    await expectBoard(page, game.board);
    expect(await page.evaluate(() => window.pressed)).toEqual(['Play from here']);
  });
});
