/** The examples of the statements, which are the same in every language. */
import type { ProblemName } from './names.ts';

export interface StatementExample {
  readonly input: string;
  readonly output: string;
}

const THREE_MOVES = '3\n4 0 4\n2 0 8\n0 2 16\n';
const MANY_MOVES = '4\n4 0 16 0\n32 0 8 32\n8 0 4 0\n0 32 0 0\n';
const TWO_CASES = '2\n3 right\n8 8 8\n4 0 4\n4 2 2\n2 up\n0 64\n16 64\n';
const [FIRST_ANSWER, SECOND_ANSWER] = ['0 8 16\n0 0 8\n0 4 4\n', '16 128\n0 0\n'];
const CLASSIC_BOARD = '8 8 16 0\n0 32 0 32\n8 4 4 4\n2 2 2 2\n';
const MOVED_LEFT = '16 16 0 0\n64 0 0 0\n8 8 4 0\n4 4 0 0\n';
const MOVED_DOWN = '0 8 0 0\n0 32 16 32\n16 4 4 4\n2 2 2 2\n';

export const EXAMPLES: Readonly<Record<ProblemName, readonly StatementExample[]>> = {
  12100: [
    { input: THREE_MOVES, output: '32\n' },
    { input: MANY_MOVES, output: '64\n' },
  ],
  12094: [
    { input: THREE_MOVES, output: '32\n' },
    { input: MANY_MOVES, output: '128\n' },
  ],
  super2048: [{ input: TWO_CASES, output: `Case #1:\n${FIRST_ANSWER}Case #2:\n${SECOND_ANSWER}` }],
  swea6109: [{ input: TWO_CASES, output: `#1\n${FIRST_ANSWER}#2\n${SECOND_ANSWER}` }],
  kattis: [
    { input: `${CLASSIC_BOARD}0\n`, output: MOVED_LEFT },
    { input: `${CLASSIC_BOARD}3\n`, output: MOVED_DOWN },
  ],
  codetree: [
    { input: `${CLASSIC_BOARD}L\n`, output: MOVED_LEFT },
    { input: `${CLASSIC_BOARD}D\n`, output: MOVED_DOWN },
  ],
};
