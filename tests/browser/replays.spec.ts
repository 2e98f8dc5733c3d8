import { readFileSync } from 'node:fs';
import { Game } from '../../src/game/game.ts';
import { readReplay, writeReplay } from '../../src/game/verse.ts';
import { playCornerGame, playLongGame, recordedHistory, timedGame } from '../../testbed/sample-games.ts';
import {
  button,
  CLASSIC,
  expect,
  expectBoard,
  exportFile,
  importGames,
  openGames,
  press,
  test,
} from './harness.ts';
import { reviewOwnGame } from './screens.ts';

const sample = (moves) => playCornerGame(CLASSIC, moves);
const replayOf = (game) => writeReplay(recordedHistory(game));
const rows = (page) => page.locator('.game-list li');

async function drop(page, textsByName, address = '#/games') {
  await page.goto(address);
  await expect(page.locator('main h1')).toBeAttached();
  const dataTransfer = await page.evaluateHandle((texts) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) data.items.add(new File([text], name));
    return data;
  }, textsByName);
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}

test('replays come by drop, paste and typing; each gets its answer, and a cut one offers its first moves', async ({
  page,
  context,
}) => {
  await drop(page, {
    'whole.vrs': replayOf(playCornerGame({ ...CLASSIC, seed: CLASSIC.seed + 1 })),
    'cut.vrs': replayOf(sample(40)).slice(0, -2),
    'next.txt': 'REPLAY_v1RPL_B64_AAAA',
    '<b>notes.json': '{"todo":[]}',
  });
  await expect(page.getByRole('alert').locator('p')).toHaveText([
    /^cut\.vrs .* cut short at move 40/,
    /^next\.txt .*2048-next/,
    /^<b>notes\.json .* neither/,
  ]);
  await button(page, 'Import the first 39 moves').click();
  await expect(rows(page)).toHaveCount(2);
  await button(page, 'Open').click();
  await expectBoard(page, sample(39).board);

  await openGames(page);
  await expect(page.getByText('your progress will show')).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
  await expect(rows(page).getByRole('link', { name: 'Review' })).toHaveCount(2);
  const text = replayOf(playCornerGame({ ...CLASSIC, seed: 1 }, 20));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((replay) => navigator.clipboard.writeText(replay), text);
  await page.keyboard.press('ControlOrMeta+V');
  await expect(rows(page)).toHaveCount(3);
  const field = page.getByRole('textbox', { name: 'Paste or drop' });
  await field.fill(text);
  await field.press('Enter');
  await expect(page.getByText('1 already here')).toBeVisible();
});

test('a replay steps, scrubs, plays in real time, and is played on', async ({ page }) => {
  const game = timedGame(sample(12), 10_000);
  await page.clock.install({ time: 0 });
  await importGames(page, [game]);
  await page.getByRole('link', { name: 'Review' }).click();
  await button(page, 'To the start').click();
  await button(page, 'Next move').click();
  await press(page, 'RRL');
  await expectBoard(page, sample(2).board);
  await page.getByRole('slider').fill('9');
  await expectBoard(page, sample(9).board);

  await button(page, 'Real time').click();
  await page.clock.pauseAt(3_600_000);
  await button(page, 'Play').click();
  for (const [ms, move, time] of [
    [9000, 'Move 10 of 12', '1:20'],
    [2000, 'Move 11 of 12', '1:30'],
    [20_000, 'Last position', '1:50'],
  ]) {
    await page.clock.runFor(ms);
    await expect(page.locator('.analysis-head h2')).toHaveText(move);
    await expect(page.getByRole('timer')).toHaveText(time);
  }
  await page.clock.resume();
  await button(page, 'Previous move').click();
  await button(page, 'Play from here').click();
  await expect(button(page, 'New game')).toBeVisible();
  await expectBoard(page, sample(11).board);

  // A game that was timed only in part plays in real time too, but has no clock to show.
  await importGames(page, [new Game({ ...sample(4).history, times: [null, null, 5000, 5000] })]);
  await rows(page).filter({ hasText: ' 4 moves' }).getByRole('link', { name: 'Review' }).click();
  await expect(button(page, 'Real time')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test('an imported game is shared, saved as a replay, and played on', async ({ page, browser }) => {
  await page.clock.install({ time: 0 });
  await drop(page, { 'mine.vrs': replayOf(sample()) });
  await rows(page).getByRole('link', { name: 'Review' }).click();
  // The page's clock stands still, so that the replay cannot reach its end by itself.
  await page.clock.pauseAt(3_600_000);
  await button(page, 'Play').click();
  await button(page, 'Share').click();
  await page.clock.resume();
  await expect(page.locator('.scrubber').getByLabel('Play', { exact: true })).toBeAttached();
  const friend = await browser.newPage();
  await friend.goto(await page.getByRole('textbox', { name: 'Replay' }).inputValue());
  await button(friend, 'To the end').click();
  await expectBoard(friend, sample().board);
  await friend.close();

  const saving = page.waitForEvent('download');
  await button(page, 'Save as a 2048verse replay').click();
  expect(readFileSync(await (await saving).path(), 'latin1')).toBe(replayOf(sample()));
  await page.keyboard.press('Escape');

  await page.getByRole('slider').fill('20');
  await button(page, 'Play from here').click();
  await expect(page.getByRole('slider')).toHaveCount(0);
  await press(page, 'UR');
  const branch = Game.imported(readReplay(replayOf(sample()))).branch(20);
  for (const direction of 'UR') branch.move(direction);
  await page.reload();
  await expectBoard(page, branch.board);
});

test("a review of one's own game shows in progress, and in the export", async ({ page }) => {
  await reviewOwnGame(page);
  await openGames(page);
  await expect(page.locator('.habit')).toContainText('1 reviewed game');
  expect(JSON.parse(await exportFile(page)).games[0].review.kinds).toContain('leaves-corner');
});

test('a replay that is dropped on Play is imported, and counts once it is marked', async ({ page }) => {
  await drop(page, { 'mine.vrs': replayOf(sample()) }, '#/');
  await expect(page.getByText('your progress will show')).toBeVisible();
  await rows(page).getByRole('checkbox', { name: 'Mine' }).click();
  await expect(page.getByRole('heading', { name: 'Progress on 4×4' })).toBeVisible();
});

test('two tabs that import at once keep each game once, and whole', async ({ page, context }) => {
  const other = await context.newPage();
  const seeds = Array.from({ length: 30 }, (_, seed) => seed);
  const fileOf = (moves) => ({
    'games.txt': seeds.map((seed) => replayOf(playCornerGame({ ...CLASSIC, seed }, moves))).join('\n'),
  });
  await Promise.all([drop(page, fileOf(60)), drop(other, fileOf(20))]);
  for (const tab of [page, other]) await expect(tab.getByText(/^Imported \d+ game/)).toBeVisible();
  await page.bringToFront();
  const { games } = JSON.parse(await exportFile(page));
  expect(games.map(({ moves }) => moves.length)).toEqual(seeds.map(() => 60));
});

test('a long game goes to the share sheet as a file, and its link is taken by Import', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.sent = { type: file.type, text: new TextDecoder('latin1').decode(await file.arrayBuffer()) };
    };
  });
  const game = playLongGame(7000);
  await importGames(page, [game]);
  await page.getByRole('link', { name: 'Replay' }).click();
  await button(page, 'Share').click();
  await button(page, 'Send as a file').click();
  await expect
    .poll(() => page.evaluate(() => window.sent))
    .toEqual({ type: 'text/plain', text: writeReplay(game.history) });

  const link = await page.getByRole('textbox', { name: 'Replay' }).inputValue();
  await page.keyboard.press('Escape');
  await openGames(page);
  await page.getByRole('textbox', { name: 'Paste or drop' }).fill(link);
  await page.keyboard.press('Enter');
  await expect(page.getByText('1 already here')).toBeVisible();
});
