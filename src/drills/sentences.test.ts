import { describe, expect, test } from 'vitest';
import { review as english } from '../languages/en/review.ts';
import { review as korean } from '../languages/ko/review.ts';

const DIFFERENCES = [
  { kind: 'breaks-formation', tile: 512 },
  { kind: 'risks-formation', risk: 0.18, otherRisk: 0 },
  { kind: 'risks-dead-board', moves: 1, risk: 0.9, otherRisk: 0.1 },
  { kind: 'leaves-corner', tile: 1024, blocker: 0, emptyCells: 2 },
  { kind: 'misses-recovery', tile: 1024 },
  { kind: 'allows-forced-move', tile: 1024, risk: 0.18 },
  { kind: 'misses-merge-chain', tile: 128, moves: 3, chance: 0.2, otherChance: 1 },
  { kind: 'unlocks-row', edge: 'top', tile: 0 },
  { kind: 'buries-tile', tile: 2, wall: 64, emptyCells: 3 },
  { kind: 'parts-tiles', tile: 64, other: 32 },
  { kind: 'blocks-corner', tile: 1024, chance: 0, otherChance: 0.67 },
  { kind: 'crowds-board', emptyCells: 1, otherEmptyCells: 3 },
];
const best = { value: 0.8, share: 1, isMistake: false };
const assessed = (moves, changes) => ({
  unit: { kind: 'chance', goal: 256 },
  estimate: false,
  best: 'L',
  moves: { L: best, ...moves },
  ...changes,
});
const mistake = { value: 0.4, share: 0.5, isMistake: true };
const differing = (reason) =>
  assessed({ L: { ...best, merit: { over: 'R', reason } }, R: { ...mistake, reason } });
const said = (assessment, move, text = english) =>
  [text.verdict, text.why, text.cost].map((sentence) => sentence(assessment, move)).join(' ');

test('a correct move is told why it is good, and a mistake why it is bad and what it cost', () => {
  const assessment = differing(DIFFERENCES[3]);
  expect(said(assessment, 'L')).toBe('Correct. Left keeps 1024 in its corner. Best move.');
  expect(said(assessment, 'R')).toBe(
    'Mistake. Left is better. Right lifts 1024 off its corner, and a new tile lands there 1 time in 2. Chance of 256: 80.0% → 40.0%.',
  );
  expect(said(assessment, 'L', korean)).toBe(
    '정답입니다. 왼쪽으로 밀면 1024 타일이 구석을 지킵니다. 최선의 수입니다.',
  );
});

test('an estimate is never 0%, unless the move is certain to end the game', () => {
  const figureAt = (risk) =>
    english.figure(
      assessed({ R: { ...mistake, value: 0, reason: { ...DIFFERENCES[2], risk } } }, { estimate: true }),
      'R',
    );
  expect([figureAt(0.9), figureAt(1)]).toEqual(['≈1%', '0%']);
});

describe.each([
  ['English', english, /^(After )?Left/],
  ['Korean', korean, /^왼쪽으로/],
])('in %s', (_name, text, startsWithGoodMove) => {
  test.each(DIFFERENCES)('$kind is told of the good move, and of the bad one', (reason) => {
    const [merit, fault] = [...'LR'].map((move) => text.why(differing(reason), move));
    expect(merit).toMatch(startsWithGoodMove);
    expect(merit + fault).not.toMatch(/undefined|NaN/);
    expect(merit).not.toBe(fault);
  });
});

test.each([
  [{}, 'L', 'It is the only move.'],
  [{ R: best }, 'R', 'No move here is clearly worse than another.'],
  [{ R: mistake }, 'L', 'No other move does better.'],
  [{ R: mistake, U: { ...best, share: 0.99 } }, 'U', 'It does about as well as the best move.'],
  [{ L: { ...best, value: 0 }, R: { ...best, value: 0 } }, 'L', 'No move has a chance any more.'],
])('a correct move with no merit to name claims none (%#)', (moves, move, sentence) => {
  expect(english.why(assessed(moves), move)).toBe(sentence);
});

test('figures are marked as estimates, and rounding shows no false certainty and no empty drop', () => {
  const close = { L: { ...best, value: 0.99999 }, R: { ...best, value: 0.9996, share: 0.9996 } };
  expect(english.figure(assessed(close), 'L')).toBe('99.9%');
  expect(english.cost(assessed(close), 'R')).toBe('It gave up <0.1% of what the best move keeps.');
  const estimated = assessed({ R: mistake }, { estimate: true });
  expect(english.cost(estimated, 'R')).toBe('Chance of 256: ≈80% → ≈40%.');
  expect(english.heading(estimated)).toBe('Chance of 256, estimated');
});
