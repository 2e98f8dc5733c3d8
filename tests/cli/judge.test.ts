import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseBoard } from '../../src/rules/read/parse.ts';
import { solveByReference } from '../../src/solver/reference.ts';
import { scratchFolder, start, tilefold } from './run.ts';

/** Far more than any run needs, so that a busy machine changes no verdict. */
const UNHURRIED = ['--time-limit', '600'];
const PATIENTLY = { timeout: 120_000 };
const KOREAN = { LC_ALL: 'ko_KR.UTF-8' };

/** A problem of one move takes the fewest runs. */
const contestant = (...planted) => [
  '--problem',
  'super2048',
  '--',
  process.execPath,
  'tests/cli/one-move-contestant.mjs',
  'super2048',
  ...planted,
];
const failure = (status, message) => ({ status, stdout: '', stderr: expect.stringMatching(message) });

function save(name, contents) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, contents);
  return file;
}

function judge(args, env = {}) {
  const { status, stdout, stderr } = tilefold(['judge', '--json', ...UNHURRIED, ...args], '', env);
  expect(stderr).toBe('');
  return { status, ...JSON.parse(stdout) };
}

test('a right program is accepted, and leaves nothing behind', () => {
  const TMPDIR = scratchFolder();
  const report = judge(contestant(), { TMPDIR });
  expect(report).toMatchObject({ status: 0, verdict: 'accepted' });
  expect(report.slowestSeconds).toBeGreaterThan(0);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("a wrong program is told why, in the locale's language", () => {
  expect(tilefold(['judge', ...UNHURRIED, ...contestant('twice')], '', KOREAN)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^틀렸습니다\n\n입력:\n.*두 번 합쳐집니다.*#\/solver\//s),
  });
});

test('a program that hangs is stopped', () => {
  const args = ['judge', '--time-limit', '0.1', save('a.js', 'setInterval(() => {}, 1000)')];
  expect(tilefold(args)).toMatchObject({ status: 1, stdout: expect.stringMatching(/^Time limit.* 0.1 s/s) });
});

describe('a source file', () => {
  function outputOf(name, contents, env = {}) {
    const report = judge([save(name, contents)], env);
    expect(report).toMatchObject({ status: 1, verdict: 'bad-output' });
    return report.stdout.trim();
  }

  test('JavaScript as a module, and as a script among modules', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    const read = "console.log(fs.readFileSync('./dev/stdin', 'utf8'))";
    expect(outputOf('a.js', `import fs from 'fs'; ${read}`)).toBe('1\n2');
    expect(outputOf('a.js', `const fs = require('fs'); ${read}`, { TMPDIR: folder })).toBe('1\n2');
  });

  test('TypeScript crashes at its own line', () => {
    const file = save('mine.ts', "import 'fs';\ninterface Row {\n  at: number;\n}\n(null as Row).at;");
    expect(judge([file])).toMatchObject({
      verdict: 'runtime-error',
      stderr: expect.stringContaining(`${file}:5`),
    });
  });

  test("Node's own frames do not hide its error", () => {
    const file = save('mine.js', "require('fs').readFileSync('input.txt')");
    const { stdout } = tilefold(['judge', ...UNHURRIED, file]);
    expect(stdout).toMatch(/ENOENT: no such file.*'input.txt'\n +at .*mine.js:1:/);
  });

  test('is judged again on each save, with --watch', async () => {
    const file = save('mine.js', '= ;');
    const { nextLine } = start(['judge', '--json', '--watch', file]);
    const errorAt = (line) => ({
      verdict: 'compile-error',
      stderr: expect.stringContaining(`${file}:${line}`),
      clues: [],
    });
    expect(JSON.parse(await nextLine())).toEqual(errorAt(1));
    writeFileSync(`${file}.new`, '\n= ;');
    renameSync(`${file}.new`, file);
    expect(JSON.parse(await nextLine())).toEqual(errorAt(2));
  });
});

test('Ctrl-C stops the program too', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  // The connection lasts for as long as the program lives.
  const source = `net.connect(${server.address().port}, '127.0.0.1')`;
  const { child, closed } = start(['judge', ...UNHURRIED, '--', process.execPath, '-e', source]);
  const [connection] = await once(server, 'connection');
  const programEnded = once(connection.resume(), 'close');
  child.kill('SIGINT');
  expect((await closed)[0]).toBe(130);
  await programEnded;
});

describe('after a SIGKILL of the judge, nothing is left', () => {
  /** Connects from a process, its child, and a child in a session of its own. None of them would end. */
  async function killJudgeAmong(callWith) {
    const server = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const ends = [];
    server.on('connection', (connection) => ends.push(once(connection.resume(), 'close')));
    const script = save(
      'family.cjs',
      `require('net').connect(${server.address().port}, '127.0.0.1');
      for (const detached of process.argv[2] === 'child' ? [] : [false, true])
        require('child_process').spawn(process.execPath, [__filename, 'child'], { detached });`,
    );
    const TMPDIR = scratchFolder();
    const { args, env } = callWith(script);
    const { child } = start(['judge', ...UNHURRIED, ...args], undefined, { TMPDIR, ...env });
    await expect.poll(() => ends.length, PATIENTLY).toBe(3);
    child.kill('SIGKILL');
    await Promise.all(ends);
    await expect.poll(() => readdirSync(TMPDIR), PATIENTLY).toEqual([]);
  }

  test('of the program', () => killJudgeAmong((script) => ({ args: ['--', process.execPath, script] })));

  test('of the compiler', () =>
    killJudgeAmong((script) => {
      const gcc = save('gcc', `#!/bin/sh\n[ "$1" = --version ] || "${process.execPath}" ${script}`);
      chmodSync(gcc, 0o755);
      return { args: [save('a.c', '')], env: { PATH: `${join(gcc, '..')}${delimiter}${process.env.PATH}` } };
    }));
});

test.each([
  [[], /name the program/, /채점할 프로그램/],
  [['python3', 'x.py'], /put -- first:\n {2}tilefold judge \S+ -- python3 x.py\n$/, /--를 넣으세요/],
  [['python3', '-u', 'x.py'], /put -- first:\n {2}tilefold judge \S+ -- python3 -u x.py\n$/, /--를 넣으세요/],
  [['main.py', '--problem', '1'], /12100, 12094/, /쓸 수 있는 값: 12100, 12094/],
  [['--', './no-such-program'], /there is no such program/, /그런 프로그램이 없습니다/],
  [['my main.cpp'], /cannot read my main.cpp: there is no such file/, /그런 파일이나 폴더가 없습니다/],
  [['--export', 'README.md'], /cannot export to README.md: it already exists/, /같은 이름의 파일/],
  [['--statement', 'main.py'], /only prints the problem/, /문제만 보여/],
  [['--watch', '--', 'true'], /needs a file/, /지켜볼 파일/],
  [['--watch', 'missing.py'], /cannot read missing.py/, /읽을 수 없습니다/],
])('%j gets advice in both languages', (args, english, korean) => {
  // Its suite is the quickest to make.
  const call = ['judge', '--problem=kattis', ...args];
  expect(tilefold(call)).toEqual(failure(2, english));
  expect(tilefold(call, '', KOREAN)).toEqual(failure(2, korean));
});

test('the help follows the language, however it is asked for', () => {
  const page = (start) => ({ status: 0, stdout: expect.stringMatching(start), stderr: '' });
  expect(tilefold(['judge', '--help', '--lang', 'en'], '', KOREAN)).toEqual(page(/^Usage: /));
  expect(tilefold(['judge', '--lang=ko', '-h'])).toEqual(page(/^사용법: .*--watch +저장할/s));
  expect(tilefold(['help', 'judge'], '', KOREAN)).toEqual(page(/^사용법: /));
});

test('a problem is stated and judged by its number', () => {
  const { stdout } = tilefold(['judge', '--statement', '--problem', '12209'], '', KOREAN);
  expect(stdout).toMatch(/^여러 보드.*12209.*Case #2:\n16 128/s);
  expect(judge(contestant().with(1, '12209'))).toMatchObject({ verdict: 'accepted' });
});

test('--lang counts even after the mistake', () => {
  expect(tilefold(['judge', '--time-limit', 'x', '--lang', 'ko'])).toEqual(failure(2, /올바르지 않습니다/));
});

test('a temporary folder that is missing is no verdict', () => {
  const [args, TMPDIR] = [['judge', ...contestant()], join(scratchFolder(), 'gone')];
  expect(tilefold(args, '', { TMPDIR })).toEqual(failure(70, /gone: there is no such.*not at fault/));
  expect(tilefold(args, '', { TMPDIR, ...KOREAN })).toEqual(failure(70, /잘못이 아닙니다/));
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
