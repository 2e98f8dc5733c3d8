import { expect, test } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { newBrowser } from '../../../tests/device.ts';
import { UnreadableError } from '../../format/versions.ts';
import { Notices } from '../ui/notices.ts';
import { loadScreenTexts } from '../ui/texts.ts';
import { parsePracticeCode, practiceRoute } from './starts.ts';
import { nextBigTile, resultOf, shortGoal, Tries } from './tries.ts';

await loadScreenTexts();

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
])('lasting with %s on top after %i moves (over: %s) gives %s', (row, position, over, result) => {
  const goal = shortGoal(withTop('0 0 0 1024'), corner);
  expect(resultOf(goal, { board: withTop(row), position, over })).toBe(result);
});

test('a tile that is made by the last possible move counts', () => {
  const last = { board: withTop('2048 2 4 2'), position: 9, over: true };
  expect(resultOf({ kind: 'make', tile: 2048 }, last)).toBe('reached');
});

const newTabStorage = () => newBrowser().newTab().store.device.tab;
const PAIR = withTop('512 512 0 0');

test('each try has fresh tiles, and takes no move after its end', () => {
  const notices = new Notices();
  const tries = new Tries(PAIR, nextBigTile(PAIR), notices, newTabStorage());
  const endings = new Set();
  for (let count = 1; count <= 20; count++) {
    expect(tries.frame.value.board).toEqual(PAIR);
    for (const move of 'LD') tries.move(move);
    expect([tries.result.value, tries.moves.value]).toEqual(['reached', 1]);
    expect(tries.tally.value).toEqual({ reached: count, tries: count });
    endings.add(String(tries.frame.value.board));
    tries.again();
  }
  expect(endings.size).toBeGreaterThan(1);
  expect(notices.announcement.value.text).toContain('You made it!');
});

test('starting over counts as a failure, unless no move was made', () => {
  const tries = new Tries(PAIR, nextBigTile(PAIR), new Notices(), newTabStorage());
  tries.move('U');
  tries.again();
  expect(tries.tally.value).toEqual({ reached: 0, tries: 0 });
  tries.move('D');
  tries.again();
  tries.again();
  expect(tries.tally.value).toEqual({ reached: 0, tries: 1 });
});

test('a reload keeps the try, its coming tiles, its result and the tally, apart from other positions', () => {
  const tab = newTabStorage();
  const open = (board = PAIR) => new Tries(board, nextBigTile(board), new Notices(), tab);
  const stateOf = ({ frame, moves, result, tally }) => [
    frame.value.board,
    moves.value,
    result.value,
    tally.value,
  ];
  const first = open();
  for (const step of [() => first.move('D'), first.again, () => first.move('D'), () => first.move('L')]) {
    step();
    expect(stateOf(open())).toEqual(stateOf(first));
  }
  expect(open().tally.value).toEqual({ reached: 1, tries: 2 });
  first.again();
  const second = open();
  for (const tries of [first, second]) tries.move('D');
  expect(stateOf(second)).toEqual(stateOf(first));
  expect(open(withTop('256 256 0 0')).tally.value).toEqual({ reached: 0, tries: 0 });

  for (const name of tab.namesStartingWith('practice/')) tab.set(name, '1 2 damaged');
  expect(stateOf(open())).toEqual([PAIR, 0, undefined, { reached: 0, tries: 0 }]);
});

test('a link to practice carries its board, and is refused if it is damaged or the board is dead', () => {
  const codeOf = (board) => practiceRoute(board).split('/').at(-1);
  expect(parsePracticeCode(codeOf(PAIR))).toEqual(PAIR);
  for (const code of ['x', codeOf(grid('2 4/4 2'))])
    expect(() => parsePracticeCode(code)).toThrow(UnreadableError);
});
