// Retakes the README's screenshots from the built game.

import { Random } from '../src/base/random.ts';
import { makeGameCode } from '../src/game/link.ts';
import { makeAnalysisCode } from '../src/solver/link.ts';
import { launchBrowser } from '../testbed/browser.ts';
import { randomBoard } from '../testbed/sample-boards.ts';
import { playCornerGame } from '../testbed/sample-games.ts';
import { serveBuild } from '../testbed/serve-build.ts';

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
await page.keyboard.press('t');
await page.locator('.comparison').waitFor();
await page.waitForTimeout(SETTLE_MS);
await page.screenshot({ path: 'docs/play.png' });

const analysis = { board: randomBoard(new Random(3), 'dense', 12), moves: 10, path: '', position: 0 };
await page.goto(`${server.url}#/solver/${makeAnalysisCode(analysis)}`);
await page.getByText('Proved', { exact: true }).waitFor();
await page.getByRole('button', { name: 'Next move' }).click();
await page.waitForTimeout(SETTLE_MS);
await page.screenshot({ path: 'docs/solver.png' });

await browser.close();
server.close();
