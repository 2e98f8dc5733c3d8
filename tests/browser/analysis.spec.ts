import { makeGameCode } from '../../src/game/link.ts';
import { Replay } from '../../src/game/replay.ts';
import { writeReplay } from '../../src/game/verse.ts';
import { coach } from '../../src/node/coach.ts';
import { makeSolverCode } from '../../src/solver/link.ts';
import { playCornerGame, playRandomGame, recordedHistory } from '../../testbed/sample-games.ts';
import {
  boardOf,
  button,
  CLASSIC,
  expect,
  expectBoard,
  grid,
  openPosition,
  openTab,
  play,
  press,
  test,
} from './harness.ts';
import { PULLED, reviewOwnGame, SCREENS } from './screens.ts';

const linkTo = (game, place) => `#/replay/${makeGameCode(game.history)}/${place}`;
const boardAt = (game, moves) => new Replay(game.history).seek(moves).board;
const words = (page) => page.locator('.words');
const heading = (page) => page.locator('.analysis-head h2');

test("a review opens on its summary, goes through the library's turning points, and is saved", async ({
  page,
  context,
}) => {
  const { game } = PULLED;
  const { turningPoints } = await coach.review(game.toRecord());
  await reviewOwnGame(page);
  await expectBoard(page, game.board);
  await expect(button(page, 'Summary')).toBeDisabled();
  for (const { number, reason } of turningPoints.toSorted((a, b) => a.number - b.number)) {
    await button(page, 'Next turning point').press('Enter');
    await expectBoard(page, boardAt(game, number - 1));
    await expect(words(page)).toContainText(reason?.message ?? 'is better than');
  }

  await button(page, `Turning point at move ${PULLED.number.toLocaleString('en')}`).click();
  await button(page, 'Train from here').click();
  await button(page, 'New run').waitFor();
  await page.goBack();
  await expectBoard(page, boardAt(game, PULLED.number - 1));
  await expect(page.locator('.move.costly')).toContainText('Played');
  await press(page, 'U');
  await expect(page.locator('.move.played')).toContainText(/\d/);
  await expect(words(page)).toContainText(/was played|only move|gave up|cut the chance/);

  // With no coach, only a saved review can be shown.
  await context.route(/coach-worker/, () => {});
  const other = await openTab(context, `#/game/${game.id}/review`);
  await expect(other.locator('.drop')).toHaveCount(turningPoints.length);
});

test('a line is tried by key, outlasts a reload and a look at another screen, and is left', async ({
  page,
}) => {
  const game = playCornerGame({ ...CLASSIC, rows: 5 }, 40);
  await page.goto(linkTo(game, 21));
  await expect(words(page)).toContainText('unsure');
  await expect(page.locator('.move.best')).toContainText('1st');
  await expect(page.locator('.graph')).toHaveCount(0);
  const name = await page
    .locator('.move:not(.played, [aria-disabled]) [role=img]')
    .first()
    .getAttribute('aria-label');
  await page.keyboard.press(`Shift+Arrow${name}`);
  const first = await boardOf(page);
  await page.locator('.move:not([aria-disabled])').first().click();
  const second = await boardOf(page);
  await page.reload();
  await expectBoard(page, second);
  await page.keyboard.press('ControlOrMeta+z');
  for (const tab of ['Games', 'Analysis']) await page.getByRole('link', { name: tab }).click();
  await expectBoard(page, first);
  await button(page, 'Back to game').click();
  await press(page, 'R');
  await expectBoard(page, boardAt(game, 21));
  await button(page, 'Back to my line').click();
  await expectBoard(page, second);
});

test('a position is typed over a reload and edited, and the arrows go on moving; a replay opens too', async ({
  page,
}) => {
  await page.goto('#/analysis');
  await button(page, 'Open…').click();
  await page.getByRole('textbox').fill('2 2 0 0 0\n0 0 0 0 3');
  await button(page, 'Analyse').click();
  await expect(page.getByRole('alert')).toContainText('Line 2');
  await page.reload();
  await expect(page.getByRole('textbox')).toHaveValue('2 2 0 0 0\n0 0 0 0 3');
  await page.getByRole('textbox').fill('2 2 0 0 0\n0 0 0 0 4');
  await button(page, 'Analyse').click();
  await button(page, 'By hand').click();
  await page.getByRole('gridcell').nth(5).click();
  await page.keyboard.press('8');
  await button(page, 'Double the tile').click();
  await press(page, 'R');
  await expectBoard(page, grid('0 0 0 0 4/0 0 0 16 4'));
  for (const key of ['Enter', 'ArrowRight', '4', 'ArrowUp']) await page.keyboard.press(key);
  await expectBoard(page, grid('0 4 0 16 8/0 0 0 0 0'));

  const game = playCornerGame({ ...CLASSIC, rows: 5 }, 30);
  await button(page, 'Open…').click();
  const buffer = Buffer.from(writeReplay(recordedHistory(game)), 'latin1');
  await page.locator('input[type=file]').setInputFiles({ name: 'a.vrs', mimeType: 'text/plain', buffer });
  await expect(heading(page)).toHaveText('Move 1 of 30');
  await page.goBack();
  await expectBoard(page, grid('0 4 0 16 8/0 0 0 0 0'));
});

test('a small board is valued exactly, 3×3 is offered its table, and a game that goes on gets no advice', async ({
  page,
}) => {
  await page.goto(linkTo(playRandomGame({ rows: 2, columns: 3, seed: 1 }), 3));
  await expect(page.locator('.graph-labels')).toHaveText('Points to come');
  await expect(words(page)).toContainText('Exact:');

  await page.goto(linkTo(playRandomGame({ rows: 3, columns: 3, seed: 1 }), 'review'));
  await button(page, 'Get an exact review…').click();
  await expect(button(page, 'Build the table')).toBeVisible();

  await play(page, { rows: 2, columns: 3, seed: 7 });
  await press(page, 'LDR');
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: 'Review' }).click();
  await page.keyboard.press('End');
  await button(page, 'Previous move').click();
  await expect(page.locator('.move.best')).toBeVisible();
  await button(page, 'Next move').click();
  await expect(words(page)).toContainText('no advice');
  await expect(page.locator('.move.best')).toHaveCount(0);
  await expect(button(page, 'Train from here')).toBeDisabled();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a turning point is in view, and the graph scrubs the board under its labels', async ({ page }) => {
    await SCREENS['a turning point'](page);
    for (const part of await page
      .locator('[role=grid], .moves, .graph, .commentary-head, .words, nav a')
      .all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const { width, y } = await page.locator('.plot').boundingBox();
    const labels = await page.locator('.graph-labels').boundingBox();
    expect(labels.y + labels.height).toBeLessThanOrEqual(y);
    await page.locator('.plot').tap({ position: { x: width / 8, y: 20 } });
    const moves = Number(await page.getByRole('slider').inputValue());
    expect(moves / PULLED.game.length).toBeCloseTo(1 / 8, 1);
    await expectBoard(page, boardAt(PULLED.game, moves));
  });

  test('a followed game goes on from its old link, tile by tile, and one undo takes back one move', async ({
    page,
  }) => {
    const board = grid('2 0 0 0/2 4 0 0/4 8 16 0/2 32 64 128');
    await page.goto(`#/solver/${makeSolverCode({ board, moves: 5, path: '', position: 0 })}/follow/new-tile`);
    await expect(words(page)).toContainText('Where is the new tile?');
    const cells = page.getByRole('gridcell');
    await cells.nth(3).tap();
    await page.getByRole('button', { name: /^Left/ }).tap();
    await page.reload();
    for (const cell of [0, 3, 3]) await cells.nth(cell).tap();
    await expectBoard(page, grid('4 0 0 4/2 4 0 0/4 8 16 0/2 32 64 128'));
    await button(page, 'Previous move').tap();
    await expectBoard(page, grid('2 0 0 2/2 4 0 0/4 8 16 0/2 32 64 128'));
  });

  test('no figure is cut off', async ({ page }) => {
    await openPosition(page, '2 0 0 2/0 4 8 16/128 256 512 1024/16384 8192 4096 2048');
    await page.getByRole('combobox').selectOption('Exact chance of 8');
    await expect(words(page)).toContainText('Exact:');
    const overflows = (moves) => moves.map((move) => move.scrollWidth - move.clientWidth);
    expect(await page.locator('.move').evaluateAll(overflows)).toEqual([0, 0, 0, 0]);
  });
});
