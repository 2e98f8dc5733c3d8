import { describe, expect, test } from 'vitest';
import { printing } from '../../../testbed/student.ts';
import { respond } from '../../../tests/cli/contestant.mjs';
import { codeBlocks, sectionOf } from '../../../tests/cli/markdown.ts';
import { respond as respondToMove } from '../../../tests/cli/one-move-contestant.mjs';
import { judge } from '../../judge/judge.ts';
import { PROBLEMS } from '../../judge/registry.ts';
import { judge as english } from '../../languages/en/judge.ts';
import { judge as korean } from '../../languages/ko/judge.ts';
import { largestTile } from '../../rules/board.ts';
import { applyPath } from '../../rules/path.ts';
import { parseSolverCode } from '../../solver/link.ts';
import { reportAsJson, reportAsText } from './report.ts';

async function judgeOn(name, program) {
  const problem = PROBLEMS.get(name)();
  const judgement = await judge(program, problem, (problem.quickSuite ?? problem.suite)(1));
  const result = { judgement, usage: { slowestSeconds: 0.25, peakMegabytes: 9 }, startUpSeconds: 0.5 };
  const context = { problem, limits: { seconds: 3, megabytes: 64 }, isQuick: false };
  return {
    json: () => reportAsJson(result, { ...context, text: english }),
    text: (text = english) => reportAsText(result, { ...context, text }),
  };
}

const judgeMove = (name, ...planted) =>
  judgeOn(
    name,
    printing((input) => respondToMove(input, name, ...planted)),
  );

test('a wrong answer comes with its cause, the right path and a link to it', async () => {
  const report = await judgeOn(
    '12100',
    printing((input) => respond(input, 'greedy')),
  );
  const { board, expected, actual, path, link } = report.json().counterexample;
  expect(actual).toBeLessThan(expected);
  expect(largestTile(applyPath(board, path).at(-1).board)).toBe(expected);
  expect(parseSolverCode(link.split('#/solver/')[1])).toEqual({ board, moves: 5, path, position: 0 });
  expect(report.text()).toMatch(
    /^Wrong answer\n\nInput:\n\d\n.*Expected: \d+.*Unsound pruning.*Clue: .*Move 1:/s,
  );
  expect(report.text(korean)).toMatch(
    /^틀렸습니다\n\n입력:\n\d\n.*정답: \d+\n출력: \d+.*잘못된 가지치기.*1번째 이동.*#\/solver\//s,
  );
});

test('the link has the move limit of its problem', async () => {
  const report = (
    await judgeOn(
      '12094',
      printing(() => '2\n'),
    )
  ).json();
  expect(report).toMatchObject({ verdict: 'wrong-answer', diagnosis: null });
  expect(parseSolverCode(report.counterexample.link.split('#/solver/')[1]).moves).toBe(10);
});

test.each(['', '2 2\n', '2.0\n', 'answer: 2\n'])('%j is not one number', async (stdout) => {
  const report = await judgeOn(
    '12100',
    printing(() => stdout),
  );
  expect(report.json()).toMatchObject({ verdict: 'bad-output', stdout });
});

test.each([
  [{ ended: 'late' }, { verdict: 'time-limit' }, /^Time limit exceeded.*after 3 s, plus the 0.50 s/s],
  [{ ended: 'out-of-memory' }, { verdict: 'memory-limit' }, /^Memory limit exceeded.*more than 64 MB/s],
  [{ ended: 'flooding', stdout: '2\n' }, { verdict: 'bad-output' }, /^The output is not one.*kept printing/s],
  [
    { ended: 'crashing', how: 'SIGSEGV', stderr: 'no room' },
    { verdict: 'runtime-error', ended: 'SIGSEGV', stderr: 'no room' },
    /^Runtime error \(SIGSEGV\).*its stderr:\nno room/s,
  ],
])('a program whose runs are %j', async (run, json, text) => {
  const report = await judgeOn('12100', { ...printing(), run: async () => run });
  expect(report.json()).toMatchObject(json);
  expect(report.text()).toMatch(text);
});

describe('one move', () => {
  test('accepted comes with the time and memory', async () => {
    const report = await judgeMove('swea6109');
    expect(report.json()).toEqual({
      verdict: 'accepted',
      cases: expect.any(Number),
      slowestSeconds: 0.25,
      peakMegabytes: 9,
    });
    expect(report.text()).toMatch(
      /^Accepted\nRight on all \d+ inputs.\nSlowest run: 0.250 s. Peak memory: 9 MB./,
    );
  });

  test('JSON gives the first wrong cell and the three stages', async () => {
    const { counterexample, ...report } = (await judgeMove('swea6109', 'wrong-end', 'down')).json();
    const column = (board) => board.map((row) => row[counterexample.cell.column]);
    const { board, expected, actual, stages, link } = counterexample;
    expect([report.verdict, report.diagnosis.directions]).toEqual(['wrong-answer', ['D']]);
    expect(counterexample).toMatchObject({ direction: 'D', path: 'D', caseNumber: 1, cell: { row: 1 } });
    expect([board, stages.closed, stages.merged, stages.result, expected, actual].map(column)).toEqual([
      [2, 2, 2],
      [2, 2, 2],
      [2, 0, 4],
      [0, 2, 4],
      [0, 2, 4],
      [0, 4, 2],
    ]);
    expect(parseSolverCode(link.split('#/solver/')[1])).toEqual({
      board,
      moves: 1,
      path: 'D',
      position: 0,
    });
  });

  test.each([
    ['docs/judging.md', 'One move first', english],
    ['docs/judging.ko.md', '한 번 이동부터', korean],
  ])('the report reads as %s shows', async (page, heading, text) => {
    const [shown] = codeBlocks(sectionOf(page, heading), 'text');
    expect((await judgeMove('super2048', 'twice')).text(text)).toContain(shown);
  });

  test('a wrong heading is shown by its line', async () => {
    expect((await judgeMove('super2048', 'from-zero')).text()).toMatch(
      /^The output has the wrong form\n.*Line 1 of the output should be "Case #1:", but is "Case #0:"/s,
    );
  });
});
