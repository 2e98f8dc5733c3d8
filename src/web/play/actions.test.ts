import { expect, test } from 'vitest';
import { playCornerGame } from '../../../testbed/sample-games.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { newBrowser } from '../../../tests/device.ts';
import { Game } from '../../game/game.ts';
import { playActions, statusOf } from './actions.ts';

const CLASSIC = { rows: 4, columns: 4, seed: 7 };
const PATH = playCornerGame(CLASSIC).path();

async function playing(game, path = '') {
  const tab = await newBrowser().openTab();
  tab.session.start(game);
  await tab.play(path);
  return { tab, actions: playActions(tab.session) };
}

test.each(['hint', 'autoplay', 'undo'])(
  'from ten moves on, %s is asked about before it is given',
  async (kind) => {
    const { tab, actions } = await playing(CLASSIC, PATH.slice(0, 10));
    actions.ask(kind);
    expect([actions.asking.value, actions.help.value]).toEqual([kind, undefined]);
    expect(tab.session.game).toMatchObject({ position: 10, assisted: false });
    actions.give(kind);
    expect([tab.session.game.position, actions.help.value]).toEqual(
      kind === 'undo' ? [9, undefined] : [10, kind],
    );
  },
);

test('a shorter game is not asked about', async () => {
  const { actions } = await playing(CLASSIC, PATH.slice(0, 9));
  actions.hint();
  expect([actions.asking.value, actions.help.value]).toEqual([undefined, 'hint']);
});

test('a game that has had help is not asked about again', async () => {
  const { tab, actions } = await playing(CLASSIC, PATH.slice(0, 12));
  actions.give('undo');
  actions.undo();
  expect([actions.asking.value, tab.session.game.position]).toEqual([undefined, 10]);
});

test('the daily game is asked about from its start, where there is nothing to undo', async () => {
  const { actions } = await playing(Game.daily('2027-01-31'));
  actions.undo();
  expect(actions.asking.value).toBeUndefined();
  actions.hint();
  expect(actions.asking.value).toBe('hint');
});

test('a finished game gets no hint and no autoplay', async () => {
  const { actions } = await playing(CLASSIC, PATH);
  actions.hint();
  actions.ask('autoplay');
  expect([actions.asking.value, actions.help.value]).toEqual([undefined, undefined]);
});

test('a win is still told after a reload, until the next move', async () => {
  const { tab } = await playing({ rows: 2, columns: 3, seed: 7, start: grid('1024 1024 0/0 0 0') }, 'L');
  const reloaded = await tab.reload();
  expect(statusOf(reloaded.session.game)).toBe('You win! Keep going for 4096.');
  await reloaded.play('D');
  expect(statusOf((await reloaded.reload()).session.game)).toBe('2 moves');
});

test.each([
  ['a game of nine moves', PATH.slice(0, 9), undefined],
  ['a game of ten moves', PATH.slice(0, 10), 'restart'],
  ['a finished game', PATH, undefined],
])('the key for a new game asks only about one that is under way: %s', async (_name, path, question) => {
  const { tab, actions } = await playing(CLASSIC, path);
  actions.restart();
  expect([actions.asking.value, tab.session.game.length]).toEqual([question, question ? path.length : 0]);
  expect((await tab.exported()).games).toHaveLength(1);
});
