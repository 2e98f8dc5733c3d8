import { expect, test } from 'vitest';
import { judge } from './judge.ts';
import type { Problem } from './problem.ts';
import type { Program } from './trial.ts';

const writeList = (numbers: number[]): string => `${numbers.join(' ')}\n`;
const readList = (text: string): number[] => text.trim().split(' ').map(Number);
const sorted = (numbers: number[]): number[] => numbers.toSorted((a, b) => a - b);

/** A problem whose cases are no boards, whose answers are no numbers, and which has no diagnosis. */
const SORTING: Problem<number[], number[]> = {
  trivialCase: [1],
  suite: () => [
    [3, 1, 2],
    [7, 30, 5, 4],
  ],
  answer: sorted,
  writeInput: writeList,
  writeOutput: writeList,
  readOutput: (stdout) => (/^[\d ]+\n$/.test(stdout) ? readList(stdout) : undefined),
  isSameAnswer: (a, b) => String(a) === String(b),
  shrink: (numbers) => (numbers.length > 1 ? numbers.map((_, index) => numbers.toSpliced(index, 1)) : []),
  illustrate: () => ({ board: [[2]], moves: 0, path: '' }),
};

function printing(respond: (numbers: number[]) => string, inputs: string[] = []): Program {
  return {
    concurrency: 2,
    serialise: async () => {},
    async run(input) {
      inputs.push(input);
      return { ended: 'normally', stdout: respond(readList(input)) };
    },
  };
}

test("answers are compared in the problem's own way", async () => {
  const right = printing((numbers) => writeList(sorted(numbers)));
  expect(await judge(right, SORTING, SORTING.suite(1))).toEqual({ cases: 2 });
});

test('a failure is shrunk by the problem, and only that case is run again', async () => {
  const inputs: string[] = [];
  const asText = printing((numbers) => writeList(numbers.toSorted()), inputs);
  expect(await judge(asText, SORTING, SORTING.suite(1))).toMatchObject({
    failure: { verdict: 'wrong-answer', testCase: [30, 4], expected: [4, 30], actual: [30, 4] },
    diagnosis: undefined,
  });
  // The inputs of other problems, which are tried for a clue, have several lines.
  const own = inputs.filter((input) => !input.trim().includes('\n'));
  const repeated = own.filter((input, index) => own.indexOf(input) !== index);
  expect(new Set(repeated)).toEqual(new Set(['30 4\n']));
});

test('runs that share a file are judged again, one at a time', async () => {
  let file = '';
  const program = {
    concurrency: 2,
    async serialise() {
      program.concurrency = 1;
    },
    async run(input: string) {
      file = input;
      // A run that has started alongside writes over the file here.
      await Promise.resolve();
      return { ended: 'normally', stdout: writeList(sorted(readList(file))) } as const;
    },
  };
  expect(await judge(program, SORTING, SORTING.suite(1))).toEqual({ cases: 2 });
  expect(program.concurrency).toBe(1);
});

test('output that the problem cannot read is no answer', async () => {
  const chatty = printing(() => 'sorted!\n');
  const { failure } = await judge(chatty, SORTING, SORTING.suite(1));
  expect(failure).toMatchObject({ verdict: 'bad-output', testCase: [2], actual: undefined });
});
