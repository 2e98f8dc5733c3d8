import { counted, numbersIn } from '../../base/numbers.ts';

const { whole } = numbersIn('en');

export const solver = {
  answer: 'Answer',
  within: (moves: number) => `Largest tile within ${counted(moves, 'move')}`,
  ever: 'Largest tile, with no move limit',
  limit: 'Move limit',
  otherLimit: 'Any number of moves, 0 to 1,000',
  badLimit: 'Use a whole number of moves from 0 to 1,000.',
  noLimit: 'No limit',
  solve: 'Solve',
  cancel: 'Cancel',
  searching: 'Searching…',
  progress: (best: number, bound: number, positions: number) =>
    `Best so far ${best}, at most ${bound}. ${whole(positions)} positions.`,
  proved: 'Proved',
  unproved: 'Not proved',
  provedNote: (moves: number) =>
    moves === 0
      ? 'It is already on the board.'
      : `Nothing larger within the limit. Reached in ${counted(moves, 'move')}.`,
  unprovedNote: (bound: number) => `The search stopped early. The answer may be as high as ${bound}.`,
  failed: 'The solver could not run. Try again.',
  waiting: 'No answer yet.',
  hasMistake: (line?: number) =>
    `The board’s text has a mistake${line ? ` on line ${line}` : ''}. It is marked below.`,
  undoEdit: 'Undo edit',
  path: 'Path',
  step: (step: number, length: number) => `Step ${step} of ${length}`,
  ownPath: (tile: number) => `This path makes ${tile}.`,
  backToBest: 'Back to the best path',
  highlighted: 'Outlined tiles end up in the largest tile.',
  tryMove: 'Try another move: the best tile still reachable',
  noMove: 'no move',
  explain: 'Explain this move',
  explainTitle: (number: number, direction: string) => `Move ${number}: ${direction}`,
  stages: ['Before', '1. Close the gaps', '2. Merge', '3. Close the gaps'],
  mergeNote: 'Pairs form from the side moved toward. Merged tiles are outlined.',
  spentNote:
    'A tile with a dashed outline now meets an equal one, but may not merge a second time in this move.',
  boardText: 'Paste or drop a board',
  boardNote: 'The judge’s format, rows, CSV, an array or a hex code.',
  showMistake: 'Go to the mistake',
  sample: 'Sample',
  random: 'Random',
  clear: 'Clear',
  openFile: 'Open a file',
  zoom: 'Enlarge the board',
  editHint: 'Choose a cell to edit it.',
  editKeys:
    'Press Enter to step into the cells. There the arrows move, digits type a tile, plus and minus double and halve it, and Delete empties it.',
  tiles: 'Tile for the chosen cell',
  empty: 'Empty',
  takeAway: 'Copy and share',
  judgeFormat: 'Judge’s format',
  judgeNote: 'N, then the rows.',
  notSquare: 'The board is not square, so it has no size line.',
  json: 'JSON',
  jsonNote: 'Rows of tiles.',
  link: 'Link',
  linkNote: 'The board, the limit, the path and the step.',
  makePuzzle: 'Make it a puzzle',
  noPuzzle: 'No move makes a larger tile, so this board is no puzzle.',
  noPar: 'The fewest moves could not be proved, so there is no par. Try a lower move limit.',
};
