/** The languages that the page offers. It runs the first two, and gives a command for the others. */
export const PROGRAMMING_LANGUAGES = {
  python: { name: 'Python 3', file: 'main.py' },
  javascript: { name: 'JavaScript', file: 'main.js' },
  c: { name: 'C', file: 'main.c' },
  cpp: { name: 'C++', file: 'main.cpp' },
  java: { name: 'Java', file: 'Main.java' },
  rust: { name: 'Rust', file: 'main.rs' },
  typescript: { name: 'TypeScript', file: 'main.ts' },
} as const;

export type ProgrammingLanguage = keyof typeof PROGRAMMING_LANGUAGES;

export const LANGUAGE_KEYS = Object.keys(PROGRAMMING_LANGUAGES) as ProgrammingLanguage[];

/** For each input. Pyodide is slower than the command's Python, and gets three times as long. */
export const SECONDS = { python: 15, javascript: 5 } as const;

/** Half of the command's, since a browser's pointers have half the size. */
export const MEGABYTES = 512;

export type PageLanguage = keyof typeof SECONDS;

export function runsOnPage(language: ProgrammingLanguage): language is PageLanguage {
  return language in SECONDS;
}

/** What only that language says, at the start of a line so that comments do not count. The first that fits wins. */
const SIGNS: readonly [ProgrammingLanguage, RegExp][] = [
  ['cpp', /^[ \t]*(#[ \t]*include[ \t]*<(\w+|bits\/stdc\+\+\.h)>|using namespace \w+;)/m],
  ['c', /^[ \t]*(#[ \t]*include[ \t]*[<"]|int main[ \t]*\()/m],
  ['java', /^[ \t]*(import java\.|public static void main\b)/m],
  ['rust', /^[ \t]*(fn main[ \t]*\(|use std::)/m],
  ['typescript', /^[ \t]*((const|let) \w+|function \w+\(\w+)[ \t]*:[ \t]*(number|string|boolean)\b/m],
  [
    'javascript',
    /^[ \t]*((const|let|var) [\w$[{]|function[ \t]+[\w$]+[ \t]*\(|console\.log\(|require\(|import .* from ['"])/m,
  ],
  [
    'python',
    /^[ \t]*(def \w+[ \t]*\(|from [\w.]+ import |import [\w., ]+$|print\(|\w[\w, ]*=[ \t]*(int|list|map)\(.*input\(\))/m,
  ],
];

export function guessLanguage(source: string): ProgrammingLanguage | undefined {
  const plain = source.replaceAll('\u00a0', ' ');
  return SIGNS.find(([, sign]) => sign.test(plain))?.[0];
}

/** The solution's line that a compile error or a traceback blames. Python names it last, and JavaScript first. */
export function blamedLine(message: string): number | undefined {
  const place =
    [...message.matchAll(/File "Main\.py", line (\d+)/g)].at(-1) ?? /Main\.js:(\d+)/.exec(message);
  return place ? Number(place[1]) : undefined;
}
