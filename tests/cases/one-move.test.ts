// Checks the rules and the problems of one move against the official cases of Super 2048.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { move } from '../../dist/index.js';
import { oneMoveProblem } from '../../src/judge/one-move/problem.ts';
import { assess } from '../../src/judge/trial.ts';
import { pathOf } from './folder.ts';

describe.each([
  ['subtask1', 20],
  ['subtask2', 100],
])('%s', (name, count) => {
  const [input, output] = ['in', 'ans'].map((kind) =>
    readFileSync(pathOf(`cases/super2048/${name}.${kind}`), 'utf8'),
  );
  const [super2048, swea6109, kattis] = ['super2048', 'swea6109', 'kattis'].map(oneMoveProblem);
  const queries = super2048.readInput(input);
  const verdictOf = (problem, testCase, stdout) =>
    assess(problem, testCase, { ended: 'normally', stdout }).verdict;

  test('super2048 writes the official input and answer, to the byte', () => {
    expect(queries).toHaveLength(count);
    expect(super2048.writeInput(queries)).toBe(input);
    expect(super2048.writeOutput(super2048.answer(queries))).toBe(output);
  });

  test("the library's move gives the official boards", () => {
    const boards = queries.map(({ board, direction }) => move(board, direction).board);
    expect(boards).toEqual(super2048.readOutput(output, queries));
  });

  test('each problem accepts the official answer in its own form, and not with a cell changed', () => {
    const answers = output.split(/Case #\d+:\n/).slice(1);
    const trials = [
      [super2048, queries, output],
      [swea6109, queries, output.replace(/Case (#\d+):/g, '$1')],
      ...queries.flatMap((query, index) =>
        query.board.length === 4 ? [[kattis, [query], answers[index]]] : [],
      ),
    ];
    for (const [problem, testCase, stdout] of trials) {
      expect(verdictOf(problem, testCase, stdout)).toBe('accepted');
      expect(verdictOf(problem, testCase, stdout.replace(/\d+\n$/, '4096\n'))).toBe('wrong-answer');
    }
  });
});
