import { expect, test } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { CORNERS } from './corner.ts';
import { PlayOuts } from './play-outs.ts';
import { findReason } from './reasons.ts';
import { describeMistake } from './sentences.ts';

const playOuts = new PlayOuts();
const reasonOn = (text, [worse, better], corner = CORNERS[0]) =>
  findReason(playOuts, { board: grid(text), corner, worse, better });

// Each sentence can be checked on its board. The worse move comes first.
test.each([
  [
    '256 32 256 64/4 16 4 16/0 0 4 2/0 2 8 2',
    'DU',
    'leaves-corner',
    'Down lifts 256 off its corner, and a new tile lands there 1 time in 5.',
  ],
  [
    '0 2 0 0/512 256 2 64/8 8 128 16/2 32 4 2',
    'LU',
    'misses-recovery',
    'Up puts 512 back in its corner, and Left leaves it out.',
  ],
  [
    '1024 256 128 64/8 64 32 8/8 16 2 0/4 0 2 0',
    'UL',
    'allows-forced-move',
    'After Up, the new tile forces you to lift 1024 off its corner 18% of the time.',
  ],
  [
    '256 32 256 64/4 16 4 16/2 2 2 0/4 0 0 4',
    'DL',
    'unlocks-row',
    'Down pulls 256 out of your top row, where small tiles can take its place.',
  ],
  [
    '512 64 128 8/2 32 8 64/16 256 4 2/32 8 2 0',
    'DR',
    'unlocks-row',
    'Down unlocks your top row: it leaves a gap there, and Right keeps it full.',
  ],
  [
    '256 64 256 64/0 8 32 16/0 2 8 4/0 0 2 4',
    'LU',
    'misses-merge-chain',
    'Up starts a chain of 6 merges up to 512, and Left breaks it.',
  ],
  [
    '1024 8 128 64/4 256 32 16/0 128 32 4/0 2 4 4',
    'LU',
    'misses-merge-chain',
    'Up merges two 32s at once, and Left parts them.',
  ],
  [
    '256 128 256 128/2 2 2 0/4 4 0 0/2 0 4 0',
    'UR',
    'misses-merge-chain',
    'Right lines up a chain of 3 merges up to 512 for the next move, and Up does not.',
  ],
  [
    '512 64 128 4/2 32 8 4/16 256 2 64/0 32 8 2',
    'UL',
    'buries-tile',
    'Up buries an 8 among tiles of 64 and more.',
  ],
  [
    '512 64 128 8/2 32 16 64/16 256 8 4/2 32 0 2',
    'DL',
    'risks-dead-board',
    'After Down, the new tile ends the game every time; after Left, never.',
  ],
  ['256 32 256 64/4 16 4 16/4 2 0 0/8 0 0 2', 'RU', undefined, 'Up is better than Right.'],
])('on %s, %s has the reason %s', (text, moves, kind, sentence) => {
  const reason = reasonOn(text, moves);
  expect([reason?.kind, describeMistake(reason, ...moves)]).toEqual([kind, sentence]);
});

test('a reason names the edge as the player sees it', () => {
  const edges = CORNERS.map(
    (corner) => reasonOn('256 32 256 64/4 16 4 16/2 2 2 0/4 0 0 4', 'DL', corner).edge,
  );
  expect(edges.join()).toBe('top,top,bottom,bottom,left,right,left,right');
});
