import { makeGameCode } from '../../src/game/link.ts';
import { Replay } from '../../src/game/replay.ts';
import { coach } from '../../src/node/coach.ts';
import { applyMove } from '../../src/rules/move.ts';
import { playRandomGame } from '../../testbed/sample-games.ts';
import { ScriptedPlayer } from '../../testbed/scripted-players.ts';
import {
  boardOf,
  button,
  expect,
  expectBoard,
  importGames,
  openGames,
  play,
  position,
  press,
  test,
} from './harness.ts';
import { PULLED, SCREENS } from './screens.ts';

const careless = new ScriptedPlayer({ habit: 'steep snake', depth: 2, slips: 20 }).play(0);
const mainBoard = (page) => page.locator('.review > .board-box');
const boardAt = (game, moves) => new Replay(game.history).seek(moves).board;

test("a review tells the library's story, the worst move first, and steps through it by keyboard", async ({
  page,
}) => {
  const { turningPoints, ending } = await coach.review(careless.toRecord());
  await importGames(page, [careless]);
  await page.getByRole('link', { name: 'Review' }).click();
  const expectShown = async ({ number, played, better, chance, reason }) => {
    const board = boardAt(careless, number - 1);
    await expectBoard(mainBoard(page), board);
    await expectBoard(page.locator('.lines .played'), applyMove(board, played).board);
    await expectBoard(page.locator('.lines .better'), applyMove(board, better).board);
    await expect(page.locator('.words')).toContainText(reason?.message ?? 'is better than');
    await expect(page.locator('.words')).toContainText(`→ ${Math.round(100 * chance.played) || 1}%`);
  };
  expect(turningPoints.length).toBeGreaterThan(1);
  await expectShown(turningPoints[0]);

  await button(page, 'To the start').click();
  await button(page, 'Next turning point').focus();
  for (const point of turningPoints.toSorted((a, b) => a.number - b.number)) {
    await page.keyboard.press('Enter');
    await expectShown(point);
  }
  await page.keyboard.press('Enter');
  await expectBoard(mainBoard(page), boardAt(careless, ending.number - 1));
  await expect(page.locator('.words')).toContainText('last chance');
  await expect(button(page, 'Next turning point')).toBeDisabled();
});

test('a small board is graded exactly at every move, and leads to practice but to no drill', async ({
  page,
}) => {
  const game = playRandomGame({ rows: 2, columns: 3, seed: 1 });
  const { turningPoints, moves } = await coach.review(game.toRecord());
  await importGames(page, [game]);
  await page.getByRole('link', { name: 'Review' }).click();
  const { better, played } = turningPoints[0].points;
  await expect(page.locator('.words')).toContainText(
    `Points to come: ${Math.round(better)} → ${Math.round(played)}.`,
  );
  await expect(page.locator('.review-tools')).toContainText('Every move is graded exactly');
  await expect(button(page, 'Drill')).toHaveCount(0);

  const { number } = moves.find(({ grade }) => grade === 'best');
  await page.getByRole('slider').fill(String(number - 1));
  await expect(page.locator('.move-grade')).toContainText('Best move');
  await page.getByRole('button', { name: /^Practi[cs]e/ }).click();
  await expectBoard(page, boardAt(game, number - 1));
});

test('a 3×3 review is called an estimate, and its table is only offered', async ({ page }) => {
  await importGames(page, [playRandomGame({ rows: 3, columns: 3, seed: 1 })]);
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.locator('.review')).toContainText('This review is an estimate.');
  await expect(page.locator('.review')).not.toContainText('graded exactly');
  await button(page, 'Get an exact one…').click();
  await button(page, 'Build the table').click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Build the table')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('all of a turning point is in view, its line plays, and the chart scrubs the board', async ({
    page,
  }) => {
    await SCREENS['a review'](page);
    for (const part of await page.locator('[role=grid], .words, .moments button, .room-chart').all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await button(page, 'Watch what follows').tap();
    // This board shows for one beat, which the usual second between looks can miss.
    await expect
      .poll(() => boardOf(page.locator('.lines .played')), { intervals: [50] })
      .toEqual(boardAt(PULLED.game, PULLED.number + 2));

    const chart = page.getByRole('img', { name: /^Empty cells.*1024 at move/ });
    const { width, y } = await chart.boundingBox();
    await chart.tap({ position: { x: width / 3, y: 30 } });
    const moves = Number(await page.getByRole('slider').inputValue());
    expect(moves / PULLED.game.length).toBeCloseTo(1 / 3, 1);
    await expectBoard(page, boardAt(PULLED.game, moves));
    expect((await chart.boundingBox()).y).toBe(y);
  });
});

test('a game that has just ended leads to its review, which says when it finds no mistake', async ({
  page,
}) => {
  await play(page, position('0 16 32 64/8 64 128 256/16 128 8 64/32 64 128 256'));
  await press(page, 'L');
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByText(/^No clear mistake/)).toBeVisible();
});

test('a shared review can be kept and shared on', async ({ page }) => {
  await SCREENS['a review'](page);
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Review' })).toHaveValue(page.url());
  await page.keyboard.press('Escape');
  await button(page, 'Add to my games').click();
  await expect(await openGames(page)).toHaveCount(1);
});

test('a review can be cancelled, which leaves the replay', async ({ page, context }) => {
  await context.route(/coach-worker/, () => {});
  await page.goto(`#/replay/${makeGameCode(careless.history)}/review`);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Play from here')).toBeVisible();
});
