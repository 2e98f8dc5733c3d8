import { readFileSync } from 'node:fs';
import { Game } from '../../src/game/game.ts';
import { readReplay, writeReplay } from '../../src/game/verse.ts';
import { playCornerGame, recordedHistory, timedGame } from '../../testbed/sample-games.ts';
import {
  button,
  CLASSIC,
  expect,
  expectBoard,
  exportFile,
  importGames,
  openGames,
  press,
  stat,
  test,
} from './harness.ts';
import { PULLED, reviewOwnGame } from './screens.ts';

const sample = (moves) => playCornerGame(CLASSIC, moves);
const replayOf = (game) => writeReplay(recordedHistory(game));
const rows = (page) => page.locator('.game-list li');

async function drop(page, textsByName) {
  await page.goto('#/games');
  const dataTransfer = await page.evaluateHandle((texts) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) data.items.add(new File([text], name));
    return data;
  }, textsByName);
  await page.getByRole('heading', { name: 'Games', exact: true }).dispatchEvent('drop', { dataTransfer });
}

test('a dropped replay is marked, reviewed, and kept out of progress and best scores', async ({ page }) => {
  await drop(page, { 'mine.vrs': replayOf(PULLED.game) });
  await expect(rows(page)).toContainText('Imported');
  await rows(page).getByRole('link', { name: 'Review' }).click();
  await expect(page.locator('.words')).toContainText('lifts 1024 off its corner');
  await openGames(page);
  await expect(page.getByText('your progress will show')).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
});

test("the list shows imported games apart from one's own", async ({ page }) => {
  await importGames(page, [sample(9), Game.imported(recordedHistory(sample(12)))]);
  const source = page.getByRole('combobox', { name: 'Source' });
  await source.selectOption('Played here');
  await expect(rows(page)).toHaveText([/ 9 moves/]);
  await source.selectOption('Imported');
  await expect(rows(page)).toHaveText([/ 12 moves/]);
  await button(page, 'Delete').click();
  await expect(rows(page)).toHaveText([/ 9 moves/]);
});

test('each file of a drop gets its own answer, and a cut one offers its first moves', async ({ page }) => {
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
  await button(page, 'Replay').click();
  await button(page, 'To the end').click();
  await expectBoard(page, sample(39).board);
});

test('a replay can be pasted anywhere or typed in, and is added once', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/games');
  const field = page.getByRole('textbox', { name: 'Paste or drop' });
  await field.waitFor();
  await page.evaluate((text) => navigator.clipboard.writeText(text), replayOf(sample()));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(rows(page)).toHaveCount(1);
  await field.fill(replayOf(sample()));
  await field.press('Enter');
  await expect(page.getByText('1 already here')).toBeVisible();
});

test('an imported game is shared, saved as a replay, and played on', async ({ page, browser }) => {
  await drop(page, { 'mine.vrs': replayOf(sample()) });
  await rows(page).getByRole('link', { name: 'Replay' }).click();
  await button(page, 'Play').click();
  await button(page, 'Share').click();
  await expect(page.locator('.scrubber').getByLabel('Play', { exact: true })).toBeAttached();
  const friend = await browser.newPage();
  await friend.goto(await page.getByRole('textbox', { name: 'Replay' }).inputValue());
  await button(friend, 'To the end').click();
  await expectBoard(friend, sample().board);
  await friend.close();

  const saving = page.waitForEvent('download');
  await button(page, 'Save as a 2048verse replay').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe(replayOf(sample()));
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

test('in real time, each move comes after the time that it took', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await importGames(page, [timedGame(sample(4), 10_000)]);
  await page.getByRole('link', { name: 'Replay' }).click();
  await button(page, 'Real time').click();
  await page.clock.pauseAt(3_600_000);
  await button(page, 'Play').click();
  for (const [ms, move, time] of [
    [9000, '1 / 4', '0:00'],
    [2000, '2 / 4', '0:10'],
    [10_000, '3 / 4', '0:20'],
  ]) {
    await page.clock.runFor(ms);
    await expect(stat(page, 'Move')).toHaveText(move);
    await expect(page.getByRole('timer')).toHaveText(time);
  }
});

test('a game that was timed in part plays in real time, and shows no clock', async ({ page }) => {
  await importGames(page, [new Game({ ...sample(4).history, times: [null, null, 5000, 5000] })]);
  await page.getByRole('link', { name: 'Replay' }).click();
  await expect(button(page, 'Real time')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test("a review of one's own game shows in progress, and in the export", async ({ page }) => {
  await reviewOwnGame(page);
  await openGames(page);
  await expect(page.locator('.habit')).toContainText('1 reviewed game');
  expect(JSON.parse(await exportFile(page)).games[0].review.kinds).toContain('leaves-corner');
});

test('a database that is at version 1 opens, gives progress, and is played on', async ({ page }) => {
  const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/v1/${name}.json`));
  // A page of the same origin on which the app does not run.
  await page.goto('icon.svg');
  await page.evaluate(
    async (stores) => {
      const request = indexedDB.open('tilefold', 1);
      request.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name, { autoIncrement: name === 'unreadable' });
          for (const [key, value] of entries) store.put(value, key);
        }
      };
      await new Promise((resolve) => request.addEventListener('success', resolve));
      request.result.close();
    },
    { unreadable: [], ...fixture('browser').database },
  );
  await page.goto('#/games');
  await expect(stat(page, 'Mean score')).toHaveText('1,480');
  await rows(page).filter({ hasText: '5×6' }).getByRole('button', { name: 'Resume' }).click();
  const game = Game.fromRecord(fixture('export').games[1]);
  await expectBoard(page, game.board);
  await press(page, 'URD');
  for (const direction of 'URD') game.move(direction);
  await page.reload();
  await expectBoard(page, game.board);
  await openGames(page);
  const { games } = JSON.parse(await exportFile(page));
  expect(games).toMatchObject([fixture('export').games[0], { moves: game.path() }]);
});
