// Measures the built game in a real browser: its weight, its opening and the time from a key to its frame.
import type { Page } from '@playwright/test';
import { Command } from 'commander';
import { makeGameCode } from '../src/game/link.ts';
import { launchBrowser } from '../testbed/browser.ts';
import { archiveOf, playCornerGame, playLongGame } from '../testbed/sample-games.ts';
import { serveBuild } from '../testbed/serve-build.ts';
import { median, quantile } from './statistics.ts';

const CPU_SLOWDOWN = 4;
const KEY_PRESSES = 100;
const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
/** As by a finger. After an instant release, Chromium holds back the task that stops the watch for a second frame. */
const HOLD_MS = 100;
const PAUSE_MS = 250;

/**
 * Runs in the page. `work` is the key's handlers, and the style, layout and paint of the next frame.
 * `total` runs from the key's timestamp to the end of that frame, so it includes the wait for the display.
 */
const MEASURE_NEXT_KEY = `window.nextKey = new Promise((resolve) => {
  let began;
  addEventListener('keydown', () => (began = performance.now()), { capture: true, once: true });
  addEventListener('keydown', (event) => {
    const handling = performance.now() - began;
    requestAnimationFrame(() => {
      const frameBegan = performance.now();
      scheduler.postTask(() => {
        const now = performance.now();
        resolve({ work: handling + now - frameBegan, total: now - event.timeStamp });
      }, { priority: 'user-blocking' });
    });
  }, { once: true });
}); undefined`;

const NOTE_OPENING = `new MutationObserver(() => {
  if (document.querySelector('.tile')) window.openedAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

interface Press {
  readonly work: number;
  readonly total: number;
}

const flags = new Command('npm run bench:web --')
  .option(
    '--peer <URL>',
    'another 2048, to take turns with the new 4×4 game; its tiles need the class "tile"',
  )
  .parse()
  .opts<{ peer?: string }>();

async function timeOpening(page: Page): Promise<number> {
  const openings: number[] = [];
  for (let count = 0; count < 5; count++) {
    await page.reload();
    await page.locator('.tile').first().waitFor({ state: 'attached' });
    openings.push(await page.evaluate('window.openedAt'));
  }
  return median(openings);
}

/** A page is slowed only for its own turn, since the slowing keeps a core busy. */
async function timePress(page: Page, key: string): Promise<Press> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.evaluate(MEASURE_NEXT_KEY);
  await page.keyboard.press(key, { delay: HOLD_MS });
  await page.waitForTimeout(PAUSE_MS - HOLD_MS);
  const press: Press = await page.evaluate('window.nextKey');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
  return press;
}

/** The pages take turns at each key, so that a machine's changing mood touches them all alike. */
async function measure(pages: Record<string, Page>): Promise<Record<string, Record<string, number>>> {
  const runs = [];
  for (const [name, page] of Object.entries(pages))
    runs.push({ name, page, opens: await timeOpening(page), presses: [] as Press[] });
  for (let count = 0; count < KEY_PRESSES; count++)
    for (const { page, presses } of runs) presses.push(await timePress(page, KEYS[count % KEYS.length]!));
  const rounded = (ms: number): number => Number(ms.toFixed(1));
  const rows = runs.map(({ name, opens, presses }) => {
    const [works, totals] = [presses.map(({ work }) => work), presses.map(({ total }) => total)];
    const figures = {
      'opens (ms)': rounded(opens),
      'work, median': rounded(median(works)),
      'work, 95%': rounded(quantile(works, 0.95)),
      'key to paint, median': rounded(median(totals)),
      'key to paint, 95%': rounded(quantile(totals, 0.95)),
    };
    return [name, figures];
  });
  return Object.fromEntries(rows);
}

async function openPage(): Promise<Page> {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    locale: 'en',
    viewport: { width: 1366, height: 768 },
  });
  await page.addInitScript(NOTE_OPENING);
  return page;
}

const server = await serveBuild();
const browser = await launchBrowser();
const page = await openPage();

const sizes: Promise<{ responseBodySize: number }>[] = [];
page.on('requestfinished', (request) => sizes.push(request.sizes()));
await page.goto(server.url, { waitUntil: 'networkidle' });
const bytes = (await Promise.all(sizes)).reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
page.removeAllListeners('requestfinished');
console.log(`The first playable screen transfers ${(bytes / 1000).toFixed(1)} kB compressed`);

const long = playLongGame(100_000);
const peer = flags.peer === undefined ? undefined : await openPage();
await peer?.goto(flags.peer!);
await page.goto(`${server.url}#/play/${makeGameCode({ rows: 4, columns: 4, seed: 1, moves: '' })}`);
const results = await measure({ 'new 4×4 game': page, ...(peer && { peer }) });
await peer?.close();
// The same board, so that only the length of the history differs from the next row.
await page.goto(`${server.url}#/play/${makeGameCode({ ...long.setup, start: long.board, moves: '' })}`);
Object.assign(results, await measure({ 'new 8×8 game': page }));

const others = Array.from({ length: 1000 }, (_, seed) => playCornerGame({ rows: 4, columns: 4, seed }));
await page.goto(`${server.url}#/games`);
await page
  .locator('input[type=file]')
  .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer: archiveOf([long, ...others]) });
await page.locator('li', { hasText: '100,000 moves' }).getByRole('button', { name: 'Resume' }).click();
await page.getByRole('grid').waitFor();
Object.assign(results, await measure({ '8×8, 100,000 moves, 1,000 games': page }));

console.log(`Key times are in milliseconds, with the CPU slowed ${CPU_SLOWDOWN} times`);
console.table(results);
await browser.close();
server.close();
