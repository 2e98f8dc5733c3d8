import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';

const pyodide = await loadPyodide();
const Solution = pyodide.runPython(readFileSync(new URL('harness.py', import.meta.url), 'utf8'));
const streams = { stdout: '', stderr: '' };
const writerTo = (name) => ({
  write(bytes) {
    streams[name] += Buffer.from(bytes);
    return bytes.length;
  },
});
pyodide.setStdout(writerTo('stdout'));
pyodide.setStderr(writerTo('stderr'));

function run(source, input = '') {
  Object.assign(streams, { stdout: '', stderr: '' });
  const solution = Solution('Main.py', source);
  const compileError = solution.compile();
  return compileError ? { compileError } : { how: solution.run(input), ...streams };
}

test.each([
  'print(int(input()) + int(input()))',
  'import sys\ninput = sys.stdin.readline\nprint(int(input()) + int(input()))',
  'from sys import stdin, stdout\nstdout.write(str(sum(map(int, stdin))))',
  'import sys\nsys.stdout.buffer.write(b"%d" % sum(map(int, sys.stdin.buffer.read().split())))',
  'print(sum(map(int, open(0))))',
  'with open(0) as f, open(1, "w") as g: print(sum(map(int, f)), file=g)',
  'out = open(1, "w")\nout.write(str(sum(map(int, open("/dev/stdin")))))',
  'import sys\nsys.stdin = open("./dev/stdin")\nprint(int(input()) + int(input()))',
  'import io, os\nread = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline\nos.write(1, b"%d" % (int(read()) + int(read())))',
  'import fileinput\nprint(sum(map(int, fileinput.input())))',
  'import atexit, io, sys\nsys.stdout = kept = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(kept.getvalue()))\nprint(int(input()) + int(input()))',
  'print(int(input()) + int(input()))\nexit()\nprint("more")',
  'import os\nprint(int(input()) + int(input()), flush=True)\nos._exit(0)',
  'from copy import deepcopy\nif __name__ == "__main__":\n    print(sum(deepcopy([int(input()), int(input())])))',
  'from dataclasses import dataclass\n@dataclass\nclass Pair:\n    a: "int"\nprint(Pair(int(input())).a + int(input()))',
  'import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return f(n - 1) if n else int(input())\nprint(f(50000) + f(1))',
  'import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(int(input()) + int(input()))).start()',
  '# -*- coding: cp949 -*-\n합 = int(input()) + int(input())  # 한글\nprint(합)',
])('a solution reads and prints in every run: %s', (source) => {
  for (const first of [1, 20]) {
    const { how, stdout, stderr } = run(source, `${first}\n2\n`);
    expect([how, stdout.trim(), stderr]).toEqual([undefined, `${first + 2}`, '']);
  }
});

test('a run leaves nothing to the next', () => {
  run(
    'import builtins, sys\nbest = 4\nbuiltins.input = builtins.spare = None\nsys.setrecursionlimit(77)\nsys.stdout.close()',
  );
  const source =
    'import builtins, sys\nprint("best" in globals(), "spare" in dir(builtins), input(), sys.getrecursionlimit())';
  expect(run(source, 'x\n').stdout).toBe('False False x 1000\n');
});

test("an error names the solution's own lines", () => {
  expect(run('x = 1\nif x\n  pass').compileError).toMatch(
    /^ {2}File "Main.py", line 2\n {4}if x\n.*SyntaxError/s,
  );
  expect(run('import json\ndef read():\n    return json.loads("x")\nread()')).toMatchObject({
    how: 'JSONDecodeError',
    stderr: expect.stringMatching(
      /line 4, in <module>.*line 3, in read\n {4}return json.loads\("x"\)\njson/s,
    ),
  });
  expect(run('input()').how).toBe('EOFError');
  expect(run('exit(3)').how).toBe('exit 3');
});

test('endless recursion is an error that the interpreter outlasts', () => {
  expect(run('import sys\nsys.setrecursionlimit(10**6)\ndef f(): f()\nf()').how).toBe('RecursionError');
  expect(run('print(1)').stdout).toBe('1\n');
});
