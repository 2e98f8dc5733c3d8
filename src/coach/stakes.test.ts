import { expect, test } from 'vitest';
import { grid } from '../../tests/arbitraries.ts';
import { formatChance, needlessPulls, stakesOf } from './stakes.ts';

const values = { L: 3, R: 2, U: 1 };
const withChances = (L, R, U) => ({ best: 'L', values, estimate: true, goal: 2048, chances: { L, R, U } });

test.each([
  ['safe', withChances(1, 0.995, 0.99)],
  ['safe', withChances(0.999, 0.995, 0.985)],
  ['chances', withChances(0.995, 0.99, 0.978)],
  ['close', withChances(0.81, 0.8, 0.795)],
  ['chances', withChances(1, 0.995, 0.9)],
  ['chances', withChances(0.6, 0.59, 0.2)],
  ['points', withChances(0.01, 0.005, 0)],
  ['points', withChances(0.9, 1, 0.9)],
  ['points', { ...withChances(1, 1, 1), estimate: false }],
  ['unsure', { best: 'L', values, estimate: true }],
  ['forced', { best: 'L', values: { L: 1 }, estimate: true }],
])('the stakes are %s in %j', (kind, hint) => {
  expect(stakesOf(hint).kind).toBe(kind);
});

test('a chance is never rounded to certain or impossible', () => {
  expect([0, 0.001, 0.014, 0.5, 0.99, 0.996, 1].map(formatChance)).toEqual([
    '0%',
    '<1%',
    '1%',
    '50%',
    '99%',
    '>99%',
    '100%',
  ]);
});

test.each([
  ['1024 256 128 16/0 8 4 8/0 0 2 8/0 0 0 4', 'L', ['D']],
  ['1024 256 128 16/0 8 4 8/0 0 2 8/0 0 0 4', 'D', []],
  ['32 8 4 16/0 8 4 8/0 0 2 8/0 0 0 4', 'L', []],
  ['4 1024 128 16/0 8 4 8/0 0 2 8/0 0 0 4', 'L', []],
])('on %s, beside %s, the needless pulls are %j', (board, best, pulls) => {
  expect(needlessPulls(grid(board), { best, values: { L: 1, U: 1, D: 1 } })).toEqual(pulls);
});
