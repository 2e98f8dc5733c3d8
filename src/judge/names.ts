/** The names for `--problem`. They stand apart because the command reads them as it starts. */
export const PROBLEM_NAMES = ['12100', '12094', 'super2048', 'swea6109', 'kattis', 'codetree'] as const;

export type ProblemName = (typeof PROBLEM_NAMES)[number];

export const DEFAULT_PROBLEM: ProblemName = '12100';

/** The numbers by which students know a problem that has a name. */
export const PROBLEM_NUMBERS: ReadonlyMap<string, ProblemName> = new Map([
  ['12209', 'super2048'],
  ['6109', 'swea6109'],
]);

/** The problem with this name or number. */
export function problemNamed(word: string): ProblemName | undefined {
  return PROBLEM_NAMES.find((name) => name === word) ?? PROBLEM_NUMBERS.get(word);
}
