import { expect, test } from 'vitest';
import { archiveOf, playCornerGame } from '../../../testbed/sample-games.ts';
import { newBrowser } from '../../../tests/device.ts';
import { Game } from '../../game/game.ts';
import { largestTile } from '../../rules/board.ts';
import { describeResult, isDailySetup, playDaily, readDailies, stateOf, today } from './daily.ts';

const DAY = '2027-01-31';
const { id, setup } = Game.daily(DAY);
const WHOLE = playCornerGame(setup);
const PATH = WHOLE.path();

const stateIn = async ({ session }) => stateOf((await readDailies(session))[0]);
const resultIn = async ({ session }) => describeResult((await readDailies(session))[0]);
const enter = ({ session }) => playDaily(session, today(session));

/** A tab on the day's game, ten minutes before the local midnight. */
async function entered() {
  const browser = newBrowser();
  const tab = await browser.openTab();
  browser.wait(Date.parse(`${DAY}T23:50`) - tab.clock());
  await enter(tab);
  return { browser, tab };
}

test('the first attempt outlasts a reload, another game and a second tab', async () => {
  const { browser, tab } = await entered();
  expect(await stateIn(tab)).toBe('new');
  await tab.play(PATH.slice(0, 5));
  const reloaded = await tab.reload();
  expect(reloaded.session.game).toMatchObject({ daily: DAY, position: 5 });
  reloaded.session.start({ rows: 4, columns: 4 });
  await browser.settle();

  const other = await browser.openTab();
  expect([await stateIn(other), await resultIn(other)]).toEqual(['playing', undefined]);
  await enter(other);
  await other.play(PATH.slice(5));
  expect((await resultIn(reloaded)).split('\n')).toEqual([
    `Tilefold daily ${DAY}`,
    `${WHOLE.score.toLocaleString('en')} points, largest tile ${largestTile(WHOLE.board)}`,
    `${PATH.length} moves in 0:00`,
    'First attempt, no help',
  ]);
});

test('once it is finished, its tiles are played as an assisted game, and the result stands', async () => {
  const { tab } = await entered();
  await tab.play(PATH);
  const result = await resultIn(tab);
  await enter(tab);
  await tab.play(PATH.slice(0, 3));
  expect(tab.session.game).toMatchObject({ assisted: true, board: playCornerGame(setup, 3).board });
  expect([await stateIn(tab), await resultIn(tab)]).toEqual(['finished', result]);
});

test('two tabs that both opened it before its first move play one attempt', async () => {
  const { browser, tab } = await entered();
  const other = await browser.openTab();
  await enter(other);
  await other.play(PATH.slice(0, 4));
  expect(tab.session.game.position).toBe(4);
  await tab.play(PATH.slice(4));
  expect(await resultIn(other)).toContain('First attempt, no help');
});

test('the result tells of help', async () => {
  const { tab } = await entered();
  await tab.play(PATH[0]);
  tab.session.undo();
  await tab.play(PATH);
  expect(await resultIn(tab)).toContain('With help');
});

test('the result tells of tiles that another game showed first', async () => {
  const { tab } = await entered();
  tab.session.start(setup);
  await tab.play(PATH.slice(0, 3));
  await enter(tab);
  await tab.play(PATH);
  expect(await resultIn(tab)).toContain('Tiles seen in another game');
});

test('deleting it gives no other first attempt', async () => {
  const { tab } = await entered();
  await tab.play(PATH.slice(0, 3));
  await tab.library.delete(id);
  expect(await stateIn(tab)).toBe('deleted');
  await enter(tab);
  expect(tab.session.game.assisted).toBe(true);
});

function attemptOf(path, clock) {
  const game = Game.daily(DAY, clock);
  for (const direction of path) game.move(direction);
  return game;
}

test('nor does importing it and deleting that', async () => {
  const { tab } = await entered();
  await tab.import(archiveOf([attemptOf(PATH, tab.clock)]));
  await tab.library.delete(id);
  await enter(tab);
  expect([await stateIn(tab), tab.session.game.assisted]).toEqual(['deleted', true]);
});

test('a hint before the first move stays with the attempt', async () => {
  const { browser, tab } = await entered();
  tab.session.markAssisted();
  tab.session.start({ rows: 4, columns: 4 });
  await browser.settle();
  const other = await browser.openTab();
  await enter(other);
  await other.play(PATH);
  expect(await resultIn(other)).toContain('With help');
});

test.each([
  ['another game with its tiles', (clock) => [new Game({ ...setup, moves: PATH }, { clock })]],
  [
    'the attempt, to go on from an export of its start,',
    (clock) => [attemptOf(PATH, clock), attemptOf(PATH[0], clock)],
  ],
])('deleting %s does not hide that the tiles were seen', async (_name, make) => {
  const { tab } = await entered();
  const [deleted, ...later] = make(tab.clock);
  await tab.import(archiveOf([deleted]));
  await tab.library.delete(deleted.id);
  await tab.import(archiveOf(later));
  await enter(tab);
  await tab.play(PATH.slice(tab.session.game.position));
  expect(await resultIn(tab)).toContain('Tiles seen in another game');
});

test('a deletion that is undone costs the attempt nothing', async () => {
  const { tab } = await entered();
  await tab.play(PATH.slice(0, 3));
  await tab.library.delete(id);
  await tab.act();
  await tab.play(PATH.slice(3));
  expect(await resultIn(tab)).toContain('First attempt, no help');
});

test("a set-up is the day's only with its seed, its size and no position", () => {
  const others = [{ seed: setup.seed + 1 }, { rows: 5 }, { start: WHOLE.board }];
  expect(isDailySetup(setup, DAY)).toBe(true);
  expect(others.filter((change) => isDailySetup({ ...setup, ...change }, DAY))).toEqual([]);
});

test('an attempt that runs past midnight keeps its day, and the next day has other tiles', async () => {
  const { browser, tab } = await entered();
  tab.session.moveClock.setInView(true);
  await tab.play(PATH.slice(0, 5));
  browser.wait(20 * 60_000);
  tab.session.move(PATH[5]);
  tab.session.moveClock.setInView(false);
  await tab.play(PATH.slice(6));
  const [next, earlier] = await readDailies(tab.session);
  expect(describeResult(earlier)).toMatch(/daily 2027-01-31\n.*\n.* in 20:00\nFirst attempt/);
  expect(stateOf(next)).toBe('new');

  await enter(tab);
  expect(tab.session.game).toMatchObject({ daily: '2027-02-01', assisted: false });
  expect(playCornerGame(tab.session.game.setup, 10).board).not.toEqual(playCornerGame(setup, 10).board);
});
