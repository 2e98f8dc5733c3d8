import { counted, numbersIn } from '../../base/numbers.ts';

const { whole } = numbersIn('en');

export const puzzles = {
  title: 'Puzzles',
  intro: 'Reach the target in the fewest moves. No new tiles appear, and the solver has proved every par.',
  goal: (target: number, moves: number) => `Make ${target} in ${counted(moves, 'move')}`,
  daily: 'Daily puzzle',
  dailyNote: 'The same for everyone today.',
  streak: (days: number) => `Streak: ${counted(days, 'day')}`,
  playDaily: 'Solve it',
  seeResult: 'See the result',
  course: 'Learn the rules',
  lesson: (number: number) => `Lesson ${number}`,
  shared: 'Shared puzzle',
  done: 'solved',
  solvedCount: (count: number) => `${whole(count)} solved`,
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  levelNotes: {
    easy: '3 moves, and several ways.',
    medium: '4 or 5 moves. Line them up.',
    hard: '6 moves. The obvious merge is a trap.',
    expert: '7 or 8 moves, and only one way.',
  },
  lessons: {
    slide: ['Slide', 'Swipe or press an arrow. Tiles slide all the way, and equal ones merge.'],
    'line-up': ['Line up', 'Tiles meet only in the same row or column. Use a wall to line them up.'],
    once: ['Once a move', 'A tile that has just merged must wait for the next move.'],
    'which-pair': ['Which pair', 'Of three equal tiles, the two on the side you move toward merge.'],
    blocker: ['In the way', 'A different tile keeps two equal ones apart. Find a way round.'],
    patience: ['Not yet', 'The first merge that you see is not always the right one.'],
  },
  movesLeft: 'Moves left',
  restart: 'Restart',
  hint: 'Hint',
  thinking: 'Thinking…',
  instructions: 'No new tiles appear.',
  tryMove: (direction: string, arrow: string) => `Hint: ${direction.toLowerCase()} ${arrow}`,
  outOfReach: (target: number, undo: number) =>
    `${target} is out of reach from here. Undo ${counted(undo, 'move')}.`,
  impossible: (target: number) => `${target} cannot be made in this many moves.`,
  outOfMoves: 'Out of moves. Undo or restart.',
  solved: 'Solved!',
  tally: (retries: number, hints: number) =>
    `${retries ? `Took back ${counted(retries, 'time')}` : 'First try'}, ${hints ? counted(hints, 'hint') : 'no hints'}`,
  next: 'Next puzzle',
  skip: 'Skip this puzzle',
  nextLesson: 'Next lesson',
  more: 'More puzzles',
  shareResult: 'Share the result',
  result: 'Result',
  resultNote: 'It gives no move away.',
  link: 'Link',
  linkNote: 'This puzzle, from its start.',
  failed: 'The solver could not be loaded.',
  badProgress:
    'Some puzzle progress is damaged or from a newer version. It is kept, and is part of the export in Games.',
};
