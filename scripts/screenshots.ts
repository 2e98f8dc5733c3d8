// Retakes the README's screenshots from the built game.
import { makeGameCode } from '../src/game/code.ts';
import { launchBrowser } from './browser.ts';
import { playCornerGame } from './sample-games.ts';
import { serveBuild } from './serve-build.ts';

const SETTLE_MS = 1000;
const KEYS = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown' } as const;

const server = await serveBuild();
const browser = await launchBrowser();
const page = await browser.newPage({
  viewport: { width: 1100, height: 680 },
  deviceScaleFactor: 1.5,
  locale: 'en',
});

const games = Array.from({ length: 2000 }, (_, seed) => playCornerGame({ rows: 4, columns: 4, seed }));
const best = games.reduce((leader, game) => (game.score > leader.score ? game : leader));
await page.goto(`${server.url}#/play/${makeGameCode({ ...best.setup, moves: '' })}`);
await page.getByRole('grid').waitFor();
for (const letter of best.path(0, best.position - 60))
  await page.keyboard.press(KEYS[letter as keyof typeof KEYS]);
await page.waitForTimeout(SETTLE_MS);
await page.screenshot({ path: 'docs/play.png' });

await browser.close();
server.close();
