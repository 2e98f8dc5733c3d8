/** The problems that the judge knows, in the project's own words and in plain text. */
import type { ProblemName } from '../../judge/names.ts';

export interface StatementText {
  readonly title: string;
  /** The site whose number, formats and limits the problem has. */
  readonly source: string;
  readonly task: string;
  readonly rules: readonly string[];
  readonly input: string;
  readonly output: string;
  /** Those of the input. */
  readonly limits: readonly string[];
  /** One for each of the problem's `EXAMPLES`. */
  readonly notes: readonly string[];
}

const rules = [
  'A move has a direction: left, right, up or down. Every tile slides that way until it meets the edge or another tile.',
  'Two equal tiles that meet merge into one of twice the value. Moved left, 8 0 0 8 becomes 16 0 0 0.',
  'A tile that a merge has made does not merge again in the same move. Moved left, 4 4 8 0 becomes 8 8 0 0.',
  'Pairs form from the side moved toward. Moved right, 0 4 4 4 becomes 0 0 4 8.',
  'No new tile ever appears. A move may leave the board as it was.',
];

const SIDES = '1 ≤ N ≤ 20';
const cellsUpTo = (largest: number): string =>
  `A cell is 0, for empty, or a power of two from 2 to ${largest}. Merged tiles may be larger.`;

const largestTile = (moves: number) => ({
  task: `You are given an N×N board of tiles. Find the largest tile that can be on it after at most ${moves} moves.`,
  rules,
  input:
    'The first line holds N. Each of the next N lines holds a row, from the top: N numbers, split by spaces.',
  output: 'Print the value of that tile, as one integer.',
  limits: [SIDES, cellsUpTo(1024), 'The board has at least one tile.'],
});

const THREE_MOVES = 'Right, up, up makes 32. The tiles add up to 36, so nothing larger can be made.';

const manyBoards = (heading: string) => ({
  task: 'You are given T boards of tiles, each with a direction. Make that one move on each board.',
  rules,
  input:
    'The first line holds T. Each case starts with a line that holds N and one of the words left, right, up and down. Each of its next N lines holds a row, from the top: N numbers, split by spaces.',
  output: `For each case, print the line "${heading}", where x counts the cases from 1. Then print the N rows of the board after the move, with one space between numbers.`,
  limits: ['1 ≤ T ≤ 100', SIDES, cellsUpTo(1024)],
  notes: [
    'In the first row, the two 8s on the right merge. In the third, the new 4 does not merge with the old one.',
  ],
});

const oneBoard = (directions: string) => ({
  task: 'You are given a 4×4 board of tiles and a direction. Make that one move.',
  rules,
  input: `Each of the first four lines holds a row, from the top: four numbers, split by spaces. The fifth holds the direction: ${directions}.`,
  output: 'Print the four rows of the board after the move, with a space between numbers.',
  notes: [
    'The move is left. In the first row, the new 16 does not merge with the old one.',
    'The move is down. Only the two 8s of the first column merge.',
  ],
});

const problems: Readonly<Record<ProblemName, StatementText>> = {
  12100: {
    title: 'Five moves',
    source: 'BOJ 12100',
    ...largestTile(5),
    notes: [THREE_MOVES, 'Left, down, right, down, right makes 64. Four moves are too few.'],
  },
  12094: {
    title: 'Ten moves',
    source: 'BOJ 12094',
    ...largestTile(10),
    notes: [THREE_MOVES, 'It takes all ten moves to make 128. Nine make only 64.'],
  },
  super2048: {
    title: 'One move on many boards',
    source: 'BOJ 12209, from Google Kick Start',
    ...manyBoards('Case #x:'),
  },
  swea6109: { title: 'One move on many boards', source: 'SWEA 6109', ...manyBoards('#x') },
  kattis: {
    title: 'One move',
    source: 'Kattis 2048',
    ...oneBoard('0 for left, 1 for up, 2 for right or 3 for down'),
    limits: [cellsUpTo(1024), 'The board has at least two tiles.'],
  },
  codetree: {
    title: 'One move',
    source: 'Codetree',
    ...oneBoard('L for left, R for right, U for up or D for down'),
    limits: [cellsUpTo(2048)],
  },
};

export const statements = {
  headings: {
    rules: 'Rules',
    input: 'Input',
    output: 'Output',
    limits: 'Limits',
    example: (number: number) => `Example ${number}`,
  },
  problems,
};
