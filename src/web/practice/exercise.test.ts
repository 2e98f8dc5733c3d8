import { expect, test } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { Notices } from '../ui/notices.ts';
import { loadScreenTexts } from '../ui/texts.ts';
import { Exercise } from './exercise.ts';

await loadScreenTexts();

test('an exercise takes one legal move, with no new tile, until it is tried again', () => {
  const [board, notices] = [grid('2 2/0 0'), new Notices()];
  const exercise = new Exercise(board, notices);
  exercise.move('U');
  expect(exercise.answer.value).toBeUndefined();
  expect(notices.announcement.value.text).not.toBe('');
  for (const move of 'RRL') exercise.move(move);
  expect(exercise.frame.value).toMatchObject({ board: grid('0 4/0 0'), played: { direction: 'R' } });
  exercise.retry();
  expect(exercise.frame.value).toEqual({ board });
  exercise.move('L');
  expect(exercise.answer.value.direction).toBe('L');
});
