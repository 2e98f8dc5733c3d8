import { describe, expect, test } from 'vitest';
import { printing } from '../../../testbed/student.ts';
import { respond } from '../../../tests/cli/one-move-contestant.mjs';
import { judge } from '../judge.ts';
import { assess } from '../trial.ts';
import { oneMoveProblem } from './problem.ts';

const TILES = [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];
const isClassic = (name) => name === 'kattis' || name === 'codetree';
const countTiles = (queries) => queries.flatMap(({ board }) => board.flat()).filter(Boolean).length;

function isWithinStatement(name, queries) {
  const tiles = name === 'codetree' ? [...TILES, 2048] : TILES;
  const isSquare = (board) =>
    board.length >= 1 && board.length <= 20 && board.every((row) => row.length === board.length);
  if (!queries.every(({ board }) => isSquare(board) && board.flat().every((tile) => tiles.includes(tile))))
    return false;
  if (!isClassic(name)) return queries.length >= 1 && queries.length <= 100;
  return queries.length === 1 && queries[0].board.length === 4 && countTiles(queries) >= 2;
}

/** Each with the most tiles that its counterexample may have, and the mistake that must be named, if any. */
const MISTAKES = [
  ['twice', 3, 'merges-twice'],
  ['wrong-end', 3, 'pairs-from-wrong-end'],
  ['gaps', 2, 'no-merge-across-gaps'],
  ['hole', 3, 'gaps-left-after-merge'],
  ['idle', 2, 'direction-never-tried'],
  ['swapped', 2, 'directions-confused'],
  ['twice-backward', 3],
  ['one-step', 2],
  ['boxed', 2],
  ['capped', 2],
  ['one-merge', 4],
  ['last-pair', 4],
  ['flag-per-board', 4],
  ['over-a-tile', 3],
  ['squared', 2],
  ['first-line', 2],
];
const MISTAKES_ON_ANY_SIDE = [
  ['last-line', 2],
  ['three-passes', 1],
  ['flags-kept', 4, 'earlier-case-leaks'],
];

describe.each(['super2048', 'swea6109', 'kattis', 'codetree'])('%s', (name) => {
  const problem = oneMoveProblem(name);
  const suites = [1, 2, 3, 4, 5].map((seed) => problem.suite(seed));
  const [suite] = suites;

  test('the suite follows its seed, and stays within the statement and what is read of an output', () => {
    expect(problem.suite(1)).toEqual(suite);
    expect(suites[1]).not.toEqual(suite);
    expect(suites.flat().filter((queries) => !isWithinStatement(name, queries))).toEqual([]);
    expect(new Set(suite.flat().map(({ board }) => board.length)).size).toBe(isClassic(name) ? 1 : 20);
    for (const queries of suite)
      expect(problem.writeOutput(problem.answer(queries)).length).toBeLessThan(32_000);
  });

  test('the right output is that of a solution written apart', () => {
    for (const queries of suite) {
      const output = respond(problem.writeInput(queries), name).replaceAll(' \n', '\n');
      expect(problem.writeOutput(problem.answer(queries))).toBe(output);
    }
  });

  test('a right program is accepted', async () => {
    const program = printing((input) => respond(input, name));
    expect(await judge(program, problem, suite)).toEqual({ cases: suite.length });
  });

  test('a mistake in one direction is put down to that direction', async () => {
    const program = printing((input) => respond(input, name, 'wrong-end', 'down'));
    const { diagnosis } = await judge(program, problem, suite);
    expect(diagnosis).toEqual({ mistake: 'pairs-from-wrong-end', directions: ['D'] });
  });
});

test('swea6109 has the suite of super2048, and so catches the same mistakes', () => {
  expect(oneMoveProblem('swea6109').suite(1)).toEqual(oneMoveProblem('super2048').suite(1));
});

describe.each([
  ['super2048', [...MISTAKES, ...MISTAKES_ON_ANY_SIDE]],
  ['kattis', MISTAKES],
  ['codetree', [['table-to-1024', 2]]],
])('mistakes on %s', (name, mistakes) => {
  const problem = oneMoveProblem(name);
  const suites = [1, 2, 3, 4, 5].map((seed) => problem.suite(seed));
  const [suite] = suites;

  test.each(mistakes)('every suite catches "%s" in any one direction', (mistake) => {
    for (const direction of ['left', 'right', 'up', 'down']) {
      const isWrong = (queries) =>
        assess(problem, queries, {
          ended: 'normally',
          stdout: respond(problem.writeInput(queries), name, mistake, direction),
        }).verdict === 'wrong-answer';
      expect(suites.map((cases) => cases.some(isWrong))).toEqual(suites.map(() => true));
    }
  });

  test.each(mistakes)(
    '"%s" is shrunk to %i tiles, and no other mistake is named',
    async (mistake, tiles, named) => {
      const program = printing((input) => respond(input, name, mistake));
      const inputs = new Set();
      const writeInput = (queries) => {
        inputs.add(queries);
        return problem.writeInput(queries);
      };
      const { failure, diagnosis } = await judge(program, { ...problem, writeInput }, suite);
      expect([...inputs].filter((queries) => !isWithinStatement(name, queries))).toEqual([]);
      expect(failure.verdict).toBe('wrong-answer');
      expect(countTiles(failure.testCase)).toBeLessThanOrEqual(tiles);
      expect(diagnosis).toEqual(named && { mistake: named });
    },
  );
});

test.each([
  ['from-zero', 1],
  ['ninety-nine', 100],
])('"%s" has the wrong form on an input of %i', async (mistake, count) => {
  const problem = oneMoveProblem('super2048');
  const program = printing((input) => respond(input, 'super2048', mistake));
  const { failure } = await judge(program, problem, problem.suite(1));
  expect([failure.verdict, failure.testCase.length]).toEqual(['bad-output', count]);
});

describe('reading an output', () => {
  const board = [
    [2, 2],
    [0, 4],
  ];
  const locate = (name, stdout, queries = [{ board, direction: 'L' }]) =>
    oneMoveProblem(name).illustrate(queries, { ended: 'normally', stdout }).oneMove;

  test.each([
    ['super2048', 'Case #1:\n4 0\n4 0'],
    ['super2048', 'Case #1: \r\n4 0 \r\n4 0\t\r\n\r\n'],
    ['swea6109', '#1 \n4 0 \n4 0 \n'],
    ['kattis', '\n 4  0\n\n4\t0\n'],
  ])('%s takes %j', (name, stdout) => {
    expect(oneMoveProblem(name).readOutput(stdout, [{ board, direction: 'L' }])).toEqual([
      [
        [4, 0],
        [4, 0],
      ],
    ]);
  });

  test.each([
    ['super2048', '', 1, 'Case #1:', null],
    ['super2048', '#1\n4 0\n4 0\n', 1, 'Case #1:', '#1'],
    ['super2048', 'Case #1:\n4  0\n4 0\n', 2, '4 0', '4  0'],
    ['swea6109', '#1 4 0\n4 0\n', 1, '#1', '#1 4 0'],
    ['swea6109', '#1\n8 8\n4.0 0\n', 3, '4 0', '4.0 0'],
    ['swea6109', '#1\n4 0\n', 3, '4 0', null],
    ['kattis', '[4, 0]\n[4, 0]\n', 1, '4 0', '[4, 0]'],
    ['kattis', '4 0\n4 0\n\ndone\n', 4, null, 'done'],
  ])('%s refuses %j at line %i', (name, stdout, number, expected, actual) => {
    expect(locate(name, stdout).badLine).toEqual({ number, expected, actual });
  });

  test('the first wrong cell is that of the first wrong board', () => {
    const queries = ['L', 'R', 'U'].map((direction) => ({ board, direction }));
    expect(locate('swea6109', '#1\n4 0\n4 0\n#2\n0 4\n4 0\n#3\n0 0\n0 0\n', queries)).toMatchObject({
      caseNumber: 2,
      direction: 'R',
      cell: { row: 1, column: 0 },
    });
  });
});
