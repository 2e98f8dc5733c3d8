import { describe, expect, test } from 'vitest';
import { archiveOf, playCornerGame } from '../../../testbed/sample-games.ts';
import { newBrowser } from '../../../tests/device.ts';
import { contentId, Game } from '../../game/game.ts';
import { totalsOf } from './library.ts';

const CLASSIC = { rows: 4, columns: 4, seed: 7 };
const sample = (seed, moves) => playCornerGame({ ...CLASSIC, seed }, moves);
const listed = (tab) => tab.library.listing.value.games;
const shared = ({ history }) => new Game(history, { id: contentId(history) });

async function playing(path) {
  const tab = await newBrowser().openTab();
  tab.session.start(CLASSIC);
  await tab.play(path);
  return tab;
}

describe('importing', () => {
  test('merges, and never overwrites', async () => {
    const tab = await playing('LU');
    const earlier = await tab.library.export();
    await tab.play('RD');
    await tab.import(earlier);
    expect(tab.told()).toBe('Imported 0 games; 1 already here.');

    const rival = new Game({ ...CLASSIC, moves: 'DRUL' }, { id: tab.session.game.id });
    for (const report of ['Imported 2 games.', 'Imported 0 games; 2 already here.']) {
      await tab.import(archiveOf([rival, sample(1)]));
      expect([tab.told(), listed(tab).length]).toEqual([report, 3]);
    }
    rival.move('D');
    await tab.import(archiveOf([rival]));
    expect(
      listed(tab)
        .filter(({ seed }) => seed === 7)
        .map(({ moveCount }) => moveCount)
        .sort(),
    ).toEqual([4, 5]);
    expect((await tab.reload()).session.game.path()).toBe('LURD');
  });

  test('keeps one game in step with another device through undo, redo and further moves', async () => {
    const here = await playing(sample(7, 40).path());
    const there = await newBrowser().openTab();
    const times = (count, act) => Array.from({ length: count }, act);
    for (const change of [
      () => times(10, here.session.undo),
      () => times(10, here.session.redo),
      () => here.play('LDRD'),
    ]) {
      await change();
      await there.import(await here.library.export());
      expect((await there.exported()).games).toEqual([here.session.game.toRecord()]);
    }
  });

  test('counts what the list then shows, and keeps fields that it does not know', async () => {
    const tab = await newBrowser().openTab();
    const games = [{ ...sample(1).toRecord(), note: 'mine' }, sample(2, 0).toRecord()];
    await tab.import(JSON.stringify({ format: 'tilefold', version: 1, games }));
    expect([tab.told(), listed(tab).length]).toEqual(['Imported 1 game.', 1]);
    expect((await tab.exported()).games).toEqual([games[0]]);
  });

  test('names a bad game, and goes on with the rest', async () => {
    const tab = await newBrowser().openTab();
    const archive = JSON.parse(archiveOf([sample(1), sample(2)]));
    archive.games[1].score = 1e6;
    await tab.import(JSON.stringify(archive));
    expect(tab.told()).toMatch(/Imported 1 game\..*Game 2 in the file/);
  });

  test.each([
    ['{"format":"tilefold","ver', /cut short/],
    ['{"format":"tilefold","version":99}', /newer version/],
  ])('refuses %s', async (text, why) => {
    const tab = await newBrowser().openTab();
    await tab.import(text);
    expect(tab.told()).toMatch(/^games.json was not imported/);
    expect(tab.told()).toMatch(why);
  });
});

test('a shared game is kept once, however it is asked for, and counts for the assisted best', async () => {
  const tab = await playing('LURD');
  const friend = sample(1);
  await Promise.all(
    [shared(friend), shared(friend), shared(tab.session.game)].map((game) => tab.library.keep(game)),
  );
  expect(listed(tab)).toHaveLength(2);
  expect(tab.session.bests.value['4x4-assisted']).toBe(friend.score);
});

test('totals leave out the tiles of a pasted position, and a position that was never played', async () => {
  const tab = await newBrowser().openTab();
  const position = (seed, moves) =>
    playCornerGame(
      {
        rows: 2,
        columns: 2,
        seed,
        start: [
          [131072, 0],
          [0, 0],
        ],
      },
      moves,
    );
  await tab.import(archiveOf([sample(1), position(1, 1), position(2, 0)]));
  const largestTile = Math.max(...sample(1).board.flat());
  expect(totalsOf(listed(tab))).toEqual({ played: 2, wins: 0, meanScore: sample(1).score / 2, largestTile });
});

test('undoing deletions brings back every game, and the current one into play', async () => {
  const tab = await playing('LU');
  await tab.import(archiveOf([sample(1)]));
  const before = await tab.exported();
  for (const { id } of listed(tab)) await tab.library.delete(id);
  expect([listed(tab), tab.session.game.length]).toEqual([[], 0]);
  await tab.act();
  expect([await tab.exported(), tab.session.game.path()]).toEqual([before, 'LU']);
});

test('with storage blocked, an import says that it failed, also after the warning was dismissed', async () => {
  const tab = await newBrowser().openTab({ openDatabase: () => Promise.reject(new Error('blocked')) });
  tab.notices.dismiss('storage');
  await tab.import(archiveOf([sample(1)]));
  expect(tab.told()).toMatch(/^That could not be done/);
  expect(tab.library.listing.value.isKnown).toBe(false);
});
