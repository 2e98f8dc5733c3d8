import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { upgradedDrill } from '../../../testbed/sample-games.ts';
import { newBrowser } from '../../../tests/device.ts';
import { readJson } from '../../format/json.ts';
import { RUN } from '../../trainer/format.ts';
import { giveUp, playOn } from '../../trainer/run.ts';
import { ATTEMPT_JOURNAL, RUN_JOURNAL, readAttempts, readMerged } from './merging.ts';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/older-keys/${name}.json`));
const { puzzles, drills, unreadable } = fixture('export');
const [attempt] = puzzles;
const KEY = `puzzle/${attempt.key}`;
const NEWER = { version: 99, key: attempt.key };

async function browserWith(database) {
  const browser = newBrowser();
  await browser.fill(database);
  return browser;
}

async function storedAttempts({ store }) {
  const database = await store.database();
  const keys = (await database.getAllKeys('values')).filter((key) => key.startsWith('puzzle/'));
  return Promise.all(keys.map(async (key) => [key, await database.get('values', key)]));
}

test('attempts and drills that lie under "/older" keys open whole, beside the later ones', async () => {
  const tab = await (await browserWith(fixture('browser').database)).openTab();
  expect(await tab.exported()).toMatchObject({ puzzles, drills: drills.map(upgradedDrill), unreadable });
});

test('an attempt whose key holds a later version waits in the journal, until that is out of the way', async () => {
  const browser = await browserWith({ values: [[KEY, NEWER]] });
  const tab = await browser.openTab();
  tab.store.save(ATTEMPT_JOURNAL, 'mine', attempt);
  await browser.settle();
  const later = await tab.reload();
  expect(await readAttempts(later.store)).toEqual({ attempts: [attempt], unreadable: [NEWER] });
  expect([await storedAttempts(later), later.told()]).toEqual([[[KEY, NEWER]], '']);

  await (await later.store.database()).delete('values', KEY);
  await readAttempts(later.store);
  expect(await storedAttempts(later)).toEqual([[KEY, attempt]]);
  expect(browser.local.namesStartingWith(ATTEMPT_JOURNAL.prefix)).toEqual([]);
});

test('an imported attempt whose key holds a later version is carried along in the export', async () => {
  const tab = await (await browserWith({ values: [[KEY, NEWER]] })).openTab();
  await tab.import(JSON.stringify({ format: 'tilefold', version: 2, games: [], puzzles }));
  expect(await storedAttempts(tab)).toEqual([[KEY, NEWER]]);
  expect((await tab.exported()).unreadable).toEqual([attempt, NEWER]);
});

const withRuns = readFileSync('tests/fixtures/v3/export.json', 'utf8');
const stopped = readJson(RUN, JSON.parse(withRuns).runs.at(-1));
const byKey = (runs) => runs.toSorted((a, b) => (a.key < b.key ? -1 : 1));

test('the frozen export of version 3 comes out as it went in, with a run that cannot be read beside it', async () => {
  const file = JSON.parse(withRuns);
  const tab = await newBrowser().openTab();
  await tab.import(JSON.stringify({ ...file, runs: [NEWER, ...file.runs] }));
  expect(await tab.exported()).toEqual({ ...file, runs: byKey(file.runs), unreadable: [NEWER] });
});

test("two tabs keep each other's runs, and neither a stale tab nor an earlier export takes a move back", async () => {
  const browser = newBrowser();
  const [one, other] = [await browser.openTab(), await browser.openTab()];
  const further = playOn(stopped, stopped.updatedAt + 1);
  const own = giveUp({ ...stopped, key: 'own' }, 0);
  one.store.save(RUN_JOURNAL, `${stopped.key}/one`, further);
  await browser.settle();
  other.store.save(RUN_JOURNAL, `${stopped.key}/other`, stopped);
  other.store.save(RUN_JOURNAL, 'own/other', own);
  await browser.settle();
  await other.import(withRuns);
  const { entries } = await readMerged((await one.reload()).store, RUN_JOURNAL);
  expect(entries).toHaveLength(5);
  expect(entries).toEqual(expect.arrayContaining([further, own]));
});
