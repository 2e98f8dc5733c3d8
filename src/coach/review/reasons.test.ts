import { expect, test } from 'vitest';
import { grid } from '../../../tests/arbitraries.ts';
import { CORNERS } from './corner.ts';
import { PlayOuts } from './play-outs.ts';
import { findReason } from './reasons.ts';
import { describeMistake } from './sentences.ts';

const playOuts = new PlayOuts();
const reasonOn = (text, [worse, better], corner = CORNERS[0], keepsCorner = true) =>
  findReason(playOuts, { board: grid(text), corner, keepsCorner }, { worse, better, lost: 0.2 });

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
    'After Up, the new tile forces 1024 off its corner 18% of the time.',
  ],
  [
    '256 32 256 64/4 16 4 16/2 2 2 0/4 0 0 4',
    'DL',
    'unlocks-row',
    'Down pulls 256 out of the top row, where small tiles can take its place.',
  ],
  [
    '512 64 128 8/2 32 8 64/16 256 4 2/32 8 2 0',
    'DR',
    'unlocks-row',
    'Down unlocks the top row: it leaves a gap there, and Right keeps it full.',
  ],
  [
    '256 64 256 64/0 8 32 16/0 2 8 4/0 0 2 4',
    'LU',
    'misses-merge-chain',
    'Up lines up a merge: a 64 can be made within 4 more moves every time; after Left, 66% of the time.',
  ],
  [
    '64 16 16 2/0 4 0 16/0 0 0 4/2 0 0 2',
    'UL',
    'misses-merge-chain',
    'Left merges two 16s at once, and Up does not.',
  ],
  [
    '2 4 2 4/4 64 0 0/2 8 4 32/4 2 8 2',
    'RU',
    'misses-merge-chain',
    'Up lines up a merge: a 16 can be made on the next move every time; after Right, never.',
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
  [
    '16 256 128 32/8 32 4 2/2 4 8 0/0 2 4 0',
    'LD',
    'blocks-corner',
    'After Down, the next move can take 256 into a corner 67% of the time; after Left, never.',
  ],
  [
    '64 32 8 2/0 0 8 64/0 4 4 8/0 0 2 2',
    'RU',
    'parts-tiles',
    'Up leaves 32 and 16 side by side, and Right leaves them apart.',
  ],
  [
    '64 32 16 2/0 0 8 64/0 0 2 8/0 0 2 4',
    'LU',
    'crowds-board',
    'Left leaves 6 empty cells, where Up merges more and leaves 7.',
  ],
  ['64 16 2 2/4 0 0 0/8 0 0 2/2 0 0 0', 'UL', undefined, 'Left is better than Up.'],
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

test('a player who keeps no corner is not told of leaving one', () => {
  const reason = reasonOn('256 32 256 64/4 16 4 16/0 0 4 2/0 2 8 2', 'DU', CORNERS[0], false);
  expect(describeMistake(reason, 'D', 'U')).not.toMatch(/corner/);
});
