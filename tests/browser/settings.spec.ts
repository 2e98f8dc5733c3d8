import { wcagLuminance } from 'culori';
import { button, choose, expect, openTab, play, stat, test } from './harness.ts';

test('one dialog holds the settings, which reach other tabs and hold from the first paint', async ({
  page,
  context,
}) => {
  await play(page);
  const other = await openTab(context);
  await button(page, 'Settings').click();
  for (const name of ['Dark', 'Fast', 'On', '한국어'])
    await page.getByRole('radio', { name, exact: true }).check();
  await expect(page.getByRole('dialog', { name: '설정' })).toBeVisible();
  await page.reload();
  for (const tab of [page, other]) {
    await expect(tab.locator('html[lang=ko][data-theme=dark][data-animation=fast]')).toHaveCount(1);
    await expect(tab.locator('.timer')).toHaveText('0:00');
  }

  await page.route('**/assets/*.js', (route) => route.abort());
  await page.reload();
  const background = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  expect(wcagLuminance(background)).toBeLessThan(0.1);
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('the app is Korean, and the switch is remembered', async ({ page }) => {
    await page.goto('');
    await expect(button(page, '새 게임')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
    await button(page, '설정').click();
    await page.getByRole('radio', { name: 'English' }).check();
    await page.reload();
    await expect(button(page, 'New game')).toBeVisible();
  });
});

test("autoplay's speed outlasts a reload", async ({ page }) => {
  const speed = page.getByRole('slider', { name: 'Autoplay speed' });
  await play(page, { rows: 8, columns: 8, seed: 7 });
  for (const [key, place] of [
    ['Home', '0'],
    ['End', '6'],
  ]) {
    await button(page, 'Auto').click();
    await speed.press(key);
    await page.reload();
    await button(page, 'Auto').click();
    await expect(speed).toHaveValue(place);
    await page.reload();
  }
});

test('the theme and language that version 1 stored apply, and a value that means nothing does not', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const stored = { theme: 'dark', language: 'ko', animation: 'sideways', timer: '' };
    for (const [name, value] of Object.entries(stored)) localStorage.setItem(`tilefold/v1/${name}`, value);
  });
  await page.goto('');
  await expect(stat(page, '점수')).toBeVisible();
  await expect(page.locator('html[lang=ko][data-theme=dark][data-animation=normal]')).toHaveCount(1);
  await expect(page.locator('.scores .stat')).toHaveCount(2);
});

test('the classic theme is beige on a dark device too, and lasts over a reload', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await play(page);
  await choose(page, 'Theme', 'Classic');
  await expect(page.locator('.board')).toHaveCSS('background-color', 'rgb(187, 173, 160)');
  await page.reload();
  await expect(page.locator('.board')).toHaveCSS('background-color', 'rgb(187, 173, 160)');
  await expect(page.locator('.board .fill-1').first()).toHaveCSS('background-color', 'rgb(245, 235, 229)');
});
