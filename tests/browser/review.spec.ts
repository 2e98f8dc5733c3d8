import { makeGameCode } from '../../src/game/link.ts';
import { Replay } from '../../src/game/replay.ts';
import { coach } from '../../src/node/coach.ts';
import { applyMove } from '../../src/rules/move.ts';
import { playRandomGame } from '../../testbed/sample-games.ts';
import { ScriptedPlayer } from '../../testbed/scripted-players.ts';
import { button, expect, expectBoard, play, position, press, test } from './harness.ts';
import { PULLED, SCREENS } from './screens.ts';

const BEAT_MS = 800;
const DAY_MS = 86_400_000;
const reviewLink = (game) => `#/replay/${makeGameCode(game.history)}/review`;
const careless = new ScriptedPlayer({ habit: 'steep snake', depth: 2, slips: 20 }).play(0);
const mainBoard = (page) => page.locator('.review > .board-box');
const boardAt = (game, moves) => new Replay(game.history).seek(moves).board;

test("a review says when it finds no mistake, or shows the library's, the worst first, and steps through them by keyboard", async ({
  page,
}) => {
  const { turningPoints, ending } = await coach.review(careless.toRecord());
  await play(page, position('0 16 32 64/8 64 128 256/16 128 8 64/32 64 128 256'));
  await press(page, 'L');
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByText(/^No clear mistake/)).toBeVisible();

  await page.goto(reviewLink(careless));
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

test('a small board is graded exactly and makes no drill, and 3×3 is only offered its table', async ({
  page,
}) => {
  const game = playRandomGame({ rows: 2, columns: 3, seed: 1 });
  await page.goto(reviewLink(game));
  await expect(page.locator('.words')).toContainText(/Points to come: \d+\s→\s\d+\./);
  await expect(page.locator('.review-tools')).toContainText('Every move is graded exactly');
  await expect(button(page, 'Drill')).toHaveCount(0);
  const { moves } = await coach.review(game.toRecord());
  await page.getByRole('slider').fill(String(moves.find(({ grade }) => grade === 'best').number - 1));
  await expect(page.locator('.move-grade')).toContainText('Best move');

  await page.goto(reviewLink(playRandomGame({ rows: 3, columns: 3, seed: 1 })));
  await expect(page.locator('.review')).toContainText('This review is an estimate.');
  await button(page, 'Get an exact one…').click();
  await expect(button(page, 'Build the table')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('all of a turning point is in view, its line plays, and the chart scrubs the board', async ({
    page,
  }) => {
    await page.clock.install({ time: 0 });
    await SCREENS['a review'](page);
    for (const part of await page.locator('[role=grid], .words, .moments button, .room-chart').all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await page.clock.pauseAt(DAY_MS);
    await button(page, 'Watch what follows').tap();
    await expect(button(page, 'Stop watching')).toBeVisible();
    await page.clock.runFor(3.5 * BEAT_MS);
    // `expectBoard` waits for a frame, which a paused clock never gives.
    const tiles = boardAt(PULLED.game, PULLED.number + 2).flat();
    await expect(page.locator('.lines .played [role=gridcell]')).toHaveText(
      tiles.map((tile) => `${tile || ''}`),
    );
    await page.clock.resume();

    const chart = page.getByRole('img', { name: /^Empty cells.*1024 at move/ });
    const { width, y } = await chart.boundingBox();
    await chart.tap({ position: { x: width / 3, y: 30 } });
    const moves = Number(await page.getByRole('slider').inputValue());
    expect(moves / PULLED.game.length).toBeCloseTo(1 / 3, 1);
    await expectBoard(page, boardAt(PULLED.game, moves));
    expect((await chart.boundingBox()).y).toBe(y);
  });
});
