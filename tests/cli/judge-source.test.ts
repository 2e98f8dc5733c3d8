import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { solveByReference } from '../../src/solver/reference.ts';
import { openTerminal } from '../system/tmux.ts';
import { scratchFolder, start, tilefold, tilefoldOnFullDisk } from './run.ts';

const EXTENSIONS = ['py', 'c', 'cpp', 'java', 'js', 'rs'];
/** Far more than any run needs, so that a busy machine changes no verdict. */
const UNHURRIED = ['--time-limit', '60'];
const KOREAN = { LC_ALL: 'ko_KR.UTF-8' };
const measuresMemory = process.platform === 'linux';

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
    expect(report.peakMegabytes > 0).toBe(measuresMemory);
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
    expect(report).toEqual({ status: 1, verdict: 'compile-error' });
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

  test('C++20', () => {
    const source = '#include <bit>\n#include <cstdio>\nint main() { printf("%d bits", std::popcount(7u)); }';
    expect(outputOf('a.cc', source)).toBe('3 bits');
  });

  test('JavaScript as a module, and as a script among modules', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    const read = "console.log(fs.readFileSync('./dev/stdin', 'utf8'))";
    expect(outputOf('a.js', `import fs from 'fs'; ${read}`)).toBe('1\n2');
    expect(outputOf('a.js', `const fs = require('fs'); ${read}`, { TMPDIR: folder })).toBe('1\n2');
  });

  test('a deep Java stack still shows its exception', () => {
    const source = 'class A { public static void main(String[] a) { main(a); } }';
    expect(judge([save('mine.java', source)]).stderr).toMatch(
      /StackOverflowError\s+at A.main\(mine.java:1\)/,
    );
  });

  test("Node's own frames do not hide its error", () => {
    const file = save('mine.js', "require('fs').readFileSync('input.txt')");
    const { stdout } = tilefold(['judge', ...UNHURRIED, file]);
    expect(stdout).toMatch(/ENOENT: no such file.*'input.txt'\n +at .*mine.js:1:/);
  });

  test('a crash names the line in the file that was given', () => {
    const file = save('mine.py', 'n = int(input())\nprint([][n])\n');
    expect(judge([file])).toMatchObject({
      verdict: 'runtime-error',
      stderr: expect.stringContaining(`File "${file}", line 2`),
    });
  });
});

describe('ways of calling', () => {
  test('a script with a #! line still runs as itself', () => {
    const script = save('a.py', '#!/bin/sh\necho "from $0"\n', 0o755);
    expect(judge([script]).stdout).toBe(`from ${script}\n`);
    const PATH = `${join(script, '..')}${delimiter}${process.env.PATH}`;
    expect(judge(['--', 'a.py'], { PATH }).stdout).toBe(`from ${script}\n`);
  });

  test('a command needs no dashes unless it has options', () => {
    expect(judge(['echo', 'a', 'b', '--seed', '2']).stdout).toBe('a b\n');
  });

  test.each([
    [['python3', '-u', 'x.py'], /put -- first:\n {2}tilefold judge -- python3 -u x.py\n$/, /--를 넣으세요/],
    [
      ['--seed', '7', 'java', '-cp', 'my classes', 'Main', '--json'],
      /tilefold judge --seed 7 --json -- java -cp "my classes" Main\n$/,
      /-cp 옵션이 없습니다/,
    ],
    [['main.py', '--jsno'], /unknown option '--jsno'\n\(Did you mean --json\?\)/, /비슷한 옵션: --json/],
    [['main.py', '--problem', '1'], /12100, 12094/, /쓸 수 있는 값: 12100, 12094/],
    [['main.py', '--memory-limit', '1'], /from 16 to 65536/, /--memory-limit 옵션의 값/],
    [['main.py', 'input.txt'], /"input.txt" is one word too many/, /하나만 받습니다/],
    [['--', 'python3 main.py'], /one pair of quotes/, /따옴표/],
    [['my main.py'], /cannot read my main.py/, /읽을 수 없습니다/],
    [['missing.cpp'], /cannot read missing.cpp: there is no such file/, /그런 파일이나 폴더가 없습니다/],
    [['README.md'], /builds are .py .c .cpp .java .js .rs/, /컴파일하는 소스 파일/],
    [['--export', 'README.md'], /cannot export to README.md: it already exists/, /같은 이름의 파일/],
    [['--watch', 'true'], /needs a file/, /지켜볼 파일/],
    [['--watch', 'missing.py'], /cannot read missing.py/, /읽을 수 없습니다/],
    [[], /name the program/, /채점할 프로그램/],
  ])('%j gets advice in both languages', (args, english, korean) => {
    const failure = (message) => ({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    expect(tilefold(['judge', ...args])).toEqual(failure(english));
    expect(tilefold(['judge', ...args], '', KOREAN)).toEqual(failure(korean));
  });

  test('--lang counts even after the mistake', () => {
    expect(tilefold(['judge', '--time-limit', 'x', '--lang', 'ko']).stderr).toMatch(/올바르지 않습니다/);
  });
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

  test.runIf(measuresMemory)('memory is measured through a shell, and held to the limit', () => {
    const file = save('a.py', "import time\nheld = b'x' * (100 << 20)\ntime.sleep(600)");
    const args = ['judge', ...UNHURRIED, '--memory-limit', '64', '--', 'sh', '-c', `python3 ${file}; exit`];
    expect(tilefold(args).stdout).toMatch(/^Memory limit exceeded.*more than 64 MB/s);
  });

  test.runIf(measuresMemory)('the peak is that of the hungriest run', () => {
    const hungry = solution('c')
      .replace('<stdio.h>', '<stdio.h>\n#include <string.h>\n#include <unistd.h>\nchar held[100 << 20];')
      .replace('  printf(', '  if (n == 20) memset(held, 1, sizeof held), usleep(300000);\n  printf(');
    const { peakMegabytes, slowestSeconds } = judge([save('a.c', hungry)]);
    expect(peakMegabytes).toBeGreaterThan(100);
    expect(peakMegabytes).toBeLessThan(110);
    expect(slowestSeconds).toBeGreaterThan(0.3);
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

  test('a temporary folder that is missing', () => {
    const TMPDIR = join(scratchFolder(), 'gone');
    expect(tilefold(['judge', C], '', { TMPDIR })).toEqual(fault(70, /gone: there is no such.*not at fault/));
    expect(tilefold(['judge', C], '', { TMPDIR, ...KOREAN })).toEqual(fault(70, /잘못이 아닙니다/));
  });

  test.each([
    ['the source', 0, [C]],
    ['the compiler', 4, [C]],
    ['the input', 0, ['echo', '2']],
    ['the output', 1, ['seq', '1000']],
  ])('a temporary folder with no room for %s', (_name, blocks, args) => {
    expect(tilefoldOnFullDisk(blocks, ['judge', ...args])).toEqual(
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
