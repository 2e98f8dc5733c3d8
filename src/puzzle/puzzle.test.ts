import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { grid } from '../../tests/arbitraries.ts';
import { readJson } from '../format/json.ts';
import { largestTile } from '../rules/board.ts';
import { traceWinner } from '../rules/explain.ts';
import { applyMove } from '../rules/move.ts';
import { applyPath } from '../rules/path.ts';
import { symmetriesOf } from '../rules/symmetry.ts';
import { parseSolverCode } from '../solver/link.ts';
import { solveByReference } from '../solver/reference.ts';
import { ATTEMPT, mergeAttempts, newAttempt, streakOf } from './attempt.ts';
import { LESSONS } from './course.ts';
import { dailyPuzzle, generatePuzzles } from './generate.ts';
import { LEVEL_RULES, LEVELS } from './levels.ts';
import { parsePuzzleCode, shapeOf } from './puzzle.ts';

function take(level, seed, count) {
  const puzzles = generatePuzzles(level, seed);
  return Array.from({ length: count }, () => puzzles.next().value);
}

function expectProvedPar({ board, target, moves }) {
  const { maxTile, path } = solveByReference(board, moves);
  expect([maxTile, path.length]).toEqual([target, moves]);
}

/** Counts the winning paths by brute force, taking only the moves that `allowed` leaves. */
function countWins(board, target, moves, allowed = (results) => results) {
  if (moves === 0) return Number(largestTile(board) >= target);
  const results = [...'LRUD'].map((letter) => applyMove(board, letter)).filter(({ moved }) => moved);
  return allowed(results).reduce((sum, next) => sum + countWins(next.board, target, moves - 1, allowed), 0);
}

const highestScoring = (results) =>
  results.filter(({ score }) => results.every((other) => other.score <= score));

describe.each(LEVELS)('%s puzzles', (level) => {
  const rules = LEVEL_RULES[level];
  const puzzles = take(level, 1, 25);

  test('have the par that the reference solver finds, and the stated number of solutions', () => {
    for (const puzzle of puzzles) {
      expectProvedPar(puzzle);
      const solutions = countWins(puzzle.board, puzzle.target, puzzle.moves) / 2;
      expect(puzzle.moves >= rules.par[0] && puzzle.moves <= rules.par[1]).toBe(true);
      expect(solutions >= rules.solutions[0] && solutions <= rules.solutions[1]).toBe(true);
    }
  });

  test('use every tile but their blockers', () => {
    for (const { board, moves } of puzzles) {
      const [builders] = traceWinner(board, applyPath(board, solveByReference(board, moves).path));
      expect(board.flat().filter(Boolean).length - builders.length).toBeLessThanOrEqual(rules.blockers[1]);
    }
  });

  test('follow from their seed, and never repeat a shape', () => {
    expect(take(level, 1, 3)).toEqual(puzzles.slice(0, 3));
    expect(take(level, 2, 3)).not.toEqual(puzzles.slice(0, 3));
    const count = level === 'easy' ? 1000 : 100;
    expect(new Set(take(level, 3, count).map(({ board }) => shapeOf(board))).size).toBe(count);
  });
});

test('from hard up, greedy play fails however it breaks ties', () => {
  for (const { board, target, moves } of [
    ...take('hard', 4, 40),
    ...take('expert', 4, 20),
    LESSONS.patience,
  ]) {
    expect(countWins(board, target, moves, highestScoring)).toBe(0);
  }
});

test('a shape is the same in every symmetry or doubled, and not otherwise', () => {
  const symmetries = symmetriesOf(grid('2 4 0/0 8 2'));
  expect(new Set(symmetries.map((board) => board.join('/'))).size).toBe(8);
  expect(new Set([...symmetries, grid('4 8 0/0 16 4')].map(shapeOf)).size).toBe(1);
  expect(shapeOf(grid('2 4 0/8 0 2'))).not.toBe(shapeOf(symmetries[0]));
});

test.each(Object.entries(LESSONS))('the lesson %s has a proved par', (_name, lesson) => {
  expectProvedPar(lesson);
});

test('a streak counts days in a row, across months, and waits for today', () => {
  const solvedOn =
    (...days) =>
    (day) =>
      days.includes(day);
  expect(streakOf(solvedOn('2028-02-28', '2028-02-29', '2028-03-01'), '2028-03-01')).toBe(3);
  expect(streakOf(solvedOn('2028-02-28', '2028-02-29'), '2028-03-01')).toBe(2);
  expect(streakOf(solvedOn('2028-02-28'), '2028-03-01')).toBe(0);
});

test('merging attempts never takes a solve or a hint away', () => {
  const fresh = newAttempt('lesson/slide', LESSONS.slide, 9);
  const solved = { ...fresh, path: 'L', solved: true, hints: 2, updatedAt: 5 };
  expect([mergeAttempts(solved, fresh), mergeAttempts(fresh, solved)]).toEqual([solved, solved]);
  expect(mergeAttempts({ ...fresh, hints: 1 }, fresh).hints).toBe(1);
});

test('version 1 links and attempts stay readable, and a day keeps its puzzle', () => {
  const frozen = JSON.parse(readFileSync('tests/fixtures/v1/puzzles.json'));
  expect(parsePuzzleCode(frozen.attempt.code)).toEqual(frozen.puzzle);
  expect(readJson(ATTEMPT, frozen.attempt)).toEqual(frozen.attempt);
  const { step, ...question } = frozen.analysis;
  expect(parseSolverCode(frozen.analysisCode)).toEqual({ ...question, position: step });
  expect(dailyPuzzle('2026-12-25')).toEqual(frozen.puzzle);
});
