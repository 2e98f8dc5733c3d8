import { expect, test } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { loadScreenTexts } from '../ui/texts.ts';
import { readChoice } from './NewGameDialog.tsx';

await loadScreenTexts();

const SIZE = { rows: 2, columns: 8 };

test.each([
  ['nothing, the chosen size starts', ' \n', SIZE],
  ['a position, it starts', '[[2,0,0],[0,8,8]]', { rows: 2, columns: 3, start: grid('2 0 0/0 8 8') }],
  ['an empty board, its size starts', '0 0/0 0', { rows: 2, columns: 2 }],
])('with %s', (_name, pasted, choice) => {
  expect(readChoice(pasted, SIZE)).toEqual(choice);
});

test('a mistake is named with its place', () => {
  expect(readChoice('2 2\n<b>7<b> 4', SIZE)).toMatchObject({
    problem: expect.stringContaining('"<b>7<b>" at row 2, column 1'),
    error: { place: { start: 4, end: 11 } },
  });
});

test('a single row is no size for a game', () => {
  expect(readChoice('2 2 2', SIZE).problem).toContain('This board is 1×3');
});
