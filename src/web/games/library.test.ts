import { describe, expect, test } from 'vitest';
import { archiveOf, playCornerGame, recordedHistory, timedGame } from '../../../testbed/sample-games.ts';
import { newBrowser } from '../../../tests/device.ts';
import { Game } from '../../game/game.ts';
import { writeReplay } from '../../game/verse.ts';
import { loadProgress } from '../storage/progress.ts';

import { filterGames } from './library.ts';

const CLASSIC = { rows: 4, columns: 4, seed: 7 };
const sample = (seed, moves) => playCornerGame({ ...CLASSIC, seed }, moves);
const listed = (tab) => tab.library.listing.value.games;
const shared = ({ history }) => Game.imported(history);
const replayOf = (game) => writeReplay(recordedHistory(game));
const faults = (tab) => tab.library.refusals.value.map(({ fault }) => fault.message ?? fault);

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
    await tab.import(JSON.stringify({ format: 'tilefold', version: 2, games }));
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

  test('leaves out only what is nested too deep', async () => {
    const tab = await newBrowser().openTab();
    const deep = '['.repeat(10_000) + ']'.repeat(10_000);
    const text = archiveOf([sample(1), sample(2)]).toString();
    await tab.import(text.replace('"id"', `"note":${deep},"id"`).replace('"unreadable":[', `$&${deep}`));
    expect(tab.told()).toMatch(/^Imported 1 game\. Left out 1 item.*Game 1 in the file.*1000 levels/);
    expect((await tab.exported()).games).toEqual([sample(2).toRecord()]);
  });

  test.each([
    ['{"format":"tilefold","ver', /cut short/],
    ['{"format":"tilefold","version":99}', /newer version/],
    ['{"name":"tilefold","version":2}', /foreign/],
    ['Dear diary', /foreign/],
    ['REPLAY_v1RPL_B64_AAAA', /2048-next/],
  ])('refuses %s', async (text, why) => {
    const tab = await newBrowser().openTab();
    await tab.import(text);
    expect(faults(tab)).toEqual([expect.stringMatching(why)]);
  });
});

describe('replays', () => {
  test('come in several at once, beside an export, as files and as text, and only once', async () => {
    const tab = await newBrowser().openTab();
    const [one, two, three] = [1, 2, 3].map((seed) => replayOf(sample(seed)));
    const sources = [
      new File([Buffer.from(one, 'latin1')], 'one.vrs'),
      new File(['{}'], 'other.json'),
      new File([archiveOf([sample(4)])], 'games.json'),
      `\n${two}\r\n\r\n${three.slice(0, 50)}\n${three.slice(50)}\n`,
    ];
    for (const report of ['Imported 4 games.', 'Imported 0 games; 4 already here.']) {
      await tab.library.import(sources);
      expect([tab.told(), faults(tab)]).toEqual([report, ['foreign']]);
    }
    expect(tab.session.bests.value).toEqual({ '4x4': sample(4).score });
    expect(await loadProgress(tab.store, CLASSIC)).toMatchObject({ games: 1 });
  });

  test('that are cut name the move, and give the part before only on request', async () => {
    const tab = await newBrowser().openTab();
    await tab.import(replayOf(sample(1, 30)).slice(0, -1));
    expect([faults(tab), listed(tab)]).toEqual([[expect.stringMatching(/cut short at move 30/)], []]);
    const [refusal] = tab.library.refusals.value;
    const opened = [];
    await tab.library.importPart(refusal, refusal.fault.before, (id) => opened.push(id));
    tab.act();
    expect([faults(tab), listed(tab)]).toMatchObject([
      [],
      [{ id: opened[0], moveCount: 29, imported: true }],
    ]);
  });

  test('stay as they came when they are resumed, also where a release left one on the board', async () => {
    const browser = newBrowser();
    const tab = await browser.openTab();
    await tab.import(replayOf(sample(1, 100)));
    const [original] = (await tab.exported()).games;
    tab.session.resume(await tab.library.open(original.id));
    await browser.settle();
    expect((await tab.exported()).games).toEqual([original]);
    await browser.fill({ values: [['latest-game', original.id]] });
    for (const playing of [await browser.openTab(), await tab.reload()]) {
      for (let count = 0; count < 6; count++) playing.session.undo();
      await playing.play('URUR');
      expect(playing.session.game).toMatchObject({ imported: true, isCopy: false });
      expect((await playing.exported()).games).toEqual(
        expect.arrayContaining([original, playing.session.game.toRecord()]),
      );
    }
  });

  test("count as progress while they are marked as the player's, also on another device", async () => {
    const [here, there] = [await newBrowser().openTab(), await newBrowser().openTab()];
    for (const tab of [there, here])
      await tab.import([1, 2].map((seed) => replayOf(sample(seed))).join('\n'));
    await here.act();
    expect(await loadProgress(here.store, CLASSIC)).toMatchObject({ games: 2 });
    await here.library.markOwn([listed(here)[0].id], false);
    await there.import(await here.library.export());
    for (const tab of [here, there]) {
      expect(await loadProgress(tab.store, CLASSIC)).toMatchObject({ games: 1 });
      expect([listed(tab).length, (await tab.exported()).bests]).toEqual([2, {}]);
    }
  });

  test('set no best score when played on', async () => {
    const tab = await newBrowser().openTab();
    tab.session.start(Game.imported(recordedHistory(sample(1))).branch(60));
    await tab.play('LURD');
    expect((await tab.exported()).bests).toEqual({});
    expect((await tab.reload()).session.bests.value).toEqual({});
  });
});

test('a shared game is kept once, however it is asked for, and counts for nothing of the player’s own', async () => {
  const tab = await playing('LURD');
  const friend = sample(1);
  await Promise.all(
    [shared(friend), shared(friend), shared(tab.session.game)].map((game) => tab.library.keep(game)),
  );
  expect(listed(tab)).toHaveLength(2);
  expect(tab.session.bests.value['4x4-assisted']).toBeUndefined();
  expect(await loadProgress(tab.store, CLASSIC)).toMatchObject({ games: 0 });
});

test('progress, with its times and reviews, reaches a device that has the game already', async () => {
  const game = timedGame(playCornerGame({ rows: 2, columns: 4, seed: 1 }), 100);
  const [here, there] = [await newBrowser().openTab(), await newBrowser().openTab()];
  for (const tab of [here, there]) await tab.import(archiveOf([game, game.branch(game.length)]));
  await here.library.noteReview(game.id, ['buries-tile']);
  await there.import(await here.library.export());
  expect(await loadProgress(there.store, game.setup)).toMatchObject({
    games: 1,
    tiles: game.splits.map(({ tile, ms }) => ({ tile, bestMs: ms })),
    commonestTurningPoint: { kind: 'buries-tile', count: 1, games: 1 },
  });
  expect(game.splits).not.toEqual([]);
});

test('the review of an imported game is not noted', async () => {
  const tab = await newBrowser().openTab();
  await tab.import(replayOf(sample(1)));
  await tab.library.noteReview(listed(tab)[0].id, ['buries-tile']);
  expect((await tab.exported()).games).toEqual([expect.not.objectContaining({ review: expect.anything() })]);
});

test('the list narrows by origin and size, and drops a choice that no game fits', () => {
  const [own, small, imported] = [
    { rows: 4, columns: 4 },
    { rows: 3, columns: 3 },
    { rows: 4, columns: 4, imported: true },
  ];
  const all = [own, small, imported];
  expect(filterGames(all, '', '').games).toEqual(all);
  expect(filterGames(all, 'own', '').games).toEqual([own, small]);
  expect(filterGames(all, 'own', '3×3')).toMatchObject({ games: [small], size: '3×3', isMixed: true });
  expect(filterGames(all, 'imported', '3×3')).toMatchObject({ games: [imported], size: '' });
  expect(filterGames([own], 'imported', '')).toMatchObject({ games: [own], isMixed: false });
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
