import { expect, test } from 'vitest';
import { loadScreenTexts } from '../ui/texts.ts';
import { describePlayed, figureOfMove } from './hint-words.ts';

await loadScreenTexts();

const values = { L: 1000, R: 900 };
const estimate = (chances) => ({ best: 'L', values, estimate: true, goal: 512, chances });

test.each([
  [estimate({ L: 0.8, R: 0.5 }), '50%', 'Right cut the chance of 512 from 80% to 50%. Left was best.'],
  [estimate({ L: 0.8, R: 0.79 }), '79%', 'Right was played, and was about as good as Left.'],
  [estimate({ L: 0.999, R: 0.995 }), '>99%', 'Right gave up 10% of the points to come. Left was best.'],
  [estimate({ L: 0.01, R: 0 }), '900', 'Right gave up 10% of the points to come. Left was best.'],
  [
    { best: 'L', values, estimate: false },
    '900.0',
    'Right gave up 10% of the points to come. Left was best.',
  ],
  [{ best: 'L', values, estimate: true }, '2nd', 'Right was played. The coach prefers Left.'],
  [{ best: 'R', values: { R: 5 }, estimate: true }, '1st', 'Right was the only move.'],
  [
    { best: 'L', values: { L: 0.99999, R: 0.5 }, estimate: false, target: 64 },
    '50.00%',
    'Right cut the chance of 64 from >99.99% to 50.00%. Left was best.',
  ],
])('under %j, Right has the figure %s', (hint, figure, sentence) => {
  expect([figureOfMove(hint, 'R'), describePlayed(hint, 'R')]).toEqual([figure, sentence]);
});
