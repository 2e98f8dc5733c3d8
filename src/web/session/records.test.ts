import { expect, onTestFinished, test } from 'vitest';
import { archiveOf, playCornerGame, timedGame } from '../../../testbed/sample-games.ts';
import { newBrowser } from '../../../tests/device.ts';
import { formatDuration } from '../../base/duration.ts';
import { largestTile } from '../../rules/board.ts';
import { Milestones } from '../play/milestones.ts';
import { compareSplit, isPersonalBest, readProgress, readProgressOfOthers, splitRows } from './records.ts';

const SMALL = { rows: 2, columns: 3, seed: 2 };

test('splits compare with the best time on that size, also once the game has set a record', async () => {
  const earlier = timedGame(playCornerGame(SMALL), 10_000);
  const otherSize = timedGame(playCornerGame({ rows: 3, columns: 2, seed: 2 }), 1);
  const [{ tile, ms }] = earlier.splits;
  const tab = await newBrowser().openTab();
  await tab.import(archiveOf([earlier, otherSize]));
  const { session } = tab;
  const firstRow = async () =>
    splitRows(session.game, largestTile(session.game.board), await readProgressOfOthers(session))[0];

  session.start(SMALL);
  expect(await firstRow()).toEqual({ tile, time: '–', best: formatDuration(ms), lead: '' });
  for (const direction of earlier.path().slice(0, -1))
    session.game.move(direction, session.game.position && 1000);
  await tab.play(earlier.path().at(-1));
  expect((await readProgress(session)).tiles[0]).toMatchObject({ bestMs: ms / 10, recent: { of: 2 } });
  expect(await firstRow()).toEqual({
    tile,
    time: formatDuration(ms / 10),
    best: formatDuration(ms),
    lead: `−${formatDuration(ms - ms / 10)}`,
  });
});

test.each([
  [59_999, '−0:01'],
  [60_999, '±0:00'],
  [61_000, '+0:01'],
])('%i ms against a best of a minute is %s, as the seconds that are shown', (ms, lead) => {
  expect(compareSplit({ tile: 256, ms }, { tiles: [{ tile: 256, bestMs: 60_000 }] }).lead).toBe(lead);
});

test('a personal best beats an earlier best without help, also a deleted one, and lasts over a reload', async () => {
  const tab = await newBrowser().openTab();
  onTestFinished(new Milestones(tab.session, () => false).watch());
  const path = playCornerGame(SMALL).path();
  const verdictOn = async (moves, isAssisted) => {
    tab.session.start(SMALL);
    if (isAssisted) tab.session.markAssisted();
    await tab.play(path.slice(0, moves));
    return isPersonalBest(tab.session);
  };
  const verdicts = { first: await verdictOn(8) };
  await tab.library.delete(tab.session.game.id);
  Object.assign(verdicts, {
    equal: await verdictOn(8),
    lower: await verdictOn(4),
    assisted: await verdictOn(path.length, true),
    higher: await verdictOn(path.length),
    reloaded: isPersonalBest((await tab.reload()).session),
    'equal to a record': await verdictOn(path.length),
  });
  expect(Object.keys(verdicts).filter((name) => verdicts[name])).toEqual(['higher', 'reloaded']);
});
