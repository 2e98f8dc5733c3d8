import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { seedOf } from '../../src/base/random.ts';
import { reportAsJson } from '../../src/cli/judge/report.ts';
import { judge as judgeProgram } from '../../src/judge/judge.ts';
import { PROBLEMS } from '../../src/judge/registry.ts';
import { judge as english } from '../../src/languages/en/judge.ts';
import { largestTile } from '../../src/rules/board.ts';
import { applyPath } from '../../src/rules/path.ts';
import { parseBoard } from '../../src/rules/read/parse.ts';
import { parseAnalysisCode } from '../../src/solver/link.ts';
import { solveByReference } from '../../src/solver/reference.ts';
import { openTerminal } from '../system/tmux.ts';
import { respond } from './contestant.mjs';
import { scratchFolder, start, tilefold } from './run.ts';

const contestant = (...args) => [process.execPath, 'tests/cli/contestant.mjs', ...args];
/** Far more than any run needs, so that a busy machine changes no verdict. */
const UNHURRIED = ['--time-limit', '60'];

function judge(command, flags = UNHURRIED) {
  const { status, stdout } = tilefold(['judge', '--json', ...flags, '--', ...command]);
  return { status, ...JSON.parse(stdout) };
}

function isAlive(pid) {
  // A killed process whose parent has gone may stay listed, as a zombie, until it is collected.
  if (existsSync('/proc/self'))
    return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function expectSmallCounterexample(report, moves) {
  const { board, expected, actual, path, link } = report.counterexample;
  expect(board.flat().filter(Boolean).length).toBeLessThanOrEqual(8);
  expect(expected).toBe(solveByReference(board, moves).maxTile);
  expect(actual).not.toBe(expected);
  expect(largestTile(applyPath(board, path).at(-1)?.board ?? board)).toBe(expected);
  expect(parseAnalysisCode(link.split('#/solver/')[1])).toEqual({ board, moves, path, position: 0 });
}

describe('in process, to spare a start of Node for every board', () => {
  const suites = new Map();

  async function judgeInProcess(mistake, moves) {
    const problem = PROBLEMS.get(moves === 5 ? '12100' : '12094')();
    if (!suites.has(moves)) suites.set(moves, problem.quickSuite(seedOf('1')));
    const program = {
      concurrency: 1,
      serialise: async () => {},
      run: async (input) => ({ ended: 'normally', stdout: respond(input, mistake, moves) }),
    };
    const judgement = await judgeProgram(program, problem, suites.get(moves));
    return reportAsJson(judgement, { problem, text: english });
  }

  test('a right program is accepted', async () => {
    expect(await judgeInProcess('none', 5)).toEqual({ verdict: 'accepted' });
  });

  test.each([
    ['twice', 5, { mistake: 'merges-twice' }],
    ['wrong-end', 5, { mistake: 'pairs-from-wrong-end', directions: ['D'] }],
    ['gaps', 5, { mistake: 'no-merge-across-gaps' }],
    ['too-few', 5, { mistake: 'too-few-moves' }],
    ['too-many', 5, { mistake: 'too-many-moves' }],
    ['no-right', 5, { mistake: 'direction-never-tried', directions: ['R'] }],
    ['shared', 5, { mistake: 'board-not-restored' }],
    ['visited', 5, { mistake: 'visited-ignores-depth' }],
    ['greedy', 5, { mistake: 'prunes-without-gain' }],
    ['stuck', 5, { mistake: 'no-answer-without-a-move' }],
    ['capped', 5, { mistake: 'result-capped' }],
    ['last-line', 5, { mistake: 'last-line-ignored' }],
    ['unknown', 5, null],
    ['visited', 10, { mistake: 'visited-ignores-depth' }],
  ])('the mistake "%s" at %i moves is refuted by a small board', async (mistake, moves, diagnosis) => {
    const report = await judgeInProcess(mistake, moves);
    expect(report).toMatchObject({ verdict: 'wrong-answer', diagnosis });
    expectSmallCounterexample(report, moves);
  });
});

test('a process that looks up the exported answers is accepted', () => {
  const folder = scratchFolder();
  tilefold(['judge', '--export', folder]);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const lines = readdirSync(folder)
    .filter((name) => name.endsWith('.in'))
    .map((name) => `:${read(name).replaceAll('\n', ' ')}=${read(name.replace('.in', '.out'))}`);
  const table = join(folder, 'table');
  writeFileSync(table, lines.join(''));
  const lookUp = `grep -F ":$(tr '\\n' ' ')=" ${table} | cut -d= -f2`;
  const [quick, thorough] = [[], ['--thorough']].map((flags) =>
    judge(['sh', '-c', lookUp], [...UNHURRIED, ...flags]),
  );
  expect(thorough).toMatchObject({ status: 0, verdict: 'accepted', cases: lines.length });
  expect(quick).toMatchObject({ status: 0, verdict: 'accepted' });
  expect(quick.cases).toBeLessThan(lines.length / 6);
});

test.each([
  ['12100', 5, contestant('stuck'), { mistake: 'no-answer-without-a-move' }],
  ['12094', 10, ['echo', '2'], null],
])('a wrong process is refuted on problem %s', (problem, moves, command, diagnosis) => {
  const report = judge(command, [...UNHURRIED, '--problem', problem]);
  expect(report).toMatchObject({ status: 1, verdict: 'wrong-answer', diagnosis });
  expectSmallCounterexample(report, moves);
});

describe('programs that misbehave', () => {
  const shell = (script, flags) => judge(['sh', '-c', script], flags);

  test('a crash shows the end of its stderr', () => {
    expect(judge(contestant('crash'))).toMatchObject({
      verdict: 'runtime-error',
      ended: 'exit 1',
      stderr: expect.stringContaining('no room for 3 rows'),
    });
    expect(shell('kill -SEGV $$')).toMatchObject({ verdict: 'runtime-error', ended: 'SIGSEGV' });
  });

  test.each(['true', 'echo 2 2', 'echo 2.0', 'echo answer: 2', 'yes'])('"%s" is not one number', (script) => {
    expect(shell(script)).toMatchObject({ status: 1, verdict: 'bad-output' });
  });

  test('runs that share a file are judged again, one at a time', () => {
    const [file, program] = [
      join(scratchFolder(), 'input.txt'),
      `"${process.execPath}" tests/cli/contestant.mjs too-few`,
    ];
    expect(shell(`cat > ${file}; ${program} < ${file}`)).toMatchObject({
      diagnosis: { mistake: 'too-few-moves' },
    });
  });

  test('a flood on stderr is named as that', () => {
    expect(shell('yes >&2')).toMatchObject({ verdict: 'runtime-error', ended: 'stderr > 64 MB' });
  });

  test('one that ignores its input is simply wrong', () => {
    expect(shell('echo 2')).toMatchObject({ verdict: 'wrong-answer', diagnosis: null });
  });

  test.each([
    ['hangs', 'trap "" TERM; wait', ['--time-limit', '0.2'], 'time-limit'],
    ['exits', 'echo 0', UNHURRIED, 'wrong-answer'],
  ])('one that %s leaves no child behind', async (_name, ending, flags, verdict) => {
    const file = join(scratchFolder(), 'children');
    expect(shell(`sleep 300 & echo $! >> ${file}; ${ending}`, flags).verdict).toBe(verdict);
    await expect
      .poll(() => readFileSync(file, 'utf8').trim().split('\n').map(Number).filter(isAlive))
      .toEqual([]);
  });

  test('Ctrl-C stops the program too', async () => {
    const file = join(scratchFolder(), 'pid');
    const { child, closed } = start([
      'judge',
      ...UNHURRIED,
      '--',
      'sh',
      '-c',
      `echo $$ > ${file}.new; mv ${file}.new ${file}; sleep 300`,
    ]);
    await expect.poll(() => existsSync(file), { timeout: 60_000 }).toBe(true);
    child.kill('SIGINT');
    expect((await closed)[0]).toBe(130);
    await expect.poll(() => isAlive(Number(readFileSync(file, 'utf8')))).toBe(false);
  });
});

test('12094 ends with a board on which the usual pruning cuts nothing', () => {
  const folder = scratchFolder();
  tilefold(['judge', '--problem', '12094', '--export', folder]);
  const last = parseBoard(readFileSync(join(folder, readdirSync(folder).sort().at(-2))));
  expect([last.length, last.flat().filter((tile) => tile > 8)]).toEqual([20, [1024]]);
});

test.each([
  [['judge'], /name the program/],
  [['judge', '--', './no-such-program'], /there is no such program/],
  [['judge', '--', './README.md/'], /there is no such program/],
  [['judge', '--', './README.md'], /not executable/],
  [['judge', '--problem', '1000', '--', 'true'], /12100, 12094/],
])('%j is a usage error', (args, message) => {
  expect(tilefold(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('the report reads in Korean, by the locale', () => {
  const { stdout } = tilefold(['judge', ...UNHURRIED, '--', ...contestant('greedy')], '', {
    LC_ALL: 'ko_KR.UTF-8',
  });
  expect(stdout).toMatch(
    /^틀렸습니다\n\n입력:\n\d\n.*정답: \d+\n출력: \d+.*잘못된 가지치기.*1번째 이동.*#\/solver\//s,
  );
});

test('a terminal shows a progress bar, and then the report', async () => {
  const terminal = openTerminal();
  terminal.tmux('resize-window', '-y', '80');
  terminal.run(`judge --lang en --time-limit 60 -- ${contestant('too-few').join(' ')}`);
  await terminal.shows(/[█░]{24} \d+\/\d+/);
  await terminal.shows(/^Wrong answer.*Input:.*Expected: \d+.*too few moves.*Move 5:.*status 1/s);
});

test('--export writes numbered boards and answers, and overwrites nothing', () => {
  const folder = join(scratchFolder(), 'cases');
  expect(tilefold(['judge', '--export', folder]).status).toBe(0);
  for (const name of readdirSync(folder)
    .filter((file) => file.endsWith('.in'))
    .slice(0, 200)) {
    const board = parseBoard(readFileSync(join(folder, name)));
    expect(readFileSync(join(folder, name.replace('.in', '.out')), 'utf8')).toBe(
      `${solveByReference(board, 5).maxTile}\n`,
    );
  }
  writeFileSync(join(folder, '002.in'), 'mine');
  expect(tilefold(['judge', '--export', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('002.in'),
  });
});
