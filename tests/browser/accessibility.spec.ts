import AxeBuilder from '@axe-core/playwright';
import { wcagContrast, wcagLuminance } from 'culori';
import {
  after,
  boardOf,
  button,
  expect,
  expectBoard,
  grid,
  holdLongTimers,
  play,
  position,
  press,
  stat,
  test,
} from './harness.ts';
import { tour, VISITS } from './screens.ts';

const ALL_TILES = position(
  '2 4 8 16 32 64/128 256 512 1024 2048 4096/8192 16384 32768 65536 131072 1073741824',
);

test.use({ reducedMotion: 'reduce' });

for (const [part, visits] of Object.entries(VISITS)) {
  test(`axe finds nothing in ${part}, in either theme`, async ({ page }) => {
    test.slow();
    // The app has no frames, and for those the usual mode opens another page at each run.
    const axe = () => new AxeBuilder({ page }).setLegacyMode();
    // A theme changes only colours.
    const checks = { light: axe, dark: () => axe().withRules(['color-contrast', 'link-in-text-block']) };
    await holdLongTimers(page);
    await tour(page, visits, async (screen) => {
      for (const [colorScheme, check] of Object.entries(checks)) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await check().analyze();
        const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
        expect.soft(faults, `${screen}, ${colorScheme}`).toEqual([]);
      }
    });
  });
}

test('in either theme, every tile has its own fill, readable text, and room for it', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await play(page, ALL_TILES);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const background = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(wcagLuminance(background) < 0.1).toBe(colorScheme === 'dark');
    const tiles = await page.locator('.board .tile').evaluateAll((elements) =>
      elements.map((tile) => {
        const text = new Range();
        text.selectNodeContents(tile);
        const { backgroundColor, color } = getComputedStyle(tile);
        return { backgroundColor, color, share: text.getBoundingClientRect().width / tile.clientWidth };
      }),
    );
    expect(new Set(tiles.map((tile) => tile.backgroundColor)).size).toBe(18);
    for (const { backgroundColor, color, share } of tiles) {
      expect(wcagContrast(backgroundColor, color)).toBeGreaterThanOrEqual(4.5);
      expect(share).toBeLessThan(0.95);
    }
  }
});

test('reduced motion animates nothing, and forced colours outline the tiles', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await play(page, position('0 2 2/0 0 0'));
  const animations = await page.evaluate(async () => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
    await new Promise(requestAnimationFrame);
    return document.getAnimations().length;
  });
  expect(animations).toBe(0);
  await expect(page.locator('.board .tile').first()).toHaveCSS('border-top-width', '2px');
});

test('a screen reader hears a move, and reads cells without making one', async ({ page }) => {
  const setup = position('2 2 0/0 0 8');
  await play(page, setup);
  await press(page, 'L');
  await expect(page.getByRole('status')).toHaveText(
    /^Left\. Merged 4, row 1, column 1\. New [24], row \d, column \d\. Score 4\.$/,
  );
  await page.getByRole('grid').press('Enter');
  await press(page, 'D');
  await expect(page.getByRole('gridcell', { name: '8' })).toBeFocused();
  await expect(page.getByRole('status')).toHaveText('8, row 2, column 1');
  expect(await boardOf(page)).toEqual(after('L', setup).board);
  await page.keyboard.press('Escape');
  await press(page, 'R');
  await expectBoard(page, after('LR', setup).board);
});

test('the keyboard alone uses a dialog and a hint, and keeps its place', async ({ page }) => {
  await play(page);
  const chooser = page.getByRole('button', { name: /change the size/ });
  while (!(await chooser.evaluate((element) => element === document.activeElement)))
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Start')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('2 2 0/0 0 0');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expectBoard(page, grid('2 2 0/0 0 0'));
  await expect(chooser).toBeFocused();

  await page.keyboard.press('t');
  await page.locator('.comparison').getByRole('button', { name: /^Left/ }).press('Enter');
  await expect(stat(page, 'Score')).toHaveText('4');
  await expect(button(page, 'Hint')).toBeFocused();
});
