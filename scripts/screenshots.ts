// Retakes the README's screenshots from the built game. They look best with the Inter font installed.

import type { Page } from '@playwright/test';
import { Random } from '../src/base/random.ts';
import type { Game } from '../src/game/game.ts';
import { makeGameCode } from '../src/game/link.ts';
import { makeSolverCode } from '../src/solver/link.ts';
import { launchBrowser } from '../testbed/browser.ts';
import { randomBoard } from '../testbed/sample-boards.ts';
import { archiveOf, timedGame } from '../testbed/sample-games.ts';
import { ScriptedPlayer } from '../testbed/scripted-players.ts';
import { serveBuild } from '../testbed/serve-build.ts';

const SETTLE_MS = 1000;

const server = await serveBuild();
const browser = await launchBrowser();

async function take(name: string, arrange: (page: Page) => Promise<void>): Promise<void> {
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ baseURL: server.url, locale: 'en', viewport, deviceScaleFactor: 1.5 });
  await arrange(page);
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: `docs/${name}.png` });
  await page.close();
}

/** Forty games of a player who slips less and less. */
function earlierGames(): Game[] {
  return Array.from({ length: 40 }, (_, seed) => {
    const player = new ScriptedPlayer({ habit: 'steep snake', depth: 2, slips: seed < 20 ? 12 : 4 });
    return timedGame(player.play(seed), 640 - seed);
  });
}

const steady = new ScriptedPlayer({ habit: 'steep snake', depth: 2, slips: 0 });

await take('play', async (page) => {
  const current = steady.play(48, ({ position }) => (position < 1790 ? undefined : null));
  const buffer = archiveOf([...earlierGames(), timedGame(current, 570)]);
  await page.goto('#/games');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'On', exact: true }).check();
  await page.reload();
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.getByRole('button', { name: 'Show a hint' }).click();
  await page.locator('.comparison').waitFor();
});

await take('analysis', async (page) => {
  const { game, number } = steady.playWithPull(8, 1024)!;
  await page.goto(`#/replay/${makeGameCode(game.history)}/${number}`);
  await page.locator('.move.costly').waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
});

await take('solver', async (page) => {
  const analysis = { board: randomBoard(new Random(3), 'dense', 12), moves: 10, path: '', position: 0 };
  await page.goto(`#/solver/${makeSolverCode(analysis)}`);
  await page.getByText('Proved', { exact: true }).waitFor();
  await page.getByRole('button', { name: 'Next move' }).click();
});

await browser.close();
server.close();
