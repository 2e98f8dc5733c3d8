import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/cli/run.ts';
import { SavedBests } from './saved-bests.ts';

test('an export with drills that stands in for the best scores is read, and never replaced', () => {
  const [folder, exported] = [scratchFolder(), 'tests/fixtures/v2/export.json'];
  copyFileSync(exported, join(folder, 'bests.json'));
  const saved = new SavedBests(folder, () => []);
  saved.raise({ '3x3': 8 });
  expect(saved.read().bests).toEqual({ '4x4': 1480, '3x3': 8 });
  expect(readFileSync(join(folder, 'bests.json'))).toEqual(readFileSync(exported));
});
