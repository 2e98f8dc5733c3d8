import { describe, expect, test } from 'vitest';
import { printing } from '../../../testbed/student.ts';
import { Random } from '../../base/random.ts';
import { largestTile, sameBoard } from '../../rules/board.ts';
import { applyMove } from '../../rules/move.ts';
import { parseBoard } from '../../rules/read/parse.ts';
import { solveByReference } from '../../solver/reference.ts';
import { countTiles } from '../boards.ts';
import { judge } from '../judge.ts';
import { COVER_12094 } from './cover-12094.ts';
import { COVER_12100 } from './cover-12100.ts';
import { criticalBoards } from './critical.ts';
import { MODELS, simulate } from './models.ts';
import { largestTileProblem } from './problem.ts';
import { answerOf } from './statement.ts';
import { buildSuite, coveringBoards, packBoard } from './suite.ts';

/** A program that answers each board so, and keeps the boards. */
function answering(answer, boards = []) {
  return printing((input) => {
    boards.push(parseBoard(input));
    return `${answer(boards.at(-1))}\n`;
  }, 2);
}

const TILES = [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];

const breaksStatement = (board) =>
  board.length > 20 ||
  !board.some((row) => row.some(Boolean)) ||
  !board.every((row) => row.length === board.length && row.every((tile) => TILES.includes(tile)));

const SUITES = { 5: buildSuite(5, 1), 10: buildSuite(10, 1) };

describe.each([5, 10])('with %i moves', (moves) => {
  const problem = largestTileProblem(moves);
  const suite = SUITES[moves];
  const quickSuites = [1, 2, 3].map((seed) => problem.quickSuite(seed));

  test('the suite stays within the statement, and has every side', () => {
    expect(suite.filter(breaksStatement)).toEqual([]);
    expect(new Set(suite.map((board) => board.length)).size).toBe(20);
  });

  test('the quick suite is a part of it, and another seed gives another', () => {
    const all = new Set(suite.map(problem.writeInput));
    expect(quickSuites[0].filter((board) => !all.has(problem.writeInput(board)))).toEqual([]);
    expect(quickSuites[1]).not.toEqual(quickSuites[0]);
  });

  test('every seed has the whole covering set, as it was written', () => {
    const cover = coveringBoards(moves).map(packBoard);
    expect(cover).toEqual(moves === 5 ? COVER_12100 : COVER_12094);
    for (const boards of quickSuites) expect(boards.map(packBoard)).toEqual(expect.arrayContaining(cover));
  });

  test('only the last board of ten moves is said to defeat pruning', () => {
    const marked = suite.filter((board) => problem.illustrate(board).defeatsPruning);
    expect(marked).toEqual(moves === 10 ? [suite.at(-1)] : []);
    for (const board of marked)
      expect([board.length, board.flat().filter((tile) => tile > 8)]).toEqual([20, [1024]]);
  });

  test('a simulation with no flaw is right', () => {
    for (const board of suite.slice(0, 150)) expect(simulate(board, moves, {})).toBe(answerOf(board, moves));
  });

  test('every form of every known mistake fails on the boards that the quick suites of all seeds share', () => {
    const cases = quickSuites[0]
      .filter((board) => quickSuites.every((others) => others.some((other) => sameBoard(board, other))))
      .map((board) => ({ board, expected: answerOf(board, moves) }));
    const isCaught = (model) =>
      cases.some(({ board, expected }) => (model.predict(board, moves) ?? expected) !== expected);
    expect(MODELS.filter((model) => !isCaught(model))).toEqual([]);
  });

  test.each([...new Set(MODELS.map(({ mistake }) => mistake))])('%s is shrunk and named', async (mistake) => {
    const model = MODELS.find((candidate) => candidate.mistake === mistake);
    const boards = [];
    const program = answering((board) => model.predict(board, moves) ?? answerOf(board, moves), boards);
    const { failure, diagnosis } = await judge(program, problem, quickSuites[0]);
    expect(boards.filter(breaksStatement)).toEqual([]);
    expect(failure.expected).toBe(solveByReference(failure.testCase, moves).maxTile);
    expect(countTiles(failure.testCase)).toBeLessThanOrEqual(moves === 5 ? 8 : 9);
    expect(diagnosis?.mistake).toBe(mistake);
  });

  test.each([
    ['a wrong answer where a corner is 8', (board, answer) => (board[0][0] === 8 ? answer / 2 : answer)],
    [
      'two mistakes at once',
      (board) => (board.length === 3 ? answerOf(board, moves - 1) : answerOf(board, moves + 1)),
    ],
    ['a constant', () => 2],
  ])('%s is refuted, and no cause is claimed', async (_name, distort) => {
    const judgement = await judge(
      answering((board) => distort(board, answerOf(board, moves))),
      problem,
      suite,
    );
    expect(judgement).toMatchObject({ failure: { verdict: 'wrong-answer' }, diagnosis: undefined });
  });
});

/** Closes the gaps by passes from the near end, so many before merging and so many after. */
function byPasses(before, after) {
  const close = (line, passes) => {
    for (let pass = 0; pass < passes; pass++)
      for (let at = 1; at < line.length; at++) if (!line[at - 1]) line.splice(at - 1, 2, line[at], 0);
  };
  return (line) => {
    close(line, before);
    for (let at = 1; at < line.length; at++)
      if (line[at - 1] === line[at]) line.splice(at - 1, 2, 2 * line[at], 0);
    close(line, after);
    return line;
  };
}

test.each([
  [5, 19, 1, 'LRUD'],
  [5, 2, 2, 'R'],
  [5, 5, 5, 'D'],
  [10, 19, 1, 'L'],
])(
  'with %i moves, %i passes and then %i in the directions %s are named',
  async (moves, before, after, letters) => {
    const problem = largestTileProblem(moves);
    const slide = { rule: byPasses(before, after), directions: [...letters] };
    const program = answering((board) => simulate(board, moves, { slide, isBounded: true }));
    const { diagnosis } = await judge(program, problem, problem.quickSuite(1));
    expect(diagnosis).toEqual({
      mistake: 'too-few-passes',
      ...(letters.length === 1 && { directions: [letters] }),
    });
  },
);

test('the same seed gives the same suite', () => {
  expect(buildSuite(5, 1)).toEqual(SUITES[5]);
});

test('a critical board has one winning path, but for the side of its last move', () => {
  const countWins = (board, target, moves) => {
    if (moves === 0) return Number(largestTile(board) >= target);
    return [...'LRUD'].reduce(
      (sum, letter) => sum + countWins(applyMove(board, letter).board, target, moves - 1),
      0,
    );
  };
  const boards = criticalBoards(new Random(1), 5, 1000, 6);
  expect(boards).toHaveLength(48);
  for (const board of boards) expect(countWins(board, solveByReference(board, 5).maxTile, 5)).toBe(2);
});
