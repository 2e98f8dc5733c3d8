import { expect, test, vi } from 'vitest';
import { playCornerGame } from '../../../testbed/sample-games.ts';
import { newBrowser } from '../../../tests/device.ts';
import { requestPersistence } from './persistent-storage.ts';

const DAY_MS = 86_400_000;
const finished = playCornerGame({ rows: 4, columns: 4, seed: 1 });
const storageThat = (grants) => ({ persisted: async () => false, persist: vi.fn(async () => grants) });

async function visit(browser, storage, path = 'D') {
  const tab = await browser.openTab();
  await requestPersistence(tab.session, storage);
  tab.session.start(finished.setup);
  await tab.play(path);
  return tab;
}

test('there is something to keep only after a move', async () => {
  const browser = newBrowser();
  const tab = await browser.openTab();
  await browser.settle();
  expect(tab.store.holdsData.value).toBe(false);
  await tab.play('LURD');
  expect(tab.store.holdsData.value).toBe(true);
});

test('a browser that agrees to keep the games is all that it takes', async () => {
  const storage = storageThat(true);
  const tab = await visit(newBrowser(), storage, finished.path());
  expect([storage.persist.mock.calls.length, tab.notices.has('export')]).toEqual([1, false]);
});

test('where it refuses, both the question and the offer of an export come once a week, and no game ends under one', async () => {
  const [browser, storage] = [newBrowser(), storageThat(false)];
  const offers = [];
  for (const [days, path] of [
    [0, 'D'],
    [0, finished.path()],
    [3, 'D'],
    [3, 'D'],
    [5, 'D'],
    [8, finished.path()],
  ]) {
    browser.wait(days * DAY_MS);
    offers.push((await visit(browser, storage, path)).notices.has('export'));
  }
  expect(offers).toEqual([false, false, true, false, true, false]);
  expect(storage.persist).toHaveBeenCalledTimes(3);
});

test('a recent export needs no offer, also where the browser cannot be asked', async () => {
  const browser = newBrowser();
  await (await browser.openTab()).library.export();
  await visit(browser, undefined);
  browser.wait(2 * DAY_MS);
  expect((await visit(browser, undefined)).notices.has('export')).toBe(false);
  browser.wait(8 * DAY_MS);
  expect((await visit(browser, undefined)).notices.has('export')).toBe(true);
});
