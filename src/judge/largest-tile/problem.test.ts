import { describe, expect, test } from 'vitest';
import { Random } from '../../base/random.ts';
import { largestTile } from '../../rules/board.ts';
import { applyMove } from '../../rules/move.ts';
import { parseBoard } from '../../rules/read/parse.ts';
import { solveByReference } from '../../solver/reference.ts';
import { countTiles } from '../boards.ts';
import { judge } from '../judge.ts';
import { criticalBoards } from './critical.ts';
import { MODELS, simulate } from './models.ts';
import { largestTileProblem } from './problem.ts';
import { answerOf } from './statement.ts';
import { buildQuickSuite, buildSuite } from './suite.ts';

const printing = (answer) => ({
  concurrency: 2,
  serialise: async () => {},
  run: async (input) =>
    input
      ? { ended: 'normally', stdout: `${answer(parseBoard(input))}\n` }
      : { ended: 'crashing', how: 'exit 1', stderr: 'no input' },
});

function expectWithinStatement(board) {
  expect(board.length >= 1 && board.length <= 20 && board.every((row) => row.length === board.length)).toBe(
    true,
  );
  expect(largestTile(board) >= 2 && largestTile(board) <= 1024).toBe(true);
  expect(board.flat().every((tile) => tile === 0 || (tile >= 2 && Number.isInteger(Math.log2(tile))))).toBe(
    true,
  );
}

describe.each([5, 10])('with %i moves', (moves) => {
  const problem = largestTileProblem(moves);
  const suite = problem.suite(1);

  test('the suite follows its seed, stays within the statement, and has every side', () => {
    expect(buildSuite(moves, 1)).toEqual(suite);
    suite.forEach(expectWithinStatement);
    expect(new Set(suite.map((board) => board.length)).size).toBe(20);
  });

  test('the quick suite is a part of it, and follows its seed too', () => {
    expect(suite).toEqual(expect.arrayContaining(problem.quickSuite(1)));
    expect(problem.quickSuite(2)).not.toEqual(problem.quickSuite(1));
  });

  test('only the last board of ten moves is said to defeat pruning', () => {
    const marked = suite.filter((board) => problem.illustrate(board).defeatsPruning);
    expect(marked).toEqual(moves === 10 ? [suite.at(-1)] : []);
  });

  test('a simulation with no flaw is right', () => {
    for (const board of suite.slice(0, 150)) expect(simulate(board, moves, {})).toBe(answerOf(board, moves));
  });

  test.each([1, 2, 3])('every form of every known mistake fails the quick suite of seed %i', (seed) => {
    const cases = buildQuickSuite(moves, seed).map((board) => ({ board, expected: answerOf(board, moves) }));
    const isCaught = (model) =>
      cases.some(({ board, expected }) => (model.predict(board, moves) ?? expected) !== expected);
    expect(MODELS.filter((model) => !isCaught(model))).toEqual([]);
  });

  test.each([...new Set(MODELS.map(({ mistake }) => mistake))])('%s is shrunk and named', async (mistake) => {
    const model = MODELS.find((candidate) => candidate.mistake === mistake);
    const program = printing((board) => {
      expectWithinStatement(board);
      return model.predict(board, moves) ?? answerOf(board, moves);
    });
    const { failure, diagnosis } = await judge(program, problem, problem.quickSuite(1));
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
      printing((board) => distort(board, answerOf(board, moves))),
      problem,
      suite,
    );
    expect(judgement).toMatchObject({ failure: { verdict: 'wrong-answer' }, diagnosis: undefined });
  });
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
