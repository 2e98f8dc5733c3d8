import { describe, expect, test } from 'vitest';
import { outlineJava } from './java.ts';
import { limitsOf } from './submission.ts';
import { STATED_LIMITS } from './toolchain.ts';
import { toolchainOf } from './toolchains.ts';

const MAIN = 'public static void main(String[] args) { int[] a = { 1 }; }';

test.each([
  [`class Main { ${MAIN} }`, 'Main', 'Main'],
  [`package a . b;\nimport java.util.*;\npublic final class B { ${MAIN} }`, 'B', 'a.b.B'],
  [`class Node { public class Leaf {} }\nclass Solution { ${MAIN} }`, 'Main', 'Solution'],
  [`public class Board {}\nclass Runner { ${MAIN} }`, 'Board', 'Runner'],
  [`class Test { ${MAIN} }\npublic class B { ${MAIN} }`, 'B', 'B'],
  [`public class A { static class B { ${MAIN} } }`, 'A', 'A$B'],
  [
    `// package a;\n/* public class X { */ public class A { char c = '{'; String s = "\\"}//"; ${MAIN} }`,
    'A',
    'A',
  ],
  [`@SuppressWarnings({"all"}) public class A { Object o = A.class; int record; ${MAIN} }`, 'A', 'A'],
  [`public @SuppressWarnings({"all"}) class A { ${MAIN} }`, 'A', 'A'],
  [`package 백준; public class _12100_이공사팔 { ${MAIN} }`, '_12100_이공사팔', '백준._12100_이공사팔'],
  ['void main() {}', 'Main', 'Main'],
])('Java: %s', (source, fileName, mainClass) => {
  expect(outlineJava(source)).toEqual({ fileName, mainClass });
});

test.each([
  ['main.cpp', 1, 512],
  ['main.rs', 1, 512],
  ['main.py', 5, 1056],
  ['main.js', 5, 1024],
  ['main.ts', 5, 1024],
  ['tsx main.ts', 5, 1024],
  ['Main.java', 3, 1040],
  ['./a.out', 1, 512],
  ['/usr/bin/python3.12 main.py', 5, 1056],
  ['py.exe main.py', 5, 1056],
  ['node main.js', 5, 1024],
  ['java Main', 3, Number.POSITIVE_INFINITY],
])('%s gets %i s and %d MB', (words, seconds, megabytes) => {
  const toolchain = words.includes(' ') ? undefined : toolchainOf(words);
  const submission = toolchain ? { file: words, toolchain } : { command: words.split(' ') };
  expect(limitsOf(submission)).toEqual({ seconds, megabytes });
});

const recipeOn = (platform, extension, source = '') =>
  toolchainOf(`a${extension}`).recipe({
    source,
    extension,
    tool: 'tool',
    folder: 'folder',
    limits: STATED_LIMITS,
    platform,
  });

test.each([
  ['darwin', '.cpp', '-Wl,-stack_size,0x10000000'],
  ['darwin', '.rs', '-Clink-arg=-Wl,-stack_size,0x10000000'],
  ['win32', '.c', '-Wl,--stack,268435456'],
  ['win32', '.rs', '-Clink-arg=/STACK:268435456'],
])('on %s, the linker gives %s its stack', (platform, extension, flag) => {
  expect(recipeOn(platform, extension).compile[0]).toContain(flag);
});

describe('on Windows', () => {
  const recipe = (extension, source) => recipeOn('win32', extension, source);

  test('py is asked first', () => {
    expect(toolchainOf('a.py').probes('win32')[0].slice(0, 2)).toEqual(['py', '-3']);
  });

  test.each(['.c', '.cpp', '.rs'])('%s makes and runs an .exe', (extension) => {
    const { compile, run } = recipe(extension);
    expect(run[0]).toMatch(/\.exe$/);
    expect(compile[0]).toContain(run[0]);
  });

  test('a program written for /dev/stdin reads standard input', () => {
    expect(recipe('.py', 'open("/dev/stdin")').copy.text).toBe('open(0)');
    expect(recipe('.js', "read(process.platform === 'linux' ? '/dev/stdin' : 'in')").copy.text).toBe(
      "read('linux' === 'linux' ? 0 : 'in')",
    );
  });
});
