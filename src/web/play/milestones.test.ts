import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { archiveOf, playCornerGame, timedGame } from '../../../testbed/sample-games.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { newBrowser } from '../../../tests/device.ts';
import { formatDuration } from '../../base/duration.ts';
import { Milestones } from './milestones.ts';

const CLASSIC = { rows: 4, columns: 4, seed: 7 };
const SMALL = { rows: 2, columns: 3, seed: 2 };

const position = (text) => ({ ...CLASSIC, start: grid(`${text}/0 0 0 0/0 0 0 0/0 0 0 0`) });

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

async function watching({ isTimed = false } = {}) {
  const tab = await newBrowser().openTab();
  const milestones = new Milestones(tab.session, () => isTimed);
  const stop = milestones.watch();
  const nextBanner = () =>
    new Promise((resolve) => {
      const stale = milestones.banner.peek();
      milestones.banner.subscribe((words) => words && words !== stale && resolve(words));
    });
  return { tab, session: tab.session, milestones, stop, nextBanner };
}

/** The shortest start of a game's path after which it meets a condition. */
function pathUntil(setup, isMet) {
  let moves = 1;
  while (!isMet(playCornerGame(setup, moves))) moves++;
  return playCornerGame(setup, moves).path();
}

const TO_FIRST_BIG_TILE = pathUntil(SMALL, ({ splits }) => splits.length > 0);

test('a new largest tile has a ring until the next move, and a banner that goes by itself', async () => {
  const { session, milestones, nextBanner } = await watching();
  session.start(position('2048 2048 4096 4096'));
  session.move('L');
  expect(await nextBanner()).toBe('8192!');
  expect(milestones.ring.value).toEqual({ row: 0, column: 1 });
  session.move('R');
  expect([milestones.ring.value, milestones.banner.value]).toEqual([undefined, '8192!']);
  vi.runOnlyPendingTimers();
  expect(milestones.banner.value).toBeUndefined();
});

test('2048 is a win, and an undo takes its banner away', async () => {
  const { session, milestones, nextBanner } = await watching();
  session.start(position('1024 1024 0 0'));
  session.move('L');
  expect(await nextBanner()).toBe('You win! 2048!');
  session.undo();
  expect(milestones.banner.value).toBeUndefined();
});

test('a move is not marked again on return from another screen', async () => {
  const { session, stop } = await watching();
  session.start(position('1024 1024 0 0'));
  session.move('L');
  stop();
  const again = new Milestones(session, () => false);
  again.watch();
  expect(again.ring.value).toBeUndefined();
});

test('a tile is a first only once', async () => {
  const { tab, session, nextBanner } = await watching();
  for (const words of ['Your first 16!', '16!']) {
    session.start(SMALL);
    const [banner] = await Promise.all([nextBanner(), tab.play(TO_FIRST_BIG_TILE)]);
    expect(banner).toBe(words);
  }
});

test('the move that passes the best score is marked, and no other', async () => {
  const { tab, session, milestones } = await watching();
  const earlier = playCornerGame(CLASSIC, 12);
  session.start(CLASSIC);
  await tab.play(earlier.path());
  session.start(CLASSIC);
  const marked = [];
  for (const direction of playCornerGame(CLASSIC, 30).path()) {
    await tab.play(direction);
    if (milestones.banner.value) marked.push([session.game.position, milestones.banner.value]);
    vi.runOnlyPendingTimers();
  }
  expect(marked).toEqual([
    [pathUntil(CLASSIC, ({ score }) => score > earlier.score).length, 'New best score!'],
  ]);
});

test('with the timer on, the banner gives the split against the best', async () => {
  const { tab, session, nextBanner } = await watching({ isTimed: true });
  const earlier = timedGame(playCornerGame(SMALL), 10_000);
  await tab.import(archiveOf([earlier]));
  session.start(SMALL);
  const [banner] = await Promise.all([nextBanner(), tab.play(TO_FIRST_BIG_TILE)]);
  expect(banner).toBe(`16! 0:00 (−${formatDuration(earlier.splits[0].ms)})`);
});
