/** What a compiler on the student's machine took, and a judge does not. Each is given the name or the place at fault. */
export const habits = {
  'secure-function': (name: string) =>
    `${name} is Visual Studio's, and judges do not have it. Write ${name.replace(/_s$/, '').replace(/^gets$/, 'fgets')}, with its own arguments. Visual Studio takes that too, with #define _CRT_SECURE_NO_WARNINGS on the first line.`,
  'precompiled-header': (name: string) =>
    `${name} belongs to a Visual Studio project, and a judge gets only this one file. Delete that #include, and include the standard headers that you use.`,
  'windows-only': (name: string) =>
    `${name} is only on Windows, and judges run Linux. Use standard C or C++ in its place, and take out any pause for a key.`,
  'missing-include': (name: string) =>
    `${name} needs its own #include on a judge, though Visual Studio may bring it in with another header. In C++, #include <bits/stdc++.h> has them all.`,
  'min-max-macro': (name: string) =>
    `${name} is a macro of Visual Studio's, and standard C has none. Write that function yourself.`,
  'void-main': () =>
    'Visual Studio takes void main, but a judge needs the status 0. Write int main, and return 0.',
  'missing-return': (place: string) =>
    `The function at ${place} has a result type, but no return. Old compilers let that pass, and today's may crash or hang on it. Make it void, or return a value.`,
  'taken-name': (name: string) =>
    `${name} is a function in the standard headers of Linux, so a global variable cannot have that name. Rename it.`,
};

export type HabitKind = keyof typeof habits;

export interface Habit {
  readonly kind: HabitKind;
  readonly name: string;
}
