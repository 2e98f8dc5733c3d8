import { counted, numbersIn } from '../../base/numbers.ts';
import type { Corner } from '../../coach/review/corner.ts';

const { whole } = numbersIn('en');

export const practice = {
  question: 'What would you play?',
  right: 'Right!',
  wrong: 'There is a better move',
  avoided: (reason: string) => `You avoided this: ${reason}`,
  allAlike: 'No move here is clearly worse than another.',
  chanceOf: (tile: number) => `Chance of ${tile}:`,
  tryAgain: 'Try again',
  playOut: 'Play it out',
  backToQuestion: 'Back to the question',
  done: 'Done',

  practice: 'Practice',
  practiceNote: 'Start late in a game, as often as you like. It never counts toward your records.',
  startAt: (tile: number) => `Practise from ${tile}`,
  fromHere: 'Practise from here',
  make: (tile: number) => `Make ${tile}`,
  last: (moves: number) => `${counted(moves, 'move')} to last`,
  lastNote: (moves: number, tile: number, { bottom, right }: Corner) =>
    `Last ${moves} moves, and end with ${tile} in the ${bottom ? 'bottom' : 'top'} ${right ? 'right' : 'left'} corner.`,
  freshTiles: 'Every try has fresh tiles, and none counts toward your records.',
  reached: 'Reached',
  tally: (reached: number, tries: number) => `${whole(reached)} of ${whole(tries)}`,
  soFar: (reached: number, tries: number) => `Goal reached: ${whole(reached)} of ${whole(tries)}`,
  results: { reached: 'You made it!', stuck: 'No moves left', 'off-corner': 'Out of its corner' },
  again: 'Again',
  startOver: 'Start over',

  drills: 'Drills',
  drill: 'Drill',
  drillOf: (place: number, count: number) => `Drill ${place} of ${count}`,
  drillNote: 'A game turned on this position. Find a sound move.',
  whereFrom: 'Review one of your games, and its turning points become drills.',
  dueCount: (count: number) => `${counted(count, 'turning point')} from your games to try today.`,
  nextOn: (day: string) => `None is due. The next is on ${day}.`,
  allLearnt: 'You have learnt them all. Review a game for more.',
  start: 'Start',
  allDrills: 'All drills',
  nextDrill: 'Next drill',
  toward: (tile: number) => `Toward ${tile}`,
  dueNow: 'Due today',
  dueOn: (day: string) => `Due on ${day}`,
  learnt: 'Learnt',
  remove: (place: number) => `Remove drill ${place}`,
  removeTitle: (place: number) => `Remove drill ${place}?`,
  removeNote: 'It will not come back, even if you review its game again.',
  removeIt: 'Remove',
  keepIt: 'Keep it',
  removed: 'The drill is removed.',
  noSuchDrill: 'That drill is not on this device.',

  course: 'Learn strategy',
  lessons: {
    corner: [
      'The corner',
      'Keep your largest tile in one corner, with the next largest beside it. A tidy merge is seldom worth pulling it out.',
    ],
    'locked-row': [
      'The locked row',
      'A full row with no pair cannot slide sideways, so it frees you to move either way. Keep the row of your big tiles whole.',
    ],
    'forced-move': [
      'The forced move',
      'Three full rows with nothing to merge leave only the move that you least want. Choose the merge that leaves you another.',
    ],
    recovering: [
      'Recovering the corner',
      'A small tile has taken your corner. Slide it away while full columns hold the big tiles still, and then bring them home.',
    ],
    'merge-chain': [
      'The last merge chain',
      'The next big tile comes from one chain of merges along your row. Make its first link right beside the tile that it must join.',
    ],
  } satisfies Record<string, [title: string, note: string]>,
  howToRecover:
    'Down slides only the 2 away, and then Left can bring 1024 home. A sideways move leaves the 2 in the corner.',
};
