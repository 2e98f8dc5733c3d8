import { counted, numbersIn } from '../../base/numbers.ts';
import {
  describeChances,
  describeEnding,
  describeMistake,
  NO_CLEAR_MISTAKE,
  NOT_WEIGHED,
  WHOSE_CHANCE,
} from '../../coach/review/sentences.ts';

const { whole } = numbersIn('en');

export const review = {
  title: 'Review',
  working: 'Playing out the moves that look doubtful…',
  cancel: 'Cancel',
  mistake: describeMistake,
  chances: describeChances,
  ending: describeEnding,
  noMistake: NO_CLEAR_MISTAKE,
  whoseChance: WHOSE_CHANCE,
  notWeighed: NOT_WEIGHED,
  found: (count: number) =>
    `${counted(count, 'turning point')}. The arrows above go to ${count === 1 ? 'it' : 'each'}.`,
  turningPoint: (place: number, count: number) =>
    count === 1 ? 'Turning point' : `Turning point ${place} of ${count}`,
  howItEnded: 'How it ended',
  lastChance: 'This was the last chance.',
  endedHere: {
    move: 'It was the last chance, and this move ended the game.',
    tiles: 'It was the last chance, and the tiles ended the game.',
  },
  move: (number: number) => `Move ${whole(number)}`,
  end: 'The last position',
  previous: 'Previous turning point',
  next: 'Next turning point',
  played: (direction: string) => `Played: ${direction}`,
  better: (direction: string) => `Better: ${direction}`,
  watch: 'Watch what follows',
  stop: 'Stop watching',
  watchNote: 'The played line is your own game, and the better one is careful play on other tiles.',
  chart: 'Empty cells',
  chartSummary: (tiles: string) => `Empty cells over the game. Big tiles: ${tiles}.`,
  madeAt: (tile: number, move: number) => `${tile} at move ${whole(move)}`,
};
