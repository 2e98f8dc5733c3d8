// Judges the wrong solutions that were once accepted.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countTiles } from '../../src/judge/boards.ts';
import { solveByReference } from '../../src/solver/reference.ts';
import { tilefold } from '../cli/run.ts';
import { pathOf } from './folder.ts';

function judge(name) {
  return JSON.parse(
    tilefold(['judge', '--json', '--time-limit', '60', pathOf(`cases/solutions/${name}`)]).stdout,
  );
}

test.each(readdirSync(pathOf('cases/solutions')))('%s is refuted by a small board', (name) => {
  const { verdict, counterexample, diagnosis } = judge(name);
  expect(verdict).toBe('wrong-answer');
  expect(counterexample.expected).toBe(solveByReference(counterexample.board, 5).maxTile);
  expect(countTiles(counterexample.board)).toBeLessThanOrEqual(12);
  if (name === 'one-pass-gaps.c') expect(diagnosis.mistake).toBe('too-few-passes');
});
