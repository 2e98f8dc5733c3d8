import { expect, test } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { outcomeOf, shortGoal } from './goal.ts';

const corner = { right: true, bottom: false, alongColumn: false };
const withTop = (row) => grid(`${row}/0 0 0 0/0 0 0 0/0 0 0 0`);

test('the next big tile is the goal only when it is near', () => {
  expect(shortGoal(withTop('64 128 512 1024'), corner)).toEqual({ kind: 'make', tile: 2048 });
  expect(shortGoal(withTop('32 128 512 1024'), corner)).toMatchObject({
    kind: 'last',
    tile: 1024,
    moves: 50,
  });
});

test.each([
  ['1024 2 0 0', 49, false, undefined],
  ['1024 2 0 0', 50, false, 'off-corner'],
  ['0 0 2 1024', 50, false, 'reached'],
  ['0 0 2 1024', 50, true, 'stuck'],
])('lasting with %s on top after %i moves (over: %s) gives %s', (row, position, over, outcome) => {
  const goal = shortGoal(withTop('0 0 0 1024'), corner);
  expect(outcomeOf(goal, { board: withTop(row), position, over })).toBe(outcome);
});

test('a tile that is made by the last possible move counts', () => {
  const last = { board: withTop('2048 2 4 2'), position: 9, over: true };
  expect(outcomeOf({ kind: 'make', tile: 2048 }, last)).toBe('reached');
});
