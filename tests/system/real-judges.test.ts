// Programs that real judges take, or refuse for a known reason. Each is built as the command builds it, and run once.
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { build } from '../../src/cli/judge/build.ts';
import { toolchainOf } from '../../src/cli/judge/toolchains.ts';
import { UserProgram } from '../../src/cli/judge/user-program.ts';
import { Workspace } from '../../src/cli/judge/workspace.ts';
import { judge as english } from '../../src/languages/en/judge.ts';
import { findOnPath } from '../../testbed/find-program.ts';
import { scratchFolder, tilefold } from '../cli/run.ts';

const LIMITS = { seconds: 600, megabytes: 1024 };
const OK = { ended: 'normally', stdout: expect.stringMatching(/^ok\s*$/) };

function save(name, source) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, source, { mode: 0o755 });
  return file;
}

/** The compile error, or else how the run ends. */
async function runOnce(name, source, toolchain = toolchainOf(name)) {
  const workspace = new Workspace(english.setUp);
  onTestFinished(() => workspace.close());
  const built = await build({ file: save(name, source), toolchain }, LIMITS, workspace, english.setUp);
  return 'compileError' in built ? built : new UserProgram(built, LIMITS, workspace).run('2\n');
}

describe('the stack', () => {
  const LARGE_ARRAY = `#include <stdio.h>
    int main() { volatile char cells[200 << 20]; cells[0] = 1; cells[sizeof cells - 1] = 1; puts("ok"); }`;
  const DEEP_PYTHON = `import functools, sys
sys.setrecursionlimit(10 ** 6)
depth = functools.lru_cache(None)(lambda n: n and 1 + depth(n - 1))
print(depth(100000) and 'ok')`;
  const DEEP_SCRIPT = "const depth = (n) => n && 1 + depth(n - 1); console.log(depth(300000) && 'ok');";
  const python = toolchainOf('a.py');
  const pythonOnMac = { ...python, recipe: (context) => python.recipe({ ...context, platform: 'darwin' }) };

  test.each([
    ['a.c', LARGE_ARRAY],
    ['a.cpp', LARGE_ARRAY],
    [
      'a.rs',
      `fn fill() { std::hint::black_box(&mut [0u8; 32 << 20]); }
      fn main() { fill(); std::thread::spawn(fill).join().unwrap(); println!("ok"); }`,
    ],
    [
      'a.java',
      `class A {
        static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        public static void main(String[] a) { depth(500000); System.out.println("ok"); }
      }`,
    ],
    ['a.py', DEEP_PYTHON],
    ['a.js', DEEP_SCRIPT],
    ['a.ts', DEEP_SCRIPT],
  ])('is large for %s', async (name, source) => {
    expect(await runOnce(name, source)).toEqual(OK);
  });

  test('is large for Python on a thread, which ends as it would without', async () => {
    const run = (source) => runOnce('a.py', source, pythonOnMac);
    expect(await run(DEEP_PYTHON)).toEqual(OK);
    expect(await run("if __name__ == '__main__' and input() == '2': print('ok'); exit()")).toEqual(OK);
    expect(await run('\n1 / 0')).toMatchObject({
      how: 'exit 1',
      stderr: expect.stringMatching(/a.py", line 2.*Zero/s),
    });
  });

  test.each([
    ['a.js', 'const endless = () => 1 + endless(); endless();', /RangeError/],
    ['a.py', 'def depth(n): return n and 1 + depth(n - 1)\ndepth(2000)', /RecursionError/],
  ])('overflows in %s with the error of its language', async (name, source, error) => {
    expect(await runOnce(name, source)).toMatchObject({
      how: 'exit 1',
      stderr: expect.stringMatching(error),
    });
  });
});

describe('C and C++ of any age', () => {
  const main = (body) => `int main() { ${body}; puts("ok"); }`;
  const USING = '#include <cstdio>\n#include <vector>\nusing namespace std;\n';

  test.each([
    ['C++98', 'a.cpp', `${USING}int move[4], next; ${main('move[0] = next')}`],
    [
      'C++98 pairs',
      'a.cpp',
      `${USING}#include <utility>\n${main('int row = 0; make_pair<int, int>(row, row)')}`,
    ],
    ['C++11', 'a.cpp', `${USING}${main('char line[9]; auto read = gets(line)')}`],
    [
      'C++14',
      'a.cpp',
      `${USING}int size, data; auto one() { return 1; } ${main('size = data = one(); uint8_t tile')}`,
    ],
    ['C++17', 'a.cpp', `${USING}int span, concept; ${main('vector row{ 2 }; span = concept')}`],
    ['C++20', 'a.cpp', `#include <bit>\n${USING}${main('popcount(7u)')}`],
    [
      'C99',
      'a.c',
      'side;\nmain() { int *cell = side; for (int i = 0; i < 1; i++) show(i); }\nshow(i) { puts("ok"); return; }',
    ],
  ])('%s', async (_standard, name, source) => {
    expect(await runOnce(name, source)).toEqual(OK);
  });

  test("an old program's slip is not buried under the errors of a newer standard", async () => {
    const { compileError } = await runOnce('a.cpp', `${USING}int size;\nint main() { size = 1;\nreturn 0 }`);
    expect(compileError).toMatch(/a.cpp:6:/);
    expect(compileError).not.toMatch(/ambiguous|-Wno-|global scope/);
  });

  test('a compiler with no bits/stdc++.h is given one', async () => {
    // This one finds the header only where the judge has put it.
    const compiler = save('g++', `#!/bin/sh\nexec ${findOnPath('g++')} $(echo "$@" | sed s/-idirafter/-I/)`);
    vi.stubEnv('PATH', `${join(compiler, '..')}${delimiter}${process.env.PATH}`);
    onTestFinished(() => vi.unstubAllEnvs());
    const source = `#include <bits/stdc++.h>\nusing namespace std;
      #ifdef _GLIBCXX_CODECVT
      #error This is the compiler's own header.
      #endif
      ${main('map<int, deque<int>> m; optional<array<int, 4>> row; memset(&row, 0, INT_MAX & 0); cin.tie(0)')}`;
    expect(await runOnce('a.cpp', source)).toEqual(OK);
  });
});

describe('a habit is named', () => {
  const judge = (file, ...flags) => tilefold(['judge', '--time-limit', '600', ...flags, file]).stdout;

  test.each([
    [
      'a.cpp',
      '#include <cstdio>\nint main() { int n; scanf_s("%d", &n); }',
      'compile-error',
      ['secure-function'],
    ],
    [
      'a.c',
      'int main() { int n; scanf_s("%d", &n); return max(n, 0); }',
      'compile-error',
      ['secure-function', 'min-max-macro'],
    ],
    ['a.cpp', '#include "stdafx.h"', 'compile-error', ['precompiled-header']],
    ['a.cpp', '// scanf_s, pch.h\nint main() { slip }', 'compile-error', []],
    ['a.c', '#include <stdio.h>\nvoid main() { printf("%d\\n", 2); }', 'runtime-error', ['void-main']],
    [
      'a.cpp',
      '#include <cstdio>\nint n;\nint read() { scanf("%d", &n); }\nint main() { read(); throw n; }',
      'runtime-error',
      ['missing-return'],
    ],
  ])('in %s: %s', (name, source, verdict, kinds) => {
    const report = JSON.parse(judge(save(name, source), '--json'));
    expect([report.verdict, report.clues.map(({ kind }) => kind)]).toEqual([verdict, kinds]);
  });

  test("below the compiler's words, in the report's language", () => {
    expect(judge(save('a.c', '#include "pch.h"'), '--lang', 'ko')).toMatch(
      /^컴파일 에러\n.*a.c:1:.*\n\n단서: pch.h .*Visual Studio/s,
    );
  });
});
