// Measures the built game in a real browser: its weight, its opening and the time from a key to its frame.
import type { Page } from '@playwright/test';
import { makeGameCode } from '../src/game/link.ts';
import { launchBrowser } from '../testbed/browser.ts';
import { archiveOf, playCornerGame, playLongGame } from '../testbed/sample-games.ts';
import { serveBuild } from '../testbed/serve-build.ts';
import { median, quantile } from './statistics.ts';

const CPU_SLOWDOWN = 4;
const KEY_PRESSES = 100;
const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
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

async function measure(page: Page): Promise<Record<string, number>> {
  const openings: number[] = [];
  for (let count = 0; count < 5; count++) {
    await page.reload();
    await page.getByRole('grid').waitFor();
    openings.push(await page.evaluate('window.openedAt'));
  }
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const presses: { work: number; total: number }[] = [];
  for (let count = 0; count < KEY_PRESSES; count++) {
    await page.evaluate(MEASURE_NEXT_KEY);
    await page.keyboard.press(KEYS[count % KEYS.length]!);
    await page.waitForTimeout(PAUSE_MS);
    presses.push(await page.evaluate('window.nextKey'));
  }
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const figures = {
    'opens (ms)': median(openings),
    'work, median': median(presses.map(({ work }) => work)),
    'work, 95%': quantile(
      presses.map(({ work }) => work),
      0.95,
    ),
    'key to paint, median': median(presses.map(({ total }) => total)),
    'key to paint, 95%': quantile(
      presses.map(({ total }) => total),
      0.95,
    ),
  };
  return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(1))]));
}

const server = await serveBuild();
const browser = await launchBrowser();
const page = await browser.newPage({
  serviceWorkers: 'block',
  locale: 'en',
  viewport: { width: 1366, height: 768 },
});
await page.addInitScript(NOTE_OPENING);

const sizes: Promise<{ responseBodySize: number }>[] = [];
page.on('requestfinished', (request) => sizes.push(request.sizes()));
await page.goto(server.url, { waitUntil: 'networkidle' });
const bytes = (await Promise.all(sizes)).reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
page.removeAllListeners('requestfinished');
console.log(`The first playable screen transfers ${(bytes / 1000).toFixed(1)} kB gzipped`);

const long = playLongGame(100_000);
const results: Record<string, Record<string, number>> = {};
await page.goto(`${server.url}#/play/${makeGameCode({ rows: 4, columns: 4, seed: 1, moves: '' })}`);
results['new 4×4 game'] = await measure(page);
// The same board, so that only the length of the history differs from the next row.
await page.goto(`${server.url}#/play/${makeGameCode({ ...long.setup, start: long.board, moves: '' })}`);
results['new 8×8 game'] = await measure(page);

const others = Array.from({ length: 1000 }, (_, seed) => playCornerGame({ rows: 4, columns: 4, seed }));
await page.goto(`${server.url}#/games`);
await page
  .locator('input[type=file]')
  .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer: archiveOf([long, ...others]) });
await page.locator('li', { hasText: '100,000 moves' }).getByRole('button', { name: 'Resume' }).click();
await page.getByRole('grid').waitFor();
results['8×8, 100,000 moves, 1,000 games'] = await measure(page);

console.log(`Key times are in milliseconds, with the CPU slowed ${CPU_SLOWDOWN} times`);
console.table(results);
await browser.close();
server.close();
