import { expect, test } from 'vitest';
import { originalsOf, Question } from '../../../testbed/mutation/mutants.ts';
import { coveringBoards } from './suite.ts';

test.each(['chosenBy', 'heldOut'])('the solutions that are mutated (%s) are right', (half) => {
  for (const moves of [5, 10]) {
    const questions = coveringBoards(moves)
      .filter((_, index) => index % 12 === 0)
      .map((board) => new Question(board, moves));
    const fails = (solution) =>
      questions.some((question) => (solution.scope || question.isSearchable) && solution.failsOn(question));
    expect(originalsOf(half, moves).filter(fails)).toEqual([]);
  }
});
