/** Habits from Visual Studio and old compilers that a judge does not take, as GCC and Clang complain of them. */
import type { Habit, HabitKind } from '../../languages/en/habits.ts';

const missingHeader = (names: string): RegExp =>
  new RegExp(`error: '?(${names})(?:: No such file|' file not found)`, 'i');

/** The linker of macOS puts an underscore before a name. */
const missingName = (names: string): RegExp =>
  new RegExp(
    `'(${names})' (?:was not declared|has not been declared|undeclared|does not name a type|is not a member)|` +
      `(?:undeclared identifier|unknown type name|no member named|undefined reference to) '(${names})'|` +
      `"_(${names})", referenced from`,
  );

const SECURE_FUNCTIONS = '(?:[sf]?scanf|[sf]?printf|f(?:re)?open|gets|mem[a-z]+|str[a-z]+|qsort)_s';
const PRECOMPILED_HEADERS = '(?:pch|stdafx|framework|targetver)\\.h';
const WINDOWS_HEADERS =
  '(?:windows|conio|tchar|intrin|io|crtdbg|direct|process|corecrt\\w*|vcruntime\\w*)\\.h';
const MICROSOFT_NAMES =
  '_?getche?|_?kbhit|Sleep|ZeroMemory|__int\\d+|_TCHAR|_countof|__max|__min|_?itoa|errno_t';
/** Visual Studio's <iostream> may bring them in. */
const STANDARD_NAMES =
  'mem(?:set|cpy|cmp|move)|str(?:len|cpy|cmp)|INT_MAX|INT_MIN|printf|scanf|pow|sqrt|log2|sort|reverse|max_element';

/** Each pattern captures the name at fault, or else the place stands for it. Of two that match a line, the first counts. */
const SIGNS: readonly (readonly [HabitKind, RegExp])[] = [
  ['secure-function', missingName(SECURE_FUNCTIONS)],
  ['precompiled-header', missingHeader(PRECOMPILED_HEADERS)],
  ['windows-only', missingHeader(WINDOWS_HEADERS)],
  ['windows-only', missingName(MICROSOFT_NAMES)],
  ['missing-include', missingName(STANDARD_NAMES)],
  ['min-max-macro', /undefined reference to '(min|max)'|"_(min|max)", referenced from/],
  ['void-main', /'(?:::)?(main)' (?:must return|is not) 'int'/],
  ['missing-return', /warning: .*(?:no return statement in|non-void function does not return a value \[)/],
  [
    'taken-name',
    /\b([yj][01n]|index|time|link|select|remove)(?:\W[^']*)?' (?:redeclared )?as different kind/,
  ],
];

/** The lines of the user's source that GCC and Clang quote. */
const QUOTED_SOURCE = /^\s*\d* \|.*/gm;

/** The habits that a compiler's errors or warnings show, the first of each kind. */
export function findHabits(compilerOutput: string): Habit[] {
  const lines = compilerOutput.replace(QUOTED_SOURCE, '').replace(/[‘’`]/g, "'").split('\n');
  const habits = new Map<HabitKind, Habit>();
  for (const line of lines) {
    const [kind, sign] = SIGNS.find(([, sign]) => sign.test(line)) ?? [];
    if (!kind || habits.has(kind)) continue;
    const name = sign!.exec(line)!.slice(1).find(Boolean) ?? /^.*?:\d+(?=:)/.exec(line)?.[0] ?? '';
    habits.set(kind, { kind, name });
  }
  return [...habits.values()];
}
