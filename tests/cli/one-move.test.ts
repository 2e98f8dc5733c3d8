import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseAnalysisCode } from '../../src/solver/link.ts';
import { codeBlocks, sectionOf } from './markdown.ts';
import { respond } from './one-move-contestant.mjs';
import { scratchFolder, tilefold } from './run.ts';

const contestant = (...args) => [process.execPath, 'tests/cli/one-move-contestant.mjs', ...args];

function judge(problem, command, ...flags) {
  return tilefold(['judge', '--problem', problem, '--time-limit', '60', ...flags, '--', ...command]);
}

test.each(['super2048', 'swea6109'])('a right program is accepted on %s', (problem) => {
  expect(judge(problem, contestant(problem), '--lang', 'en')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Accepted\nRight on all \d+ inputs/),
  });
});

test.each(['super2048', 'swea6109', 'kattis'])('--export writes inputs and answers for %s', (problem) => {
  const folder = scratchFolder();
  tilefold(['judge', '--problem', problem, '--export', folder]);
  const inputs = readdirSync(folder).filter((name) => name.endsWith('.in'));
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  expect(inputs.length).toBeGreaterThan(10);
  for (const name of inputs)
    expect(read(name.replace('.in', '.out'))).toBe(respond(read(name), problem).replaceAll(' \n', '\n'));
});

test('JSON gives the first wrong cell and the three stages', () => {
  const { status, stdout } = judge('swea6109', contestant('swea6109', 'wrong-end', 'down'), '--json');
  const { counterexample, ...report } = JSON.parse(stdout);
  const column = (board) => board.map((row) => row[counterexample.cell.column]);
  const { board, expected, actual, stages, link } = counterexample;
  expect([status, report.verdict, report.diagnosis.directions]).toEqual([1, 'wrong-answer', ['D']]);
  expect(counterexample).toMatchObject({ direction: 'D', path: 'D', caseNumber: 1, cell: { row: 1 } });
  expect([board, stages.closed, stages.merged, stages.result, expected, actual].map(column)).toEqual([
    [2, 2, 2],
    [2, 2, 2],
    [2, 0, 4],
    [0, 2, 4],
    [0, 2, 4],
    [0, 4, 2],
  ]);
  expect(parseAnalysisCode(link.split('#/solver/')[1])).toEqual({ board, moves: 1, path: 'D', position: 0 });
});

test.each([
  ['en', 'docs/judging.md', 'One move first'],
  ['ko', 'docs/judging.ko.md', '한 번 이동부터'],
])('the report in %s reads as its page shows', (language, page, heading) => {
  const [shown] = codeBlocks(sectionOf(page, heading), 'text');
  expect(judge('super2048', contestant('super2048', 'twice'), '--lang', language).stdout).toContain(shown);
});

test('a wrong heading is shown by its line', () => {
  expect(judge('super2048', contestant('super2048', 'from-zero'), '--lang', 'en').stdout).toMatch(
    /^The output has the wrong form\n.*Line 1 of the output should be "Case #1:", but is "Case #0:"/s,
  );
});
