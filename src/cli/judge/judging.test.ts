import { expect, test } from 'vitest';
import { isMachineCode } from './judging.ts';
import { toolchainOf } from './toolchains.ts';

test('the files that are compiled to machine code are those of C, C++ and Rust', () => {
  const files = ['a.c', 'a.cpp', 'a.rs', 'A.java', 'a.py', 'a.js', 'a.ts'];
  expect(files.filter((file) => isMachineCode({ file, toolchain: toolchainOf(file) }))).toEqual(
    files.slice(0, 3),
  );
});

test.each([
  ['a binary alone', [process.execPath], true],
  ['a binary with a script', [process.execPath, 'main.js'], false],
  ['a script', ['.ci/run'], false],
  ['a folder', ['src'], false],
  ['a missing file', ['./no-such-program'], false],
])('a command that is %s', (_name, command, expected) => {
  expect(isMachineCode({ command })).toBe(expected);
});
