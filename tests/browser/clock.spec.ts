// The page's date stands still in these tests, and moves only when they say so.
import { Game } from '../../src/game/game.ts';
import { playCornerGame, timedGame } from '../../testbed/sample-games.ts';
import {
  after,
  choose,
  expect,
  expectBoard,
  importGames,
  openGames,
  play,
  press,
  stat,
  storedGames,
  test,
} from './harness.ts';

/** Stops the date, and returns a function that lets so many seconds pass. */
async function stopTime(page) {
  let now = Date.UTC(2027, 0, 31, 12);
  await page.clock.setFixedTime(now);
  return (seconds) => {
    now += 1000 * seconds;
    return page.clock.setFixedTime(now);
  };
}

/** A headless browser never hides a tab by itself. */
const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('each move is timed with the timer off, without the time in another tab or on another screen', async ({
  page,
}) => {
  const pass = await stopTime(page);
  await play(page);
  await expect(stat(page, 'Time')).toHaveCount(0);
  await pass(100);
  await press(page, 'L');
  await pass(2);
  await press(page, 'U');

  await pass(1);
  await setHidden(page, true);
  await pass(100);
  await setHidden(page, false);
  await pass(2);
  await press(page, 'R');

  await pass(1);
  await openGames(page);
  await pass(100);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expectBoard(page, after('LUR').board);
  await pass(3);
  await press(page, 'D');

  const [record] = await storedGames(page);
  expect(Game.fromRecord(record).history.times).toEqual([0, 2000, 3000, 4000]);
});

test('the timer starts with the first move, and keeps its reading while the page is closed', async ({
  page,
}) => {
  const pass = await stopTime(page);
  await play(page);
  await choose(page, 'Timer', 'On');
  await pass(30);
  await press(page, 'L');
  await pass(65);
  await expect(stat(page, 'Time')).toHaveText('1:05');
  await page.goto('about:blank');
  await pass(600);
  await page.goto('');
  await expect(stat(page, 'Time')).toHaveText('1:05');
});

test('splits compare with the best time on that size, also once the game has set a record', async ({
  page,
}) => {
  const setup = { rows: 2, columns: 3, seed: 2 };
  const earlier = timedGame(playCornerGame(setup), 10_000);
  const otherSize = timedGame(playCornerGame({ rows: 3, columns: 2, seed: 2 }), 1);
  const [{ tile, ms }] = earlier.splits;
  const moves = ms / 10_000;
  const clock = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  const figures = [clock(moves), clock(10 * moves), `−${clock(9 * moves)}`];

  const pass = await stopTime(page);
  await importGames(page, [earlier, otherSize]);
  await play(page, setup);
  await choose(page, 'Timer', 'On');
  const cellsIn = (place) =>
    place.locator('.splits tr', { hasText: new RegExp(`^${tile}`) }).getByRole('cell');
  await expect(cellsIn(page)).toHaveText(['–', figures[1], '']);
  for (const letter of earlier.path(0, moves + 1)) {
    await press(page, letter);
    await pass(1);
  }
  await expect(page.locator('.banner')).toContainText(`${figures[0]} (${figures[2]})`);
  await press(page, earlier.path(moves + 1));
  await expect(page.locator('.progress-summary')).toContainText('last 2 games');
  await expect(cellsIn(page)).toHaveText(figures);

  // A phone has no room for them, but for a press on the timer.
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator('.splits')).toHaveCount(0);
  await page.locator('.timer').click();
  await expect(cellsIn(page.getByRole('dialog'))).toHaveText(figures);
});
