import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playCornerGame } from '../../../testbed/sample-games.ts';
import { grid } from '../../../tests/arbitraries.ts';
import { seal } from '../../format/link.ts';
import { UnreadableError } from '../../format/versions.ts';
import { Game } from '../../game/game.ts';
import { cellsOf, emptyCells } from '../../rules/board.ts';
import { applyMove, legalMoves } from '../../rules/move.ts';
import { loadScreenTexts } from '../ui/texts.ts';
import { Analysis } from './analysis.ts';
import { readPlaceInGame, readPosition, UNTOUCHED, writePlace } from './link.ts';
import { plotOf } from './plot.ts';

await loadScreenTexts();

const SETUP = { rows: 4, columns: 4, seed: 7 };
const GAME = playCornerGame(SETUP, 60);
const BOARD = grid('0 2 2/0 0 8');

const boardAt = (moves) => playCornerGame(SETUP, moves).board;
const onGame = (address, game = GAME) => new Analysis(game, readPlaceInGame(address.split('/')), () => 0);
const onPosition = (changes) => new Analysis(BOARD, { ...UNTOUCHED, position: 0, ...changes }, () => 0);
const otherMove = ({ board, played }) => legalMoves(board).find((move) => move !== played);
const tileCount = (board) => cellsOf(board).filter(Boolean).length;

function reloaded({ game, place }) {
  const address = writePlace(place);
  if (game) return onGame(address, game);
  const read = readPosition(address);
  return new Analysis(read.start, read, () => 0);
}

describe('a game', () => {
  test('opens at its start, at a move or on its summary, and a move past its end is its end', () => {
    const shown = ['', '31', 'review', '999'].map((address) => onGame(address));
    expect(shown.map(({ board }) => board)).toEqual([0, 30, 60, 60].map(boardAt));
    expect(shown.map(({ place }) => writePlace(place))).toEqual(['1', '31', 'review', '61']);
    expect(onGame('review', playCornerGame({ ...SETUP, rows: 5 }, 9)).place.position).toBe(0);
  });

  test('goes on with its own move, and is left by another, which one undo takes back', () => {
    const analysis = onGame('31');
    analysis.move(GAME.path()[30]);
    expect(analysis).toMatchObject({ board: boardAt(31), isTrying: false });

    const move = otherMove(analysis);
    const { board, score } = applyMove(analysis.board, move);
    analysis.move(move);
    const tried = analysis.board;
    expect(analysis).toMatchObject({ isTrying: true, score: playCornerGame(SETUP, 31).score + score });
    expect(tileCount(tried)).toBe(tileCount(board) + 1);
    analysis.undo();
    expect(analysis).toMatchObject({ board: boardAt(31), isTrying: false });
    analysis.redo();
    expect(analysis.board).toEqual(tried);
  });

  test('is returned to where it was left, and keeps the line until another is tried', () => {
    const analysis = onGame('31');
    for (let count = 0; count < 3; count++) analysis.move(otherMove(analysis));
    const tried = analysis.board;
    analysis.backToGame();
    expect(analysis.board).toEqual(boardAt(30));
    analysis.goTo(50);
    const again = reloaded(analysis);
    expect(again).toMatchObject({ board: boardAt(50), hasIdleLine: true });
    again.backToLine();
    expect(again).toMatchObject({ board: tried, position: 30, triedMoves: 3 });
    again.goTo(40);
    again.move(otherMove(again));
    expect(again.place).toMatchObject({ fork: 40, turns: [expect.anything()] });
  });

  test('drops a line that no longer fits it', () => {
    const analysis = onGame('51');
    analysis.move(otherMove(analysis));
    const shortened = onGame(writePlace(analysis.place), playCornerGame(SETUP, 20));
    expect(shortened).toMatchObject({ board: boardAt(20), isTrying: false, hasIdleLine: false });
  });

  test('that still goes on without help gets no advice at its last position, or in a line from there', () => {
    const analysis = onGame('review');
    analysis.move(otherMove(analysis));
    const others = [onGame('60'), onGame('review', Game.imported(GAME.history))];
    expect([analysis, ...others].map(({ isLive }) => isLive)).toEqual([true, false, false]);
  });
});

test('a review goes from its summary through its stops in the order of play, and back', () => {
  const analysis = onGame('review');
  analysis.findings.value = { turningPoints: [{ number: 40 }, { number: 12 }], ending: { number: 55 } };
  const after = (step) => {
    step();
    return analysis.atSummary.value ? 'summary' : [analysis.position, analysis.stop.turningPoint?.number];
  };
  const { toNextStop: next, toPreviousStop: previous } = analysis;
  expect([next, next, next, next, previous, previous, previous].map(after)).toEqual([
    [11, 12],
    [39, 40],
    [54, undefined],
    [54, undefined],
    [39, 40],
    [11, 12],
    'summary',
  ]);
  analysis.findings.value = { turningPoints: [{ number: 55 }], ending: { number: 55 } };
  expect(analysis.stops.value).toHaveLength(1);
});

describe('a position', () => {
  test('waits for a tile that is placed by hand, and takes it back together with its move', () => {
    const analysis = onPosition({ placesTiles: true });
    analysis.move('L');
    analysis.move('R');
    analysis.pick({ row: 0, column: 0 });
    expect(reloaded(analysis)).toMatchObject({ board: grid('4 0 0/8 0 0'), isTileDue: true });
    expect(analysis.frame.value.marks.open).toEqual(emptyCells(analysis.board));

    const tileAfter = (act) => {
      act();
      return analysis.board[0][2];
    };
    const pick = () => analysis.pick({ row: 0, column: 2 });
    expect([pick, pick, pick, () => analysis.press('4')].map(tileAfter)).toEqual([2, 4, 2, 4]);
    const again = reloaded(analysis);
    again.undo();
    expect(again).toMatchObject({ board: BOARD, isTileDue: false, played: 'L' });
  });

  test('deals a tile that is due, and takes back one that was dealt, when the way is changed', () => {
    const analysis = onPosition();
    analysis.move('L');
    const countAfter = (placesTiles) => {
      analysis.setPlacesTiles(placesTiles);
      return tileCount(analysis.board);
    };
    expect([false, true, true, false, false].map(countAfter)).toEqual([3, 2, 2, 3, 3]);
  });

  test('takes a typed tile as one edit, and moves on from it', () => {
    const analysis = onPosition({ placesTiles: true });
    analysis.pick({ row: 1, column: 0 });
    for (const key of '1024') analysis.press(key);
    expect([analysis.board, analysis.press('x')]).toEqual([grid('0 2 2/1024 0 8'), undefined]);
    analysis.move('L');
    expect([analysis.board, analysis.chosen.value]).toEqual([grid('4 0 0/1024 8 0'), undefined]);
    const again = reloaded(analysis);
    again.undo();
    expect(again.board).toEqual(grid('0 2 2/1024 0 8'));
    again.undo();
    expect(again.board).toEqual(BOARD);
  });

  test.each([
    ['a move that changes nothing', { direction: 'R' }, grid('0 2/0 4')],
    ['a new tile on a full cell', { direction: 'L', tile: { at: { row: 0, column: 0 }, tile: 2 } }, BOARD],
    ['an edit off the board', { tile: { at: { row: 5, column: 0 }, tile: 2 } }, BOARD],
    ['a tile due on a full board', {}, grid('2 2/4 8')],
  ])('leaves out %s that a link asks for', (_name, turn, board) => {
    const analysis = new Analysis(board, { ...UNTOUCHED, position: 0, turns: [turn], made: 1 }, () => 0);
    expect(analysis).toMatchObject({ board, isTileDue: false, place: { turns: [] } });
  });
});

describe('an address', () => {
  const { position, game } = JSON.parse(readFileSync('tests/fixtures/analysis-v1/links.json'));

  test('of version 1 opens', () => {
    const place = readPosition(position.address);
    expect([place, readPlaceInGame(game.address.split('/'))]).toEqual([position.place, game.place]);
    expect(new Analysis(place.start, place, () => 0).board).toEqual(grid('0 0 1024/0 0 4'));
  });

  test.each([
    ['is cut short', () => readPosition(position.address.slice(0, -2))],
    ['is newer', () => readPosition(seal(2, []))],
    ['holds no position', () => readPosition(game.address.split('/')[1])],
    ['names no move', () => readPlaceInGame(['0'])],
    [
      'promises more turns than it has',
      () => readPlaceInGame(['1', seal(1, [0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0])]),
    ],
  ])('that %s is refused', (_name, read) => {
    expect(read).toThrow(UnreadableError);
  });
});

test('a plot has a stretch for each goal, or one for points under a round top', () => {
  const chances = [
    { position: 0, value: 1, goal: 256 },
    { position: 9, value: 0.5, goal: 512 },
    { position: 20, value: 0, goal: 512 },
  ];
  expect(plotOf(chances, 20).stretches).toMatchObject([
    { goal: 256, from: 0, to: 9 },
    { goal: 512, from: 9, to: 20, line: 'M9 0.500L20 1.000' },
  ]);
  expect(plotOf([{ position: 0, value: 2641.9 }], 5)).toMatchObject({ top: 2700 });
});
