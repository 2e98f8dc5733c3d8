import { counted, numbersIn } from '../../base/numbers.ts';

const { whole } = numbersIn('en');

export const shell = {
  play: 'Play',
  analysis: 'Analysis',
  train: 'Train',
  solver: 'Solver',
  games: 'Games',
  screens: 'Screens',
  help: 'How to play',
  close: 'Close',
  dismiss: 'Dismiss',
  reload: 'Reload',
  settings: 'Settings',
  daily: 'Daily',
  updateReady: 'A new version is ready.',
  loadFailed: 'This part of Tilefold could not be loaded. Your game is safe.',
  unknownLink: 'This link leads nowhere in this version of Tilefold.',
  badSave: {
    damaged:
      'A saved game is damaged and could not be opened. Its data is kept, and is part of the export in Games.',
    newer: 'A game was saved by a newer version of Tilefold and cannot be opened here. Its data is kept.',
  },
  storageFailed:
    'Your progress is not being saved: this browser’s storage is full or blocked. You can play on.',
  storageSlow: 'Your saved games are taking a while to open. You can play meanwhile.',
  storageNewer:
    'Your games were saved by a newer version of Tilefold and are kept. Moves made here are not saved.',
  directions: { L: 'Left', R: 'Right', U: 'Up', D: 'Down' },
};

export const board = {
  board: (rows: number, columns: number) => `Board, ${rows} by ${columns}`,
  reading: 'Press Enter to read the cells with the arrow keys, and Escape to return.',
  cell: (tile: number, row: number, column: number) => `${tile || 'Empty'}, row ${row}, column ${column}`,
  merged: (cells: string) => `Merged ${cells}.`,
  spawned: (cell: string) => `New ${cell}.`,
  blocked: 'Nothing moves.',
  score: (score: number) => `Score ${whole(score)}.`,
};

export const play = {
  title: 'Play 2048',
  score: 'Score',
  best: 'Best',
  bestAssisted: 'Best (assisted)',
  time: 'Time',
  undo: 'Undo',
  redo: 'Redo',
  undone: 'Move undone.',
  share: 'Share',
  hint: 'Hint',
  autoplay: 'Auto',
  newGame: 'New game',
  changeBoard: (size: string) => `${size}: change the size or paste a position`,
  firstHint: 'Swipe, drag or use the arrow keys. Join equal tiles to reach 2048.',
  progress: (moves: number) => counted(moves, 'move'),
  daily: (day: string) => `Daily game, ${day}`,
  won: 'You win!',
  over: 'Game over',
  keepGoing: 'Keep going for 4096.',
  noMoves: 'No moves are left.',
  started: 'New game.',
  kept: 'Your last game is kept in Games.',
  resume: 'Resume',
  deleted: 'This game was deleted elsewhere.',
  forked: 'This game also went on in another tab. Both versions are kept in Games.',
};
