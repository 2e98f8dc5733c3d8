import { seal } from '../../src/format/link.ts';
import { Game } from '../../src/game/game.ts';
import { archiveOf, playCornerGame, recordedHistory } from '../../testbed/sample-games.ts';
import {
  after,
  button,
  CLASSIC,
  expect,
  expectBoard,
  exportFile,
  importFile,
  importGames,
  play,
  playLink,
  press,
  stat,
  test,
} from './harness.ts';

const sample = (seed, moves) => playCornerGame({ ...CLASSIC, seed }, moves);

test('Games shows progress and a chart, narrows its list, and undoes deletions', async ({ page }) => {
  const games = [sample(1), sample(2), sample(3)];
  await importGames(page, [...games, Game.imported(recordedHistory(sample(4, 12)))]);
  const mean = Math.round(games.reduce((sum, { score }) => sum + score, 0) / 3);
  await expect(stat(page, 'Mean score')).toHaveText(mean.toLocaleString('en'));
  await expect(page.getByRole('img', { name: /Scores of 3 games/ })).toBeVisible();
  const [source, rows] = [page.getByRole('combobox', { name: 'Source' }), page.locator('.game-list li')];
  await source.selectOption('Imported');
  await expect(rows).toHaveText([/Imported.* 12 moves/]);
  await source.selectOption('Played here');
  await expect(rows).toHaveCount(3);
  // The second click of a double click lands on the next game's button, and must not delete that too.
  await button(page, 'Delete').first().dblclick({ delay: 100 });
  await expect(page.getByText('1 game deleted.')).toBeVisible();
  await button(page, 'Delete').last().click();
  await expect(page.getByText('2 games deleted.')).toBeVisible();
  await expect(rows).toContainText([`${games[1].position} moves`]);
  await expect(stat(page, 'Games')).toHaveText('1');
  await button(page, 'Undo').click();
  await expect(stat(page, 'Games')).toHaveText('3');
  expect(JSON.parse(await exportFile(page)).games).toEqual(
    expect.arrayContaining(games.map((game) => game.toRecord())),
  );
});

test('the three links open on another device', async ({ page, browser }) => {
  await play(page);
  await press(page, 'LURD');
  await button(page, 'Share').click();
  const link = (name) => page.getByRole('textbox', { name }).inputValue();
  const friend = await browser.newPage();
  await friend.goto(await link('Replay'));
  await button(friend, 'To the end').click();
  await expectBoard(friend, after('LURD').board);
  await friend.goto(await link('Play the same tiles'));
  await expectBoard(friend, after('').board);
  await press(friend, 'LU');
  await friend.reload();
  await expectBoard(friend, after('LU').board);
  await friend.goto(await link('Position'));
  await expectBoard(friend, after('LURD').board);
  await friend.close();
});

test("a bad link gives a message and the player's own game", async ({ page }) => {
  await play(page);
  await press(page, 'LU');
  for (const [link, message] of [
    [playLink(CLASSIC).slice(0, -3), /damaged/],
    [`#/replay/${seal(3, [1, 2, 3])}`, /newer version/],
    ['#/replay/%E0%A4', /damaged/],
    ['#/constructor', /leads nowhere/],
  ]) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(message);
    await expectBoard(page, after('LU').board);
    expect(page.url()).toContain(link);
  }
  await press(page, 'R');
  await expectBoard(page, after('LUR').board);
});

test('best scores outlast the last game', async ({ page }) => {
  await importGames(page, [playCornerGame(CLASSIC, 20)]);
  await button(page, 'Delete').click();
  await expect(page.locator('.no-games')).toBeVisible();
  await expect(page.getByRole('row', { name: /^4×4 \d/ })).toBeVisible();
});

test.describe('in Korean on a phone', () => {
  test.use({ locale: 'ko-KR', viewport: { width: 360, height: 640 } });

  test("a game's buttons keep to one line", async ({ page }) => {
    await page.goto('#/games');
    await importFile(page, archiveOf([playCornerGame(CLASSIC, 20)]));
    const buttons = page.locator('.game-list li .row > *');
    await expect(buttons).toHaveCount(3);
    expect(new Set(await buttons.evaluateAll((all) => all.map(({ offsetTop }) => offsetTop))).size).toBe(1);
  });
});
