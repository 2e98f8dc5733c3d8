import { readFileSync } from 'node:fs';
import { playCornerGame, playLongGame } from '../../testbed/sample-games.ts';
import {
  after,
  boardOf,
  button,
  CLASSIC,
  expect,
  expectBoard,
  exportFile,
  importGames,
  openGames,
  play,
  press,
  saved,
  test,
  writeDatabase,
} from './harness.ts';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/v1/${name}.json`));
const FIFTY = playCornerGame(CLASSIC, 50).path();

async function openTab(context) {
  const page = await context.newPage();
  await page.goto('');
  await expect(page.getByRole('grid')).toBeVisible();
  return page;
}

async function storedPaths(page) {
  await openGames(page);
  return JSON.parse(await exportFile(page)).games.map(({ moves }) => moves);
}

test('an older tab follows the newer one', async ({ page, context }) => {
  await play(page);
  await saved(page);
  await press(await openTab(context), FIFTY);
  await expectBoard(page, after(FIFTY).board);
  await press(page, 'U');
  expect(await storedPaths(page)).toContain(`${FIFTY}U`);
});

test('an older tab that missed the news loses none of 50 moves', async ({ page, context }) => {
  await page.addInitScript(() => Object.assign(BroadcastChannel.prototype, { addEventListener() {} }));
  await play(page);
  await saved(page);
  const newer = await openTab(context);
  await press(newer, FIFTY);
  await saved(newer);
  await press(page, 'U');
  await expect(page.getByText(/Both versions are kept/)).toBeVisible();
  await Promise.all([page.reload(), newer.reload()]);
  await expectBoard(newer, after(FIFTY).board);
  await expectBoard(page, after('U').board);
  expect(await storedPaths(page)).toEqual(expect.arrayContaining([FIFTY, 'U']));
});

test('a tab that is killed loses nothing that was shown', async ({ page, context }) => {
  await play(page);
  await press(page, 'LU');
  await saved(page);
  // From here no write reaches the database, as if the tab died just before each.
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => new EventTarget();
    IDBObjectStore.prototype.put = () => {
      throw new Error('too late');
    };
  });
  await press(page, 'RDL');
  await expectBoard(page, after('LURDL').board);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;
  await expectBoard(await openTab(context), after('LURDL').board);
});

test('a version 1 database and journal open whole', async ({ page, context }) => {
  const { database, localStorage: entries } = fixture('browser');
  await page.goto('');
  await expect(page.getByRole('grid')).toBeVisible();
  await saved(page);
  await writeDatabase(page, database);
  await page.evaluate((stored) => Object.assign(localStorage, stored), entries);
  const fresh = await openTab(context);
  await expectBoard(fresh, fixture('expected').boards[2]);
  await expect(fresh.locator('html')).toHaveAttribute('data-theme', 'dark');
  await openGames(fresh);
  const { games, bests } = JSON.parse(await exportFile(fresh));
  expect(games).toEqual(expect.arrayContaining(fixture('export').games));
  expect(bests).toMatchObject(fixture('export').bests);
});

const [, [ID, HEAD]] = fixture('browser').database.games;
for (const [name, head, message] of [
  ['garbage', 'garbage', /damaged/],
  ['tampered with', { ...HEAD, score: 999_999 }, /damaged/],
  ['passed off as unassisted', { ...HEAD, assisted: false }, /damaged/],
  ['newer', { ...HEAD, version: 2 }, /newer version/],
]) {
  test(`a save that is ${name} gives a message and a playable game, and is kept`, async ({
    page,
    context,
  }) => {
    await play(page);
    await saved(page);
    await writeDatabase(page, { ...fixture('browser').database, games: [[ID, head]] });
    const fresh = await openTab(context);
    await expect(fresh.getByRole('alert')).toContainText(message);
    const dealt = await boardOf(fresh);
    await press(fresh, 'LURD');
    expect(await boardOf(fresh)).not.toEqual(dealt);
    await openGames(fresh);
    expect(JSON.parse(await exportFile(fresh)).unreadable).toEqual([
      { head, moves: fixture('export').games[1].moves },
    ]);
  });
}

const FAULTS = {
  blocked: () => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('blocked', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    const refuse = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.put = refuse;
    Storage.prototype.setItem = refuse;
  },
};
for (const [name, fault] of Object.entries(FAULTS)) {
  test(`with storage ${name}, play goes on, the player is told, and the game can be exported`, async ({
    page,
  }) => {
    await page.addInitScript(fault);
    await play(page);
    await press(page, 'LURD');
    await expectBoard(page, after('LURD').board);
    await expect(page.getByRole('alert')).toContainText('not being saved');
    expect(await storedPaths(page)).toContain('LURD');
  });
}

test('among 1,000 games, a move in a game of 100,000 writes as little as in a new one', async ({ page }) => {
  const long = playLongGame(100_000);
  const others = Array.from({ length: 1000 }, (_, seed) => playCornerGame({ rows: 2, columns: 2, seed }));
  await page.addInitScript(() => {
    window.written = 0;
    for (const [prototype, method] of [
      [IDBObjectStore.prototype, 'put'],
      [Storage.prototype, 'setItem'],
    ]) {
      const original = prototype[method];
      prototype[method] = function (...values) {
        window.written += JSON.stringify(values).length;
        return original.apply(this, values);
      };
    }
  });
  await importGames(page, [long, ...others]);
  await button(page, 'Resume').first().click();
  await expectBoard(page, long.board);
  await page.reload();
  await expectBoard(page, long.board);
  await press(page, 'U');
  await saved(page);
  expect(await page.evaluate(() => window.written)).toBeLessThan(2500);
  long.move('U');
  await page.reload();
  await expectBoard(page, long.board);
});

test('going back from a new game takes up what another tab played meanwhile', async ({ page, context }) => {
  await play(page);
  await press(page, 'LU');
  await saved(page);
  const other = await openTab(context);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'New game').click();
  await press(other, 'RD');
  await page.clock.runFor(100);
  await saved(other);
  await button(page, 'Resume').click();
  await expectBoard(page, after('LURD').board);
});
