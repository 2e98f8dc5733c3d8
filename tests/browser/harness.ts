import { test as base, expect } from '@playwright/test';
import { Game } from '../../src/game/game.ts';
import { makeGameCode } from '../../src/game/link.ts';
import { positionRoute } from '../../src/web/analysis/link.ts';
import { archiveOf } from '../../testbed/sample-games.ts';
import { serveBuild } from '../../testbed/serve-build.ts';
import { grid } from '../arbitraries.ts';

export { expect, grid };

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serveBuild();
      await use(server);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  // Every test also fails on an uncaught error, a breach of the security policy or a request to another host.
  context: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      'request',
      (request) =>
        /^(blob:null\/|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const KEYS = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown' };
export const CLASSIC = { rows: 4, columns: 4, seed: 7 };

export function position(text) {
  const start = grid(text);
  return { rows: start.length, columns: start[0].length, seed: 7, start };
}

/** The game that the rules give for these moves. */
export function after(path, setup = CLASSIC) {
  const game = new Game(setup);
  for (const letter of path) game.move(letter);
  return game;
}

/** The cells and the figures around them follow a move once its first frame is out. */
export const painted = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

export async function boardOf(page) {
  await painted(page);
  return page
    .locator('[role=grid] [role=row]')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => Number(cell.textContent))));
}

export const expectBoard = (page, board) => expect.poll(() => boardOf(page)).toEqual(board);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const stat = (page, name) =>
  page.locator('.stat', { has: page.getByText(name, { exact: true }) }).locator('dd');
export const playLink = (setup) => `#/play/${makeGameCode({ ...setup, moves: '' })}`;

export async function play(page, setup = CLASSIC) {
  await page.goto(playLink(setup));
  await expectBoard(page, after('', setup).board);
}

export async function press(page, path) {
  for (const letter of path) await page.keyboard.press(KEYS[letter]);
}

/** Like `press`, for a path too long to wait for a frame after each key. It is quick only with no animation. */
export const rush = (page, path) =>
  page.evaluate(
    (keys) => {
      for (const key of keys)
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    },
    Array.from(path, (letter) => KEYS[letter]),
  );

/** Keeps banners and passing notices up however slow the machine is, by never firing a timer of seconds. */
export const holdLongTimers = (page) =>
  page.addInitScript(() => {
    const schedule = setTimeout;
    window.setTimeout = (run, ms, ...rest) => schedule(ms >= 3000 ? () => {} : run, ms, ...rest);
  });

/** Changes a setting, and closes the dialog again. */
export async function choose(page, setting, choice) {
  await button(page, 'Settings').click();
  await page.getByRole('group', { name: setting }).getByRole('radio', { name: choice }).check();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Another tab of the same browser. */
export async function openTab(context, route = '') {
  const page = await context.newPage();
  await page.goto(route);
  await page.getByRole('grid').waitFor();
  return page;
}

export async function storedGames(page) {
  await openGames(page);
  return JSON.parse(await exportFile(page)).games;
}

export async function openGames(page) {
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.locator('.game-list, .no-games')).toBeVisible();
  return page.locator('.game-list li');
}

export async function importFile(page, buffer) {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer });
}

export async function importGames(page, games) {
  await page.goto('#/games');
  await importFile(page, archiveOf(games));
  await expect(page.locator('.notice', { hasText: /^Imported \d/ })).toBeVisible({ timeout: 60_000 });
}

export async function exportFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** Waits until the database has every move. */
export const saved = (page) =>
  expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('journal'))))
    .toEqual([]);

export async function openSolver(page, text) {
  await page.goto('#/solver');
  await page.getByLabel('Paste or drop').fill(text);
  await expect(page.getByText('Proved', { exact: true })).toBeVisible();
}

/** Submits a solution on the Judge page, and returns the card of its verdict. */
export async function submit(page, source) {
  await page.getByLabel('Your solution').fill(source);
  await button(page, 'Submit').click();
  const verdict = page.locator('.judged');
  await verdict.waitFor();
  return verdict;
}

export async function openPosition(page, text) {
  await page.goto(`#/${positionRoute(grid(text))}`);
  await expectBoard(page, grid(text));
}
