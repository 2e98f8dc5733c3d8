import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { playCornerGame, playLongGame, upgraded } from '../../../testbed/sample-games.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { never, newBrowser } from '../../../tests/device.ts';
import { Game } from '../../game/game.ts';
import { openDatabase } from '../storage/database.ts';

const CLASSIC = { rows: 4, columns: 4, seed: 7 };
const FIFTY = playCornerGame(CLASSIC, 50).path();
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/v1/${name}.json`));
const paths = async (tab) => (await tab.exported()).games.map(({ moves }) => moves).sort();

async function playing(path, changes, browser = newBrowser()) {
  const tab = await browser.openTab(changes);
  tab.session.start(CLASSIC);
  await tab.play(path);
  return { browser, tab };
}

describe('a game', () => {
  test('can be resumed after New game was pressed twice', async () => {
    const { tab } = await playing('LURD');
    tab.session.start(CLASSIC);
    tab.session.start(CLASSIC);
    await tab.act();
    expect(tab.session.game.path()).toBe('LURD');
  });

  test('is there after a reload and in a new tab, with its undone moves', async () => {
    const { browser, tab } = await playing('LURD');
    tab.session.undo();
    await browser.settle();
    for (const other of [await browser.openTab(), await tab.reload()])
      expect(other.session.game.toRecord()).toEqual(tab.session.game.toRecord());
    expect(browser.local.namesStartingWith('journal')).toEqual([]);
  });

  test('loses nothing when its tab dies before the database has it', async () => {
    const { browser } = await playing('LURDL', { afterPaint: never });
    expect((await browser.openTab()).session.game.path()).toBe('LURDL');
  });

  test('is stored right when lines change across chunks while writes are under way', async () => {
    const browser = newBrowser();
    const tab = await browser.openTab();
    tab.session.start(playLongGame(1030));
    for (const [undos, path] of [
      [0, 'LU'],
      [600, 'RD'],
      [0, 'URDL'.repeat(200)],
      [3, 'L'],
      [300, ''],
    ]) {
      for (let count = 0; count < undos; count++) tab.session.undo();
      for (const direction of path) tab.session.move(direction);
      await new Promise(setImmediate);
    }
    await browser.settle();
    expect((await browser.openTab()).session.game.toRecord()).toEqual(tab.session.game.toRecord());
  });

  test('writes as little for a move after 100,000 as for one of the first', async () => {
    const browser = newBrowser();
    const tab = await browser.openTab();
    tab.session.start(playLongGame(100_000));
    await tab.play('U');
    const spies = [vi.spyOn(IDBObjectStore.prototype, 'put'), vi.spyOn(browser.local, 'set')];
    await tab.play('R');
    expect(JSON.stringify(spies.map((spy) => spy.mock.calls)).length).toBeLessThan(2500);
    vi.restoreAllMocks();
    expect((await tab.reload()).session.game).toMatchObject({
      board: tab.session.game.board,
      length: 100_002,
    });
  });

  test('keeps 131072 + 131072 as 262144', async () => {
    const tab = await newBrowser().openTab();
    tab.session.start({ rows: 2, columns: 2, start: grid('131072 131072/0 0') });
    await tab.play('L');
    expect((await tab.reload()).session.game.board[0][0]).toBe(262144);
  });

  test('sets a best score for its size, with assisted games apart', async () => {
    const { browser, tab } = await playing(FIFTY);
    const { score } = tab.session.game;
    tab.session.undo();
    await tab.play('LDRD');
    expect((await browser.openTab()).session.bests.value).toEqual({
      '4x4': score,
      '4x4-assisted': tab.session.game.score,
    });
  });
});

describe('a screen reader', () => {
  test.each([
    ['2 2 0/0 0 8', /^Left\. Merged 4, row 1, column 1\. New [24], row \d, column \d\. Score 4\.$/],
    ['2 0 0/4 0 0', /^Left\. Nothing moves\.$/],
    ['1024 1024 8/16 32 64', /You win! Game over\. No moves are left\.$/],
  ])('hears what a move does to %s', async (text, words) => {
    const tab = await newBrowser().openTab();
    tab.session.start({ rows: 2, columns: 3, seed: 7, start: grid(text) });
    await tab.play('L');
    expect(tab.notices.announcement.value.text).toMatch(words);
  });
});

describe('a board on which nothing was played', () => {
  test.each([
    ['a new game', () => ({ rows: 5, columns: 3 })],
    ['a position', () => ({ rows: 2, columns: 2, start: grid('131072 2/0 0') })],
    ['a branch', (game) => game.branch(3)],
  ])('%s is kept over a reload, but neither stored nor exported', async (_name, next) => {
    const { browser, tab } = await playing('LURD');
    tab.session.start(next(tab.session.game));
    tab.session.markAssisted();
    await browser.settle();
    for (const other of [await browser.openTab(), await tab.reload()]) {
      expect(other.session.game.toRecord()).toEqual(tab.session.game.toRecord());
      expect(await paths(other)).toEqual(['LURD']);
    }
  });
});

describe('two tabs', () => {
  test('follow each other, also from an untouched board', async () => {
    const { browser, tab } = await playing('');
    await (await browser.openTab()).play(FIFTY);
    await tab.play('U');
    expect(await paths(tab)).toEqual([`${FIFTY}U`]);
  });

  test('keep both lines when one has missed the news', async () => {
    const { browser, tab } = await playing('', { deaf: true });
    const newer = await browser.openTab();
    await newer.play(FIFTY);
    await tab.play('UL');
    expect(tab.told()).toContain('Both versions are kept');
    expect((await tab.reload()).session.game.path()).toBe('UL');
    expect((await newer.reload()).session.game.path()).toBe(FIFTY);
    expect(await paths(newer)).toEqual([FIFTY, 'UL']);
  });

  test('keep both lines when the one that missed the news dies', async () => {
    const { browser, tab } = await playing('L');
    const dying = await browser.openTab({ deaf: true, afterPaint: never });
    await tab.play('U');
    await dying.play('R');
    expect(await paths(await browser.openTab())).toEqual(['LR', 'LU']);
  });

  test('going back from a new game takes up what the other played meanwhile', async () => {
    const { browser, tab } = await playing('LU');
    const other = await browser.openTab();
    tab.session.start(CLASSIC);
    await other.play('RD');
    await tab.act();
    expect(tab.session.game.path()).toBe('LURD');
  });

  test('a deletion reaches the other, which brings the game back only if asked', async () => {
    const { browser, tab } = await playing('LU');
    const [other, third] = [await browser.openTab(), await browser.openTab()];
    await tab.library.delete(tab.session.game.id);
    await browser.settle();
    expect([other.session.game.length, other.told()]).toEqual([0, 'This game was deleted elsewhere.']);
    expect(await paths(other)).toEqual([]);
    await third.act();
    expect(await paths(third)).toEqual(['LU']);
  });

  test('an import reaches the other', async () => {
    const { browser, tab } = await playing('LU');
    const further = Game.fromRecord(tab.session.game.toRecord());
    further.move('R');
    await (await browser.openTab()).import(JSON.stringify(further.toRecord()));
    await browser.settle();
    await tab.play('D');
    expect(await paths(tab)).toEqual(['LURD']);
  });
});

describe('a slow database', () => {
  async function waiting() {
    const { browser } = await playing('LURD');
    let answer = () => {};
    const answered = new Promise((resolve) => {
      answer = resolve;
    });
    const tab = browser.newTab({
      openDatabase: () => answered.then(() => openDatabase(browser.name)),
    });
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const opening = tab.session.open();
    vi.runOnlyPendingTimers();
    vi.useRealTimers();
    await opening;
    expect(tab.told()).toContain('taking a while');
    return { browser, tab, answer };
  }

  test('still brings the current game, and leaves no warning', async () => {
    const { tab, answer } = await waiting();
    answer();
    await expect.poll(() => [tab.session.game.path(), tab.told()]).toEqual(['LURD', '']);
  });

  test('does not lose the current game to a reload meanwhile', async () => {
    expect((await (await waiting()).tab.reload()).session.game.path()).toBe('LURD');
  });

  test('keeps what was played meanwhile, and offers the way back', async () => {
    const { tab, answer } = await waiting();
    for (const direction of 'DRUL') tab.session.move(direction);
    const meanwhile = tab.session.game.path();
    answer();
    await expect.poll(tab.told).toBe('Your last game is kept in Games.');
    await tab.act();
    expect(tab.session.game.path()).toBe('LURD');
    expect(await paths(tab)).toEqual([meanwhile, 'LURD'].sort());
  });
});

describe('storage that fails', () => {
  const lost = () =>
    Promise.reject(new DOMException('Connection to Indexed Database server lost', 'UnknownError'));

  test.each([
    ['closes it without a word', (database) => database.close()],
    ['fails its every request', (database) => Object.assign(database, { count: lost, transaction: lost })],
  ])('because the browser %s is opened again', async (_name, drop) => {
    const { browser, tab } = await playing('L');
    drop(await tab.store.database());
    await tab.play('U');
    expect([tab.told(), browser.local.namesStartingWith('journal')]).toEqual(['', []]);
    drop(await tab.store.database());
    expect(await paths(tab)).toEqual(['LU']);
  });

  test('in the middle of a write is opened again, and the write repeated', async () => {
    const { tab } = await playing('L');
    const first = await tab.store.database();
    await tab.store.write((database) => {
      first.close();
      return database.put('values', 1, 'note');
    });
    expect(await (await tab.store.database()).get('values', 'note')).toBe(1);
  });

  test('is reported once, and gets every game when it works again', async () => {
    const { browser, tab } = await playing('L');
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('full', 'QuotaExceededError');
    });
    onTestFinished(() => put.mockRestore());
    await tab.play('U');
    expect(tab.told()).toContain('not being saved');
    expect(await paths(tab)).toEqual(['LU']);
    tab.notices.dismiss('storage');
    await tab.play('R');
    expect(tab.told()).toBe('');
    put.mockRestore();
    tab.session.start(CLASSIC);
    await tab.play('D');
    expect(browser.local.namesStartingWith('journal')).toEqual([]);
    expect(await paths(tab)).toEqual(['D', 'LUR']);
  });

  test('because a later release has upgraded it is named, and left alone', async () => {
    const browser = newBrowser();
    await new Promise((resolve) => indexedDB.open(browser.name, 99).addEventListener('success', resolve));
    const { tab } = await playing('LU', {}, browser);
    expect(tab.told()).toContain('newer version');
    expect(await indexedDB.databases()).toContainEqual({ name: browser.name, version: 99 });
  });
});

describe('stored data', () => {
  const { database, localStorage } = fixture('browser');
  const [, [id, head]] = database.games;

  test('of version 1 opens whole, journal included', async () => {
    const browser = newBrowser(localStorage);
    await browser.fill(database);
    const tab = await browser.openTab();
    expect(tab.session.game.board).toEqual(fixture('expected').boards[2]);
    const { games, bests } = await tab.exported();
    expect(games).toEqual(expect.arrayContaining(fixture('export').games.map(upgraded)));
    expect(bests).toMatchObject(fixture('export').bests);
  });

  test.each([
    ['garbage', 'garbage', /damaged/],
    ['tampered with', { ...head, score: 999_999 }, /damaged/],
    ['passed off as unassisted', { ...head, assisted: false }, /damaged/],
    ['newer', { ...head, version: 99 }, /newer version/],
  ])('that is %s gives a message and a playable game, and is kept', async (_name, stored, message) => {
    const browser = newBrowser();
    await browser.fill({ ...database, games: [[id, stored]] });
    const tab = await browser.openTab();
    expect(tab.told()).toMatch(message);
    await tab.play('LURD');
    expect(await tab.exported()).toMatchObject({
      games: [{ id: tab.session.game.id }],
      unreadable: [{ head: stored, moves: fixture('export').games[1].moves }],
    });
  });

  test('in a journal is left alone if newer, and set aside if damaged', async () => {
    const browser = newBrowser({
      'tilefold/v1/journal/a': '{"version":99}',
      'tilefold/v1/journal/b': '{"ver',
    });
    const tab = await browser.openTab();
    expect(browser.local.namesStartingWith('journal')).toEqual(['journal/a']);
    expect((await tab.exported()).unreadable).toEqual([{ name: 'journal/b', text: '{"ver' }]);
  });
});
