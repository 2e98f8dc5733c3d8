import { expect, test } from 'vitest';
import { statedMoves, statedTarget } from './stated.ts';

test.each([
  ['moves = 7\n2 2\n4 4', 7],
  ['2 2\n4 4\nMoves: 7', 7],
  ["{'board': [[2, 2]], 'moves': 7}", 7],
  ['{"board": [[2, 2]], "score": 4, "moves": "unlimited"}', 'unlimited'],
  ['max_moves=10\n2 2', 10],
  ['Make 4 in 7 moves\n2 2', 7],
  ['이동 횟수: 10\n2 2', 10],
  ['{"board": [[2, 2]], "moves": null}', undefined],
  ['{"board": [[2, 2]], "moves": 2.5}', 2.5],
  ['{"board": [[2, 2]], "note": "4 in 7 moves"}', undefined],
  ['```json\n{"board": [[2, 2]], "moves": 6,}\n```', 6],
  ['# moves = 7\n2 2', undefined],
  ['2 2\n4 4', undefined],
])('%j states the move limit %j', (text, moves) => {
  expect(statedMoves(text)).toBe(moves);
});

test.each([
  ['Score: 320  Moves: 58\n2 2\n4 4', /moves played or the moves allowed/],
  ['moves = 7\n2 2\nmoves = 8', /more than one value/],
])('%j is refused', (text, message) => {
  expect(() => statedMoves(text)).toThrow(message);
});

test('a target is stated in the same ways', () => {
  const texts = ['{"board":"2 2/4 4","target":16}', 'target = 16\n2 2\n4 4', 'Make 16 in 2 moves\n2 2\n4 4'];
  expect(texts.map(statedTarget)).toEqual([16, 16, 16]);
});
