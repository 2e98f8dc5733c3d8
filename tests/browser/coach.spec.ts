import { serveBuild } from '../../testbed/serve-build.ts';
import {
  after,
  boardOf,
  button,
  expect,
  expectBoard,
  play,
  position,
  press,
  saved,
  stat,
  test,
} from './harness.ts';

const NETWORK = /\/networks\/4x4\.json/;

const bestMove = (page) => page.locator('.comparison .best');
const autoplaying = (page) => page.getByRole('slider', { name: 'Autoplay speed' });
const scoreOf = async (page) => Number((await stat(page, 'Score').textContent()).replaceAll(',', ''));

async function autoplayPast(page, score) {
  await button(page, 'Auto').click();
  // The control of the speed does not take over.
  await autoplaying(page).press('ArrowRight');
  await expect.poll(() => scoreOf(page), { timeout: 90_000 }).toBeGreaterThan(score);
}

test('a hint fetches the network, compares the moves and marks the game', async ({ page, context }) => {
  const fetched = [];
  context.on('request', (request) => request.url().includes('/networks/') && fetched.push(request.url()));
  await play(page);
  await press(page, 'LD');
  await expect(stat(page, 'Best')).toBeVisible();
  expect(fetched).toEqual([]);

  await page.keyboard.press('t');
  await expect(page.locator('.comparison li')).toHaveCount(4);
  await expect(page.getByRole('status')).toContainText('Hint, an estimate: ');
  await expect(page.locator('.hint-note')).toContainText('Any of these is safe');
  const direction = await page.locator('.pointer').getAttribute('data-direction');
  await bestMove(page).click();
  await expectBoard(page, after(`LD${direction}`).board);
  await expect(page.locator('.comparison, .pointer')).toHaveCount(0);

  await saved(page);
  await page.reload();
  await expect(stat(page, 'Best (assisted)')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(bestMove(page)).toBeVisible();
  expect(fetched.filter((url) => NETWORK.test(url))).toHaveLength(1);
});

test('a hint warns of a pull out of the corner, gives chances in an endgame, and is unsure on a large board', async ({
  page,
}) => {
  await play(page, position('1024 256 128 16/0 8 4 8/0 0 2 8/0 0 0 4'));
  await button(page, 'Hint').click();
  await expect(page.locator('.hint-note')).toContainText('Down lifts 1024 off its corner');
  await expect(page.locator('.comparison li').filter({ hasText: 'Risky' })).toHaveText('↓ Risky');
  await play(page, position('4 2 2 0/256 64 32 8/2048 1024 512 8/16384 8192 4096 16'));
  await button(page, 'Hint').click();
  await expect(page.locator('.hint-note')).toContainText('32768');
  await expect(bestMove(page)).toContainText(/Best \d\d%/);
  await play(page, { rows: 5, columns: 6, seed: 7 });
  await button(page, 'Hint').click();
  await expect(page.locator('.hint-note')).toContainText('unsure');
});

test('when the download fails or is damaged, the game goes on and a retry works', async ({
  page,
  context,
}) => {
  const faults = [
    (route) => route.abort(),
    async (route) => route.fulfill({ json: (await (await route.fetch()).json()).slice(0, 100_000) }),
  ];
  await context.route(NETWORK, (route) => faults.shift()(route), { times: 2 });
  await play(page);
  await button(page, 'Hint').click();
  await expect(page.getByRole('alert')).toContainText('The coach could not be loaded');
  await press(page, 'L');
  await expectBoard(page, after('L').board);
  await expect(stat(page, 'Best')).toBeVisible();

  await button(page, 'Try again').click();
  await expect.poll(() => faults).toEqual([]);
  await expect(button(page, 'Hint')).toHaveAttribute('aria-pressed', 'false');
  await button(page, 'Try again').click();
  await expect(bestMove(page)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('autoplay plays until a key, a press on the board or its button takes over', async ({ page }) => {
  await play(page);
  for (const takeOver of [
    () => page.keyboard.press('x'),
    () => page.getByRole('grid').click(),
    () => button(page, 'Auto').click(),
  ]) {
    await autoplayPast(page, await scoreOf(page));
    await takeOver();
    const board = await boardOf(page);
    await expect(autoplaying(page)).toHaveCount(0);
    // The hint queues behind any move that the worker was still thinking about.
    await page.keyboard.press('t');
    await expect(bestMove(page)).toBeVisible();
    expect(await boardOf(page)).toEqual(board);
  }
  await expect(stat(page, 'Best (assisted)')).toBeVisible();
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('once used, the coach works offline: a hint, autoplay and a review', async ({ page, context }) => {
    const server = await serveBuild();
    await page.goto(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await button(page, 'Hint').click();
    await expect(bestMove(page)).toBeVisible();
    server.close();
    await context.setOffline(true);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

    await page.reload();
    await button(page, 'Hint').click();
    await expect(bestMove(page)).toBeVisible();
    await autoplayPast(page, 20);
    await page.getByRole('link', { name: 'Games' }).click();
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page.locator('.plot .line').first()).toBeAttached();
  });
});
