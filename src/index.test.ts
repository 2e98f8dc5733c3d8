import { expect, test } from 'vitest';
import { playCornerGame } from '../testbed/sample-games.ts';
import { Replay } from './game/replay.ts';
import { writeReplay } from './game/verse.ts';
import {
  autoplay,
  formatBoard,
  hint,
  InputError,
  move,
  parseBoard,
  ReplayError,
  review,
  solve,
  solveAsync,
} from './node/index.ts';

const board = [[2, 2]];

test.each([
  ['a number for the options of solve', () => solve(board, 10), /such as { moves: 10 }/],
  ['null for the options of solveAsync', () => solveAsync(board, null), /must be an object/],
  ['a number for the options of hint', () => hint(board, 50), /such as { ms: 50 }/],
  ['a target without exact', () => hint(board, { target: 8 }), /target needs exact/],
  ['a word for exact', () => hint(board, { exact: 'yes' }), /true or false/],
  ['a target that is no tile', () => hint(board, { exact: true, target: 12 }), /power of two from 8/],
  ['a number for the options of autoplay', () => autoplay(3), /such as { games: 3 }/],
  ['an object that is no record', () => review({ a: 1 }), /^game must be a record/],
  ['a function for the options of review', () => review({}, () => {}), /must be an object/],
  ['a controller for its signal', () => solveAsync(board, { signal: new AbortController() }), /AbortSignal/],
  ['an onProgress that is no function', () => solveAsync(board, { onProgress: true }), /onProgress/],
  ['null to parse', () => parseBoard(null), /text or bytes/],
  ['rows to parse', () => parseBoard(board), /text or bytes/],
  ['null to format', () => formatBoard(null), /array of rows/],
])('%s is an InputError', async (_name, call, message) => {
  const result = (async () => call())();
  await expect(result).rejects.toThrow(InputError);
  await expect(result).rejects.toThrow(message);
});

test('a result past 2^30 survives being written and read', () => {
  const result = move([[2 ** 30, 2 ** 30]], 'L').board;
  expect(parseBoard(formatBoard(result))).toEqual([[2 ** 31, 0]]);
});

test('review takes a replay as text or bytes, and a cut one only if it is told to', async () => {
  const game = playCornerGame({ rows: 4, columns: 4, seed: 1 }, 12);
  const text = writeReplay(game.history);
  for (const replay of [text, Buffer.from(text, 'latin1')])
    expect((await review(replay)).score).toBe(game.score);
  await expect(review(text.slice(0, -1))).rejects.toThrow(new ReplayError('cut', 12).message);
  expect((await review(text.slice(0, -1), { partial: true })).score).toBe(
    new Replay(game.history).seek(11).score,
  );
});

test('an exact hint gives chances, and heeds its signal', async () => {
  const options = { exact: true, target: 8 };
  // Either move leaves a 4 and an empty cell, and only a new 4 can join it.
  const values = { L: expect.closeTo(0.1, 6), R: expect.closeTo(0.1, 6) };
  expect(await hint(board, options)).toEqual({ best: 'L', values, estimate: false, target: 8 });
  await expect(hint(board, { ...options, signal: AbortSignal.abort('enough') })).rejects.toBe('enough');
});
