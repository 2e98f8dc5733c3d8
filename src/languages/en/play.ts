import { counted, numbersIn } from '../../base/numbers.ts';

const { whole } = numbersIn('en');

export const assist = {
  title: 'Take help in this game?',
  cost: 'From then on it counts as assisted: it has its own best score, and is left out of your progress.',
  dailyCost: 'From then on it counts as assisted, and your daily result will say so.',
  accept: { hint: 'Show a hint', autoplay: 'Start Auto', undo: 'Undo the move' },
  decline: 'Stay unassisted',
};

export const milestone = {
  made: (tile: number) => `${tile}!`,
  first: (tile: number) => `Your first ${tile}!`,
  newBest: 'New best score!',
};

export const result = {
  wonAndOver: 'You win! Game over',
  record: 'Personal best!',
  total: (score: number, moves: number) => `Final score ${whole(score)}, in ${counted(moves, 'move')}`,
  review: 'Review',
  again: 'Play again',
  daily: 'Result',
};

export const clock = {
  splits: 'Splits',
  tile: 'Tile',
  now: 'Now',
  best: 'Fastest',
  lead: 'Gap',
  note: 'Your fastest times come from finished, unassisted games of this size.',
};

export const progressSummary = {
  title: (size: string) => `Your progress on ${size}`,
  recent: (games: number) =>
    `Tiles made in your last ${games === 1 ? 'game' : `${games} games`} finished without help`,
  none: (tile: number) => `Make ${tile} and finish without help, to see how often you reach each big tile.`,
  before: (share: string) => `${share} in the games before`,
};

const again = 'You can play these tiles again, as an assisted game that does not count.';

export const daily = {
  title: 'Daily game',
  notes: {
    new: 'Everyone gets the same tiles today. Your first attempt counts, from its first move or hint.',
    playing: 'Your attempt at today’s tiles is under way.',
    finished: `New tiles come at midnight. ${again}`,
    deleted: `Your first attempt today is no longer stored. ${again}`,
  },
  play: { new: 'Play today’s game', playing: 'Continue' },
  again: 'Play them again',
  result: (date: string) => `Your result for ${date}`,
  heading: (day: string) => `Tilefold daily ${day}`,
  figures: (score: number, tile: number) => `${whole(score)} points, largest tile ${tile}`,
  length: (moves: number, time: string) => `${counted(moves, 'move')} in ${time}`,
  standings: {
    first: 'First attempt, no help',
    assisted: 'With help',
    rehearsed: 'Tiles seen in another game',
    unknown: 'Not saved, so not counted',
  },
};
