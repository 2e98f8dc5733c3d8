// Holds what the statements say, in every language, to the engine.
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../languages/index.ts';
import { applyMove } from '../rules/move.ts';
import { parseBoard } from '../rules/read/parse.ts';
import { solveByReference } from '../solver/reference.ts';
import { EXAMPLES } from './examples.ts';
import { PROBLEM_NAMES, problemNamed } from './names.ts';
import { PROBLEMS } from './registry.ts';

const [english, ...translations] = await Promise.all(
  Object.values(LANGUAGES).map(async ({ load }) => (await (await load()).catalogue.statements()).problems),
);
const numbersIn = (text) => text.match(/\d+/g) ?? [];

describe.each(PROBLEM_NAMES)('%s', (name) => {
  test('each example has the form of an input, the right answer and a note', () => {
    const problem = PROBLEMS.get(name)();
    const worked = EXAMPLES[name].map(({ input }) => {
      const testCase = problem.readInput(input);
      return { input: problem.writeInput(testCase), output: problem.writeOutput(problem.answer(testCase)) };
    });
    expect(worked).toEqual(EXAMPLES[name]);
    expect(english[name].notes).toHaveLength(worked.length);
  });

  test('a translation has the same figures', () => {
    const figures = (statement) =>
      Object.entries(statement).map(([part, texts]) => [
        part,
        [texts]
          .flat()
          .map((text) =>
            [...new Set(numbersIn(text))].filter((digits) => part !== 'limits' || digits !== '2').sort(),
          ),
      ]);
    for (const other of translations) expect(figures(other[name])).toEqual(figures(english[name]));
  });
});

test('the rows in the rules move as they say', () => {
  const moves = [...english[12100].rules.join().matchAll(/Moved (\w)\w+, ([\d ]+) becomes ([\d ]+)/g)];
  expect(moves).toHaveLength(3);
  for (const [, initial, before, after] of moves)
    expect(applyMove(parseBoard(before), initial.toUpperCase()).board).toEqual(parseBoard(after));
});

test('the paths and the counts of moves in the notes are true', () => {
  const boards = EXAMPLES[12100].map(({ input }) => parseBoard(input));
  const reached = english[12100].notes.map((note, index) => {
    const path = note.match(/\b(?:left|right|up|down)\b/gi).map((word) => word[0].toUpperCase());
    const end = path.reduce((board, direction) => applyMove(board, direction).board, boards[index]);
    return `${Math.max(...end.flat())}\n`;
  });
  expect(reached).toEqual(EXAMPLES[12100].map(({ output }) => output));
  expect([4, 9].map((moves) => solveByReference(boards[1], moves).maxTile)).toEqual([32, 64]);
});

test('a problem is known by its name or its number', () => {
  expect(['kattis', '12209', '6109', 'constructor'].map(problemNamed)).toEqual([
    'kattis',
    'super2048',
    'swea6109',
    undefined,
  ]);
});
