import { playCornerGame } from '../../testbed/sample-games.ts';
import { button, CLASSIC, expect, importGames, play, test } from './harness.ts';

for (const locale of ['en-US', 'ko-KR']) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test('the first playable screen transfers at most 36 kB', async ({ page }) => {
      const bodies = [];
      page.on('requestfinished', (request) => bodies.push(request.sizes()));
      await page.goto('', { waitUntil: 'networkidle' });
      await expect(page.getByRole('grid')).toBeVisible();
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
      const sizes = await Promise.all(bodies);
      const bytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
      expect(bytes).toBeGreaterThan(10_000);
      expect(bytes).toBeLessThanOrEqual(36_000);
    });
  });
}

test('each style sheet is added once, and one that failed is tried again', async ({ page }) => {
  await page.goto('');
  await page.getByRole('grid').waitFor();
  await page.route('**/*.css', (route) => route.abort(), { times: 1 });
  await page.getByRole('link', { name: 'Train' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  for (const name of ['Play', 'Solver', 'Games', 'Train'])
    await page.getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Daily puzzle' })).toBeVisible();
  const sheets = await page.evaluate(() => Array.from(document.styleSheets, ({ href }) => href));
  expect(sheets).toEqual([...new Set(sheets)]);
});

test('the security policy is strict', async ({ page }) => {
  await page.goto('');
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|\*|https?:|data:/);
});

test("the coach's failure does not stay over a review that works", async ({ page, context }) => {
  await context.route(/coach-worker/, (route) => route.abort(), { times: 1 });
  await importGames(page, [playCornerGame(CLASSIC, 20)]);
  await play(page);
  await button(page, 'Hint').click();
  await expect(page.getByRole('alert')).toContainText('The coach could not be loaded');
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a puzzle whose worker failed is tried again without a reload', async ({ page, context }) => {
  await context.route(/\/worker-/, (route) => route.abort(), { times: 1 });
  await page.goto('#/puzzles/easy');
  await button(page, 'Try again').click();
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
