import { MAX_GAME_SIDE, MIN_GAME_SIDE } from '../../game/history.ts';
import type { Size } from '../../rules/board.ts';
import type { BoardError } from '../../rules/board-error.ts';

export const scrubber = {
  start: 'To the start',
  previous: 'Previous move',
  play: 'Play',
  pause: 'Pause',
  next: 'Next move',
  end: 'To the end',
  position: 'Move',
  realTime: 'Real time',
  speed: 'Speed',
};

export const size = { rows: 'Rows', columns: 'Columns' };

export const newGame = {
  title: 'Choose a board',
  position: 'Or paste a position',
  positionNote:
    'Rows, CSV, an array, a hex code or a 2048verse position link. Such a game counts as assisted.',
  wrongSize: ({ rows, columns }: Size) =>
    `This board is ${rows}×${columns}. A game is ${MIN_GAME_SIDE} to ${MAX_GAME_SIDE} cells a side.`,
  kept: 'Your current game stays in Games.',
  start: 'Start',
  question: 'Start a new game?',
  pressAgain: 'Press R again to start.',
  notKept: 'Your current game is not being saved, and would be lost.',
  decline: 'Keep playing',
};

export const share = {
  title: 'Share',
  analysis: 'Analysis',
  analysisNote: 'What is on this board, with any moves that you tried.',
  replay: 'Replay',
  replayNote: 'Every move of this game, to watch.',
  fileNote: 'This game’s link is too long for most chat apps. Send a file, which opens with Import in Games.',
  sendFile: 'Send as a file',
  saveFile: 'Save as a file',
  position: 'Position',
  positionNote: 'The board as it is now, to play on from.',
  sameTiles: 'Play the same tiles',
  sameTilesNote: 'The same start and the same luck: who gets further?',
};

export const copy = {
  copy: 'Copy',
  copied: 'Copied',
  byHand: 'Selected: copy it with Ctrl+C or a long press.',
};

export const help = {
  rules:
    'Each move slides every tile as far as it goes. Two equal tiles that meet merge into one, once a move. Then a new tile appears. Make 2048 to win.',
  example: 'Moved left, 2 2 4 8 becomes 4 4 8.',
  move: 'Move',
  swipe: 'or swipe or drag',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  read: 'Read the cells',
  readHow: 'on the board, then arrows',
  saved:
    'Every move is saved on this device. A game with an undo, a hint or autoplay counts as assisted, and has its own best score.',
  licences: 'Licences',
};

/** The library's own messages are in English already. */
const asSentence = (message: string): string => `${message[0]!.toUpperCase()}${message.slice(1)}.`;

export const boardError = ({ message }: BoardError): string => asSentence(message);

export const badLink = {
  damaged: 'This link is damaged: it may have been cut short or altered. Your own game is untouched.',
  newer: 'This link was made by a newer version of Tilefold. Your own game is untouched.',
};

export const settings = {
  language: 'Language',
  theme: 'Theme',
  animation: 'Animation',
  timer: 'Timer',
  timerNote: 'Shows your time to each big tile against your best. Times are recorded either way.',
  choices: {
    system: 'System',
    light: 'Light',
    dark: 'Dark',
    classic: 'Classic',
    off: 'Off',
    on: 'On',
    fast: 'Fast',
    normal: 'Normal',
  },
};
