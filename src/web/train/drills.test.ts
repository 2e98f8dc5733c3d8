import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { playCornerGame, upgraded, upgradedDrill } from '../../../testbed/sample-games.ts';
import { never, newBrowser } from '../../../tests/device.ts';
import { STRATEGY_LESSONS } from '../../drills/strategy-course.ts';
import { Replay } from '../../game/replay.ts';
import { openDatabase } from '../storage/database.ts';
import { describeDrills, describeDue, drillsOf } from './drills.ts';

const DAY_MS = 86_400_000;
const frozen = readFileSync('tests/fixtures/v2/export.json', 'utf8');
const { history } = playCornerGame({ rows: 4, columns: 4, seed: 7 }, 60);
const { measure } = STRATEGY_LESSONS.corner;
const points = [50, 20].map((number) => ({
  number,
  played: history.moves[number - 1],
  player: measure.player,
}));
const blocked = { openDatabase: () => Promise.reject(new Error('blocked')) };

async function open(browser, changes) {
  const tab = await browser.openTab(changes);
  const drills = drillsOf(tab.session);
  await drills.refresh();
  return { tab, drills, due: () => drills.due(drills.today()).map(({ key }) => key) };
}

/** A tab that has reviewed the game. */
async function reviewed(browser, changes) {
  const opened = await open(browser, changes);
  await opened.drills.add(history, points);
  await browser.settle();
  return { ...opened, keys: opened.drills.all.value.map(({ key }) => key) };
}

test('each turning point becomes a drill on the board before its move, due at once', async () => {
  const { drills, due, keys } = await reviewed(newBrowser());
  expect(due()).toEqual(keys);
  expect(keys).toHaveLength(2);
  for (const { number, played } of points) {
    const { board } = new Replay(history).seek(number - 1);
    expect(drills.all.value).toContainEqual(expect.objectContaining({ board, played, measure }));
  }
});

test('a missed drill returns after three days, in any tab', async () => {
  const browser = newBrowser();
  const { drills, keys } = await reviewed(browser);
  drills.answer(keys[0], false);
  drills.answer(keys[0], true);
  drills.answer(keys[1], true);
  await browser.settle();
  const { due } = await open(browser);
  browser.wait(2 * DAY_MS);
  expect(due()).toEqual([]);
  browser.wait(DAY_MS);
  expect(due()).toEqual([keys[0]]);
});

test('the list says where drills come from, how many are due, when the next is, and when all are learnt', async () => {
  const browser = newBrowser();
  const { drills } = await open(browser);
  const summary = () => describeDrills(drills, drills.today());
  const states = () => drills.all.value.map((drill) => describeDue(drill, drills.today()));
  expect(summary()).toMatch(/^Review one of your games/);
  await drills.add(history, points);
  expect([summary(), ...states()]).toEqual(['2 positions to try again today.', 'Due today', 'Due today']);
  const [missed, known] = drills.all.value;
  drills.answer(missed.key, false);
  drills.answer(known.key, true);
  expect(summary()).toMatch(/^None is due/);
  expect(states()).toEqual([expect.stringMatching(/^Due on /), 'Learnt']);
  drills.remove(missed.key);
  expect(summary()).toMatch(/^You have learnt them all/);
});

test('a second review resets nothing and brings nothing back, even in a tab that heard nothing', async () => {
  const browser = newBrowser();
  const stale = await open(browser, { deaf: true });
  const { drills, keys } = await reviewed(browser);
  drills.answer(keys[0], false);
  drills.remove(keys[1]);
  await browser.settle();
  await stale.drills.add(history, points);
  expect(stale.drills.all.value).toMatchObject([{ key: keys[0], due: drills.all.value[0].due }]);
  expect(stale.due()).toEqual([]);
});

test("an open tab follows another, and a stale one's answer undoes nothing", async () => {
  const browser = newBrowser();
  const { drills, keys } = await reviewed(browser);
  const stale = await open(browser, { deaf: true });
  const untouched = drills.all.value[1];
  drills.answer(keys[0], false);
  browser.wait(3 * DAY_MS);
  stale.drills.answer(keys[0], true);
  await browser.settle();
  expect(Object.values(drills.all.value[0].answers)).toEqual([false, true]);
  expect(drills.all.value[1]).toBe(untouched);
});

describe('when storage lets us down', () => {
  test('an answer that only the journal has survives the death of its tab', async () => {
    const browser = newBrowser();
    const { drills, keys } = await reviewed(browser, { afterPaint: never });
    drills.answer(keys[0], true);
    expect((await open(browser)).due()).toEqual([keys[1]]);
    expect(browser.local.namesStartingWith('drill-journal')).toEqual([]);
  });

  test('without a database, drills go on, are exported, and come back from the journal', async () => {
    const browser = newBrowser();
    const { tab, drills, keys } = await reviewed(browser, blocked);
    drills.answer(keys[0], true);
    expect(tab.store.working.value).toBe(false);
    expect((await tab.exported()).drills).toHaveLength(2);
    expect((await open(browser, blocked)).due()).toEqual([keys[1]]);
  });

  test('a slow database holds nothing up, and what it has is merged later', async () => {
    const browser = newBrowser();
    const first = await reviewed(browser);
    first.drills.remove(first.keys[0]);
    await browser.settle();
    let answer = () => {};
    const answered = new Promise((resolve) => (answer = resolve));
    const tab = browser.newTab({
      openDatabase: () => answered.then(() => openDatabase(browser.name)),
    });
    const drills = drillsOf(tab.session);
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    await Promise.all([drills.add(history, points), vi.runAllTimersAsync()]);
    vi.useRealTimers();
    expect(drills.all.value).toHaveLength(2);
    answer();
    await browser.settle();
    await expect.poll(() => drills.all.value).toHaveLength(1);
    expect((await open(browser)).due()).toEqual([first.keys[1]]);
  });

  test.each([
    ['damaged is set aside', { version: 1 }, false],
    ['from a later version is left alone', { version: 99 }, true],
  ])('a drill that is %s, and travels with the export', async (_name, stored, stays) => {
    const name = `drill/${(await reviewed(newBrowser())).keys[0]}`;
    const browser = newBrowser();
    await browser.fill({ values: [[name, stored]] });
    const { tab } = await reviewed(browser);
    expect(tab.told()).toContain('Some drills cannot be read');
    expect((await (await tab.store.database()).get('values', name)).version).toBe(stays ? 99 : 2);
    const { drills, unreadable } = await tab.exported();
    expect([drills.length, unreadable]).toEqual([2, [stored]]);
  });
});

describe('the export file', () => {
  test('that is frozen at version 2 is imported whole, and comes out as it went in', async () => {
    const { tab, drills } = await open(newBrowser());
    await tab.import(frozen);
    expect(tab.told()).toBe('Imported 1 game. Merged progress on 1 puzzle. Merged 3 drills.');
    expect(drills.all.value.map(({ due }) => due)).toEqual(['2026-12-20', '2026-12-30', null]);
    const file = JSON.parse(frozen);
    expect(await tab.exported()).toEqual({
      ...file,
      version: 3,
      games: file.games.map(upgraded),
      drills: file.drills.map(upgradedDrill),
      runs: [],
    });
  });

  test('of an earlier day takes back neither an answer nor a removal', async () => {
    const browser = newBrowser();
    const { tab, drills, keys } = await reviewed(browser);
    const earlier = await tab.library.export();
    drills.answer(keys[0], true);
    drills.remove(keys[1]);
    await tab.import(earlier);
    expect((await open(browser)).drills.all.value).toMatchObject([{ key: keys[0], due: null }]);
  });

  test('with a drill that cannot be read says so, keeps it, and gives the others', async () => {
    const file = JSON.parse(frozen);
    const { tab } = await open(newBrowser());
    await tab.import(JSON.stringify({ ...file, drills: [{ version: 99 }, ...file.drills] }));
    expect(tab.told()).toMatch(/Merged 3 drills. Some drills cannot be read/);
    expect(await tab.exported()).toMatchObject({
      drills: file.drills.map(upgradedDrill),
      unreadable: [{ version: 99 }],
    });
  });
});
