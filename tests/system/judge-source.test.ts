import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { queuedMs } from '../../src/cli/judge/resource-usage.ts';
import { killWithChildren } from '../../src/cli/judge/workspace.ts';
import { solveByReference } from '../../src/solver/reference.ts';
import { scratchFolder, start, tilefold, tilefoldOnFullDisk } from '../cli/run.ts';
import { openTerminal } from './tmux.ts';

const EXTENSIONS = ['py', 'c', 'cpp', 'java', 'js', 'ts', 'rs'];
/** Far more than any run needs, so that a busy machine changes no verdict. */
const UNHURRIED = ['--time-limit', '60'];
const isLinux = process.platform === 'linux';

const solution = (extension) => readFileSync(`tests/fixtures/solutions/main.${extension}`, 'utf8');

function save(name, contents, mode = 0o644) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, contents, { mode });
  return file;
}

function judge(args, env = {}) {
  const { status, stdout, stderr } = tilefold(['judge', '--json', ...UNHURRIED, ...args], '', env);
  expect(stderr).toBe('');
  return { status, ...JSON.parse(stdout) };
}

/** What a program printed on the first board, where that is no answer. It takes only a few runs. */
function outputOf(name, contents, env = {}) {
  const report = judge([save(name, contents)], env);
  expect(report).toMatchObject({ verdict: 'bad-output' });
  return report.stdout.trim();
}

describe.each(EXTENSIONS)('a .%s file', (extension) => {
  test('is accepted with its time and memory, and leaves nothing behind', () => {
    const [file, temporary] = [save(`2048 (쉬움).${extension}`, solution(extension)), scratchFolder()];
    const report = judge([file], { TMPDIR: temporary });
    expect(report).toMatchObject({ status: 0, verdict: 'accepted' });
    expect(report.slowestSeconds).toBeGreaterThan(0);
    expect(report).toHaveProperty('peakMegabytes');
    expect([readdirSync(join(file, '..')).length, readdirSync(temporary)]).toEqual([1, []]);
  });

  test('that merges a tile twice is told so', () => {
    const wrong = solution(extension).replace(/!fresh && |not fresh and /, '');
    const report = judge([save(`main.${extension}`, wrong)]);
    expect(report).toMatchObject({
      status: 1,
      verdict: 'wrong-answer',
      diagnosis: { mistake: 'merges-twice' },
    });
    const { board, expected } = report.counterexample;
    expect(expected).toBe(solveByReference(board, 5).maxTile);
  });

  test('that does not compile is told where, by its own name', () => {
    const lines = solution(extension).split('\n');
    const file = save(`mine.${extension}`, lines.toSpliced(4, 0, '= = ;').join('\n'));
    const { stderr, ...report } = judge([file]);
    expect(report).toEqual({ status: 1, verdict: 'compile-error', clues: [] });
    expect(stderr).toMatch(new RegExp(`${file}(:|", line )5\\b`));
    expect(stderr).not.toContain('tilefold-judge-');
  });
});

describe('files as people save them', () => {
  // 주석 and 풀이, in CP949.
  const [comment, name] = ['\xc1\xd6\xbc\xae', '\xc7\xae\xc0\xcc'];
  const bytes = (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1');

  test('Java in CP949, whose package and class are Korean, in a locale that is not', () => {
    const source = `package ${name}; // ${comment}
      public class ${name}1 {
        public static void main(String[] args) { System.out.println(${name}1.class.getName()); }
      }`;
    expect(outputOf('a.java', bytes(source), { LC_ALL: 'C' })).toBe('풀이.풀이1');
  });

  test.each([
    ['CP949', bytes(`print('${name}')\n`)],
    ['CP949 that says so', bytes(`# -*- coding: cp949 -*-\nprint('${name}')\n`)],
    ['UTF-16', Buffer.from("\ufeffprint('풀이')", 'utf16le')],
  ])('Python in %s', (_name, contents) => {
    expect(outputOf('a.PY', contents)).toBe('풀이');
  });

  test('C++ in a .c file', () => {
    expect(outputOf('a.c', '#include<iostream>\nint main() { std::cout << "C++"; }')).toBe('C++');
  });

  test('a deep Java stack still shows its exception', () => {
    const source = 'class A { public static void main(String[] a) { main(a); } }';
    expect(judge([save('mine.java', source)]).stderr).toMatch(
      /StackOverflowError\s+at A.main\(mine.java:1\)/,
    );
  });

  test('a crash names the line in the file that was given', () => {
    const file = save('mine.py', 'n = int(input())\nprint([][n])\n');
    expect(judge([file])).toMatchObject({
      verdict: 'runtime-error',
      stderr: expect.stringContaining(`File "${file}", line 2`),
    });
  });
});

test('a script with a #! line is built as a file, and runs as itself after --', () => {
  const script = save('a.py', '#!/bin/echo by its own line\nprint("by the judge")\n', 0o755);
  expect(judge([script]).stdout).toBe('by the judge\n');
  expect(judge(['--', script]).stdout).toBe(`by its own line ${script}\n`);
  const PATH = `${join(script, '..')}${delimiter}${process.env.PATH}`;
  expect(judge(['--', 'a.py'], { PATH }).stdout).toBe(`by its own line ${script}\n`);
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
  const [quick, thorough] = [[], ['--thorough']].map((flags) => judge([...flags, '--', 'sh', '-c', lookUp]));
  expect(thorough).toMatchObject({ status: 0, verdict: 'accepted', cases: lines.length });
  expect(quick).toMatchObject({ status: 0, verdict: 'accepted' });
  expect(quick.cases).toBeLessThan(lines.length / 4);
});

describe('limits', () => {
  test('a hang is stopped at the time that its language gets', () => {
    const { status, stdout } = tilefold(['judge', save('a.js', 'setInterval(() => {}, 1000)')]);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^Time limit exceeded.* 5 s/s)]);
  });

  test('a Java heap that fills is a memory verdict', () => {
    const source =
      'class A { public static void main(String[] a) { System.out.println(new int[1 << 29].length); } }';
    expect(judge([save('a.java', source)])).toMatchObject({ status: 1, verdict: 'memory-limit' });
  });

  test.runIf(isLinux)('memory is measured through a shell, and held to the limit', () => {
    const file = save('a.py', "import time\nheld = b'x' * (100 << 20)\ntime.sleep(600)");
    const args = ['judge', ...UNHURRIED, '--memory-limit', '64', '--', 'sh', '-c', `python3 ${file}; exit`];
    expect(tilefold(args).stdout).toMatch(/^Memory limit exceeded.*more than 64 MB/s);
  });

  test.runIf(isLinux)('descendants that share a core are seen to queue for it', async () => {
    const spin = "taskset -c $core sh -c 'while :; do :; done' &";
    const script = `core=$(cut -d ' ' -f 39 /proc/self/stat); ${spin} ${spin} wait`;
    const shell = spawn('sh', ['-c', script], { detached: true, stdio: 'ignore' });
    onTestFinished(() => killWithChildren(shell));
    await expect.poll(() => queuedMs(shell.pid), { timeout: 60_000 }).toBeGreaterThan(300);
  });
});

describe('faults of the machine are no verdict', () => {
  const fault = (status, message) => ({ status, stdout: '', stderr: expect.stringMatching(message) });
  const C = 'tests/fixtures/solutions/main.c';

  /** A PATH with nothing on it but a gcc that runs this script. */
  const fakeCompiler = (script) => ({ PATH: join(save('gcc', `#!/bin/sh\n${script}\n`, 0o755), '..') });

  test.each([
    ['py', /Python 3 needs python3.*install python/],
    ['c', /C needs gcc.*install/],
    ['cpp', /C\+\+ needs g\+\+.*install/],
    ['java', /Java needs javac.*install/],
    ['rs', /Rust needs rustc.*rustup/],
  ])('no toolchain for .%s', (extension, message) => {
    const args = ['judge', `tests/fixtures/solutions/main.${extension}`];
    expect(tilefold(args, '', { PATH: scratchFolder(), JAVA_HOME: '' })).toEqual(fault(2, message));
  });

  test.each([
    ['is a stub', 'exit 1', 2, /no working one/],
    [
      'has no linker',
      '[ "$1" = --version ] || { echo cannot find ld; exit 1; }',
      70,
      /even an empty.*find ld/s,
    ],
    ['is killed', '[ "$1" = --version ] || kill -KILL $$', 70, /gcc was stopped/],
  ])('a compiler that %s', (_name, script, status, message) => {
    expect(tilefold(['judge', C], '', fakeCompiler(script))).toEqual(fault(status, message));
  });

  test.each([
    ['the source', 0, [C]],
    ['the compiler', 4, [C]],
    ['the input', 0, ['--', 'echo', '2']],
    ['the output', 1, ['--', 'seq', '1000']],
  ])('a temporary folder with no room for %s', (_name, blocks, args) => {
    expect(tilefoldOnFullDisk(blocks, ['judge', ...UNHURRIED, ...args])).toEqual(
      fault(70, /temporary folder.*not at fault/),
    );
  });
});

describe('--watch', () => {
  test('judges each save, the last counterexample first, and outlasts a bad one', async () => {
    const log = join(scratchFolder(), 'inputs');
    const logging = solution('c').replace(
      '  printf(',
      `  FILE* log = fopen("${log}", "a");
      for (int i = 0; i < n * n; i++) fprintf(log, "%d%c", board.at[i / n][i % n], i + 1 < n * n ? ',' : '\\n');
      printf(`,
    );
    const file = save('main.c', logging.replace('MOVES = 5', 'MOVES = 4'));
    const { nextLine } = start(['judge', '--json', '--watch', ...UNHURRIED, file]);
    const saveAndJudge = async (source) => {
      // As editors do it.
      writeFileSync(`${file}.new`, source);
      renameSync(`${file}.new`, file);
      return JSON.parse(await nextLine());
    };
    const { counterexample } = JSON.parse(await nextLine());
    expect(await saveAndJudge('int main( {')).toMatchObject({ verdict: 'compile-error' });
    rmSync(log);
    expect(await saveAndJudge(logging)).toMatchObject({ verdict: 'accepted' });
    // Start-up is timed twice, and then up to four boards start together.
    expect(readFileSync(log, 'utf8').split('\n').slice(2, 6)).toContain(String(counterexample.board));
  });

  test('a save stops the judging under way, and Ctrl-C leaves nothing behind', async () => {
    const [terminal, temporary, started] = [openTerminal(), scratchFolder(), scratchFolder()];
    const file = save('a.py', `import time\nopen('${started}/yes', 'w')\ntime.sleep(600)`);
    terminal.run(`judge --lang en --watch --time-limit 600 ${file}`, `TMPDIR=${temporary}`);
    await expect.poll(() => readdirSync(started), { timeout: 60_000 }).toEqual(['yes']);
    writeFileSync(file, 'print 2');
    await terminal.shows(/^Compile error.*Save \S+a.py to judge again/s);
    terminal.signal('SIGINT');
    await terminal.shows(/status 130/);
    expect(readdirSync(temporary)).toEqual([]);
  });
});

test('a terminal shows a progress bar, and then the report', async () => {
  const [terminal, leave] = [openTerminal(), join(scratchFolder(), 'leave')];
  // Until it has leave, it outlasts the bar's quiet start on boards of side 2, and holds the judging at side 3.
  const script = `input=$(cat)
    case $input in
      2*) [ -e ${leave} ] || sleep 1 ;;
      3*) until [ -e ${leave} ]; do sleep 0.1; done ;;
    esac
    echo "$input" | "${process.execPath}" tests/cli/contestant.mjs too-few`;
  terminal.tmux('resize-window', '-y', '80');
  terminal.run(`judge --lang en --time-limit 600 -- sh ${save('held.sh', script)}`);
  await terminal.shows(/[█░]{24} \d+\/\d+/);
  writeFileSync(leave, '');
  await expect
    .poll(terminal.screen, { timeout: 300_000 })
    .toMatch(/^Wrong answer.*Input:.*Expected: \d+.*too few moves.*Move 5:.*status 1/s);
});
