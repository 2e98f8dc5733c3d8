import { readFileSync } from 'node:fs';
import { upgraded } from '../../testbed/sample-games.ts';
import {
  after,
  expect,
  expectBoard,
  exportFile,
  openGames,
  openTab,
  play,
  press,
  saved,
  stat,
  storedGames,
  test,
} from './harness.ts';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/v1/${name}.json`));

test('the browser is asked to keep a game, tabs follow each other, and one that is killed loses nothing', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++window.asked > 0;
  });
  await play(page);
  await saved(page);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await press(page, 'L');
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
  await saved(page);

  const other = await openTab(context);
  await expectBoard(other, after('L').board);
  await press(other, 'U');
  await expectBoard(page, after('LU').board);
  await saved(other);
  await other.close();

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

test('a database, a journal and settings of version 1 open whole', async ({ page }) => {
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
  await page.evaluate((stored) => Object.assign(localStorage, stored), fixture('browser').localStorage);
  await page.goto('');
  await expectBoard(page, fixture('expected').boards[2]);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await openGames(page);
  await expect(stat(page, 'Mean score')).toHaveText('1,480');
  const { games, bests } = JSON.parse(await exportFile(page));
  expect(games).toEqual(expect.arrayContaining(fixture('export').games.map(upgraded)));
  expect(bests).toMatchObject(fixture('export').bests);
  await page
    .locator('.game-list li', { hasText: '5×6' })
    .getByRole('button', { name: 'Resume' })
    .first()
    .click();
  await expect(page.getByRole('gridcell')).toHaveCount(30);
});

test('with storage blocked, play goes on, the player is told, and the game can be exported', async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage', 'BroadcastChannel']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('blocked', 'SecurityError');
        },
      });
    }
  });
  await play(page);
  await press(page, 'LURD');
  await expectBoard(page, after('LURD').board);
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await page.getByRole('button', { name: /change the size/ }).click();
  await expect(page.getByRole('dialog')).not.toContainText('stays in Games');
  await page.keyboard.press('Escape');
  expect(await storedGames(page)).toMatchObject([{ moves: 'LURD' }]);
});
