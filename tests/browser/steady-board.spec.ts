// Nothing but the window, or another board, may move or resize the board.
import { makeGameCode } from '../../src/game/link.ts';
import { playCornerGame } from '../../testbed/sample-games.ts';
import { CLASSIC, expect, holdLongTimers, painted, play, position, press, rush, test } from './harness.ts';
import { playUntil } from './screens.ts';

const click = (page, selector) => page.locator(selector).first().click();
const shown = (page, selector) => page.locator(selector).first().waitFor();
const field = (page) => page.locator('.source textarea');

async function open(page, route, ready = '[role=grid]') {
  await page.goto(route);
  await shown(page, ready);
}

/** Each opens a screen, calls `watch`, and then takes the screen through its states. */
const JOURNEYS = {
  async 'a game'(page, watch) {
    await play(page);
    await watch();
    await rush(page, playCornerGame(CLASSIC, 12).path());
    await click(page, '.hint-button');
    await click(page, 'dialog .answers .button');
    await shown(page, '.comparison');
    await click(page, '.autoplay-button');
    await shown(page, '.speed');
    await click(page, '.stage-bottom > .row > :last-child');
    await shown(page, '.notice');
    await open(page, '#/play/x', '.notice + .notice');
    await page.locator('.tools button').first().press('Enter');
    await page.locator('.setting').nth(3).getByRole('radio').last().check();
    await page.keyboard.press('Escape');
    await shown(page, '.timer');
    await play(page, position('1024 256 128 16/0 8 4 8/0 0 2 8/0 0 0 4'));
    await click(page, '.hint-button');
    await shown(page, '.hint-note');
    await play(page, position('1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0'));
    await press(page, 'L');
    await shown(page, '.banner');
    await play(page, position('1024 1024 32 64/8 64 8 16/16 32 64 128/32 64 128 256'));
    await press(page, 'L');
    await shown(page, '.game-result');
    await open(page, '#/daily', 'dialog .primary');
    await click(page, 'dialog .primary');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await rush(page, 'LDRU'.repeat(500));
    await shown(page, '.game-result [data-dialog]');
  },
  async 'an analysis'(page, watch) {
    await open(page, `#/replay/${makeGameCode(playCornerGame(CLASSIC, 150).history)}/review`);
    await watch();
    await page.locator('progress').waitFor({ state: 'detached' });
    await press(page, 'U');
    await shown(page, '.move.best');
    await click(page, '[role=gridcell]');
    await expect(page.locator('.palette')).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press('+');
    await click(page, '.palette .done');
    await click(page, '.new-tiles > :last-child');
    await click(page, '.move:not([aria-disabled])');
    await click(page, '[role=gridcell][data-mark=open]');
    await click(page, '.commentary .primary');
  },
  async 'a puzzle'(page, watch) {
    await open(page, '#/puzzles/hard');
    await watch();
    await page.keyboard.press('t');
    await shown(page, '.advice');
    for (const move of 'LURDLURD') {
      await press(page, move);
      await painted(page);
    }
  },
  async 'an exercise'(page, watch) {
    await open(page, '#/train/strategy/recovering');
    await watch();
    for (const move of 'DL') {
      await press(page, move);
      await shown(page, '.move.played');
      await page.keyboard.press('Control+z');
    }
  },
  async 'an endgame'(page, watch) {
    await open(page, '#/train/endgame/43/32/0/run');
    await watch();
    await playUntil(page, '.exercise.wrong');
    await playUntil(page, '.exercise.over');
    await click(page, '.over .primary');
  },
  async 'the solver'(page, watch) {
    await open(page, '#/solver');
    const board = '2 2 4 8/4 4 4 16/0 8 16 32/2 0 2 32';
    await field(page).fill(board);
    await watch();
    await shown(page, '.proved');
    await click(page, '[role=gridcell]');
    for (const part of ['.palette', '[role=grid]'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    await field(page).fill(`${board}x`);
    await shown(page, 'mark');
    await field(page).fill(`moves = 5000\n${board}`);
    await shown(page, '.answer [role=alert]');
    await field(page).fill(board);
    await page.evaluate(() => {
      location.hash = '#/solver/x';
    });
    await shown(page, '.notice');
  },
};

/** Notes the board's box in every frame. */
const watchBoard = (page) =>
  page.evaluate(() => {
    window.boxes = new Set();
    const note = () => {
      const box = document.querySelector('main .board')?.getBoundingClientRect();
      if (box) boxes.add([box.x, box.y, box.width, box.height].map((length) => length.toFixed(1)).join(' '));
      requestAnimationFrame(note);
    };
    note();
  });

for (const [locale, width, height] of [
  ['en-US', 360, 640],
  ['ko-KR', 360, 640],
  ['en-US', 640, 360],
  ['en-US', 1366, 768],
]) {
  test.describe(`in ${locale} at ${width}×${height}`, () => {
    test.use({ locale, viewport: { width, height }, reducedMotion: 'reduce' });

    for (const [name, journey] of Object.entries(JOURNEYS)) {
      test(`the board stays put in ${name}`, async ({ page }) => {
        await holdLongTimers(page);
        await journey(page, () => watchBoard(page));
        await painted(page);
        expect(await page.evaluate(() => [...boxes])).toHaveLength(1);
      });
    }
  });
}
