import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { playLongGame, recordedHistory, upgraded } from '../../../testbed/sample-games.ts';
import { never, newBrowser } from '../../../tests/device.ts';
import { Game } from '../../game/game.ts';
import { parseGameCode } from '../../game/link.ts';
import { Autosave } from '../session/autosave.ts';
import { loadProgress } from './progress.ts';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/record-v2/${name}.json`));
const recordedGame = (moves) => Game.imported(recordedHistory(playLongGame(moves))).branch(moves);

/** Gives a function that plays a path with a time for each move, and saves after each. */
function saving(tab, game) {
  const autosave = new Autosave(tab.store, game, undefined, () => {});
  return (path, ms) => {
    for (const direction of path) if (game.move(direction, ms)) autosave.save(game.position - 1);
  };
}

describe('tiles and times', () => {
  test.each([
    ['began with no times', () => playLongGame(1100)],
    ['has recorded tiles', () => recordedGame(1100)],
  ])('are stored right across chunks in a game that %s', async (_name, make) => {
    const browser = newBrowser();
    const game = make();
    const play = saving(await browser.openTab(), game);
    for (const [undos, path, ms] of [
      [0, 'LU'],
      [0, 'RDLU', 70_000],
      [600, 'RD', 31],
      [0, 'URDL'.repeat(140)],
      [0, 'LU', 0],
    ]) {
      for (let count = 0; count < undos; count++) game.undo();
      play(path, ms);
      await browser.settle();
      expect((await browser.openTab()).session.game.toRecord()).toEqual(game.toRecord());
    }
  });

  test('are recovered from the journal of a tab that died', async () => {
    const browser = newBrowser();
    const game = recordedGame(600);
    saving(browser.newTab({ afterPaint: never }), game)('LURD', 250);
    expect((await browser.openTab()).session.game.toRecord()).toEqual(game.toRecord());
  });

  test('cost a save no more after 8,200 moves than a chunk holds', async () => {
    const browser = newBrowser();
    const play = saving(await browser.openTab(), recordedGame(8200));
    play('U', 100);
    await browser.settle();
    const spies = [vi.spyOn(IDBObjectStore.prototype, 'put'), vi.spyOn(browser.local, 'set')];
    onTestFinished(() => vi.restoreAllMocks());
    play('R', 100);
    await browser.settle();
    expect(spies[0]).toHaveBeenCalled();
    expect(JSON.stringify(spies.map((spy) => spy.mock.calls)).length).toBeLessThan(4000);
  });
});

test('a game of version 1 is played on, and the others stay as they are', async () => {
  const frozen = (name) => JSON.parse(readFileSync(`tests/fixtures/v1/${name}.json`));
  const [finished, open] = frozen('export').games;
  const browser = newBrowser();
  await browser.fill(frozen('browser').database);
  const tab = await browser.openTab();
  tab.session.resume(await tab.library.open(open.id));
  await tab.play('URD');
  const game = Game.fromRecord(open);
  for (const direction of 'URD') game.move(direction);
  const { games } = await (await tab.reload()).exported();
  expect(games).toMatchObject([upgraded(finished), { version: 2, id: open.id, moves: game.path() }]);
});

test('with storage full, the game that is being played can still be exported', async () => {
  const tab = await newBrowser().openTab();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  onTestFinished(() => vi.restoreAllMocks());
  tab.session.start({ rows: 4, columns: 4, seed: 7 });
  await tab.play('LURD');
  expect(tab.told()).toContain('not being saved');
  expect((await tab.exported()).games).toMatchObject([{ moves: 'LURD' }]);
});

describe('version 2 stays readable', () => {
  const expected = fixture('expected');
  const { games } = fixture('export');

  test('the records', () => {
    const opened = games.map((record) => Game.fromRecord(record));
    expect(opened.map(({ board, elapsedMs }) => ({ board, elapsedMs }))).toEqual(expected.games);
    expect(opened.map((game) => game.toRecord())).toEqual(games.map(upgraded));
  });

  test('the link, and the id and tiles that follow from content and date', () => {
    const game = Game.imported(parseGameCode(expected.gameCode));
    expect([game.id, game.board]).toEqual([games[0].id, expected.games[0].board]);
    expect(Game.daily(games[1].daily).setup.seed).toBe(games[1].seed);
  });

  test('the database and the journal', async () => {
    const { database, localStorage } = fixture('browser');
    const browser = newBrowser(localStorage);
    await browser.fill(database);
    const tab = await browser.openTab();
    expect((await tab.exported()).games).toEqual(expect.arrayContaining(games.map(upgraded)));
    expect(await loadProgress(tab.store, { rows: 4, columns: 4 })).toEqual(expected.progress);
  });
});
