import { expect, test } from 'vitest';
import { habits as english } from '../../languages/en/habits.ts';
import { habits as korean } from '../../languages/ko/habits.ts';
import { findHabits } from './habits.ts';

// As GCC, Clang and the linkers of Linux and macOS word them.
test.each([
  [
    'a.cpp:2:19: error: ‘scanf_s’ was not declared in this scope; did you mean ‘scanf’?',
    'secure-function',
    'scanf_s',
  ],
  ["a.cpp:2:19: error: use of undeclared identifier 'memcpy_s'", 'secure-function', 'memcpy_s'],
  ["Main.c:(.text.startup+0x13): undefined reference to `printf_s'", 'secure-function', 'printf_s'],
  ['  "_freopen_s", referenced from:', 'secure-function', 'freopen_s'],
  ['a.cpp:1:10: fatal error: pch.h: No such file or directory', 'precompiled-header', 'pch.h'],
  ["a.cpp:1:10: fatal error: 'StdAfx.h' file not found", 'precompiled-header', 'StdAfx.h'],
  ['a.c:1:10: fatal error: Windows.h: No such file or directory', 'windows-only', 'Windows.h'],
  ['a.cpp:3:1: error: ‘__int64’ does not name a type', 'windows-only', '__int64'],
  ["a.c:3:1: error: unknown type name '__int64'", 'windows-only', '__int64'],
  ["a.cpp:9:3: error: 'memset' was not declared in this scope", 'missing-include', 'memset'],
  ["a.cpp:9:8: error: no member named 'sort' in namespace 'std'", 'missing-include', 'sort'],
  ["Main.c:(.text+0x2f): undefined reference to `max'", 'min-max-macro', 'max'],
  ['a.cpp:2:1: error: ‘::main’ must return ‘int’', 'void-main', 'main'],
  ["a.c:2:1: warning: return type of 'main' is not 'int' [-Wmain-return-type]", 'void-main', 'main'],
  [
    'C:\\a.cpp:3:26: warning: no return statement in function returning non-void',
    'missing-return',
    'C:\\a.cpp:3',
  ],
  [
    'a.cpp:3:26: warning: non-void function does not return a value [-Wreturn-type]',
    'missing-return',
    'a.cpp:3',
  ],
  ['a.cpp:2:5: error: ‘int index [4]’ redeclared as different kind of entity', 'taken-name', 'index'],
  ["a.cpp:2:5: error: redefinition of 'y1' as different kind of symbol", 'taken-name', 'y1'],
])('%s', (line, kind, name) => {
  expect(findHabits(`${line}\n${line}`)).toEqual([{ kind, name }]);
  for (const texts of [english, korean]) expect(texts[kind](name)).toContain(name);
});

test.each([
  "a.cpp:2:9: error: expected ';' before 'scanf_s'",
  "    2 | // 'scanf_s' was not declared",
  "a.cpp:2:9: error: 'my_scanf_s' was not declared in this scope",
  'a.cpp:1:10: fatal error: stdio.h: No such file or directory',
  'a.cpp:8:1: warning: non-void function does not return a value in all control paths [-Wreturn-type]',
])('no habit is named for %s', (line) => {
  expect(findHabits(line)).toEqual([]);
});
