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
  await autoplaying(page).press('End');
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

test('a hint that comes after the next move is dropped', async ({ page, context }) => {
  const held = new Promise((resolve) => context.route(NETWORK, resolve));
  await play(page);
  await button(page, 'Hint').click();
  const route = await held;
  await press(page, 'L');
  await route.continue();
  await expectBoard(page, after('L').board);
  await expect(button(page, 'Hint')).toHaveAttribute('aria-pressed', 'false');
  await expect(stat(page, 'Best')).toBeVisible();
});

test('other sizes get a hint that is labelled as an estimate', async ({ page }) => {
  await play(page, { rows: 5, columns: 6, seed: 7 });
  await button(page, 'Hint').click();
  await expect(bestMove(page)).toContainText('Best (est.)');
});

for (const [fault, answer] of [
  ['fails', (route) => route.abort()],
  [
    'is damaged',
    async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 99_999) }),
  ],
]) {
  test(`when the download ${fault}, the game goes on and a retry works`, async ({ page, context }) => {
    await context.route(NETWORK, answer, { times: 1 });
    await play(page);
    await button(page, 'Hint').click();
    await expect(page.getByRole('alert')).toContainText('The coach could not be loaded');
    await press(page, 'L');
    await expectBoard(page, after('L').board);
    await expect(stat(page, 'Best')).toBeVisible();
    await button(page, 'Try again').click();
    await expect(bestMove(page)).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('the complaint stays when the coach answers a question that needs no network', async ({
  page,
  context,
}) => {
  await context.route(NETWORK, (route) => route.abort());
  await page.addInitScript(() => {
    window.answers = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', () => window.answers++);
      }
    };
  });
  await play(page);
  await button(page, 'Hint').click();
  await expect(button(page, 'Try again')).toBeVisible();
  const answers = await page.evaluate(() => window.answers);
  // The settings ask how much space the tables take.
  await button(page, 'Settings').click();
  await page.waitForFunction((before) => window.answers > before, answers);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'Try again')).toBeVisible();
});

for (const [input, act] of [
  ['a key', (page) => page.keyboard.press('x')],
  ['a press on the board', (page) => page.getByRole('grid').click()],
  ['its button', (page) => button(page, 'Auto').click()],
]) {
  test(`autoplay plays until ${input} takes over`, async ({ page }) => {
    await play(page);
    await autoplayPast(page, 500);
    await act(page);
    const board = await boardOf(page);
    await expect(autoplaying(page)).toHaveCount(0);
    // The hint queues behind any move that the worker was still thinking about.
    await page.keyboard.press('t');
    await expect(bestMove(page)).toBeVisible();
    expect(await boardOf(page)).toEqual(board);
    await expect(stat(page, 'Best (assisted)')).toBeVisible();
  });
}

test('autoplay ends with the game', async ({ page }) => {
  await play(page, { rows: 2, columns: 2, seed: 7 });
  await button(page, 'Auto').click();
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await button(page, 'New game').click();
  await expect(button(page, 'Auto')).toHaveAttribute('aria-pressed', 'false');
});

test('a hint says what its figures mean, and warns of a tempting pull out of the corner', async ({
  page,
}) => {
  await play(page);
  await button(page, 'Hint').click();
  await expect(page.locator('.hint-note')).toContainText('what each move loses');
  await play(page, position('1024 256 128 16/0 8 4 8/0 0 2 8/0 0 0 4'));
  await button(page, 'Hint').click();
  await expect(page.locator('.hint-note')).toHaveText(
    /^Careful: Down lifts 1024 off its corner.* Chance of 2048: \d+% → \d+%\.$/,
  );
  await expect(page.locator('.comparison .risky')).toHaveText('↓ Risky');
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
    await autoplayPast(page, 200);
    await page.getByRole('link', { name: 'Games' }).click();
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page.locator('.room-chart')).toBeVisible();
  });
});
