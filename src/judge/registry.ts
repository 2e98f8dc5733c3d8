// The imports are static: for a dynamic one, esbuild wraps the solver in every bundle of the library.
import { largestTileProblem } from './largest-tile/problem.ts';
import { PROBLEM_NAMES, type ProblemName } from './names.ts';
import { oneMoveProblem } from './one-move/problem.ts';
import type { Problem } from './problem.ts';

const MAKERS: Readonly<Record<ProblemName, () => Problem>> = {
  12100: () => largestTileProblem(5),
  12094: () => largestTileProblem(10),
  super2048: () => oneMoveProblem('super2048'),
  swea6109: () => oneMoveProblem('swea6109'),
  kattis: () => oneMoveProblem('kattis'),
  codetree: () => oneMoveProblem('codetree'),
};

/** Every problem, by its name. A map keeps their order, where an object sorts the numbers. */
export const PROBLEMS: ReadonlyMap<string, () => Problem> = new Map(
  PROBLEM_NAMES.map((name) => [name, MAKERS[name]]),
);
