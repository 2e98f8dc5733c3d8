import { InputError } from '../base/errors.ts';
import { counted, english } from '../base/numbers.ts';
import { quote } from '../base/text.ts';
import { MAX_SIDE } from './board.ts';

/** What is wrong with a board, as data, so that a screen can say it in any language. Counts start at 1. */
export type BoardProblem =
  | { kind: 'empty' }
  | { kind: 'too-long' }
  | { kind: 'too-many'; most: number }
  | { kind: 'not-text' }
  | { kind: 'not-rows' }
  | { kind: 'bad-size'; text: string }
  | { kind: 'too-large'; rows: number; columns: number }
  | { kind: 'bad-tile'; text: string; row: number; column: number }
  | { kind: 'exponents'; text: string; row: number; column: number }
  | { kind: 'huge-tile'; text: string; row: number; column: number }
  | { kind: 'uneven-row'; row: number; found: number; expected: number }
  | { kind: 'missing-rows'; size: number; found: number }
  | { kind: 'missing-cells'; size: number; found: number }
  | { kind: 'board-per-line'; rows: number; columns: number }
  | { kind: 'size-or-row'; rows: number; columns: number }
  | { kind: 'title-or-row'; text: string }
  | { kind: 'extra'; text: string }
  | { kind: 'unbalanced'; text: string }
  | { kind: 'bad-code'; digits: number }
  | { kind: 'bad-position'; characters: number }
  | { kind: 'bad-state' };

/** A stretch of the text that was read. `line` counts from 1, `start` and `end` are string offsets. */
export interface TextPlace {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export class BoardError extends InputError {
  override readonly name: string = 'BoardError';
  readonly problem: BoardProblem;
  readonly place: TextPlace | undefined;

  constructor(problem: BoardProblem, place?: TextPlace) {
    super(place ? `line ${place.line}: ${describe(problem)}` : describe(problem));
    this.problem = problem;
    this.place = place && { line: place.line, start: place.start, end: place.end };
  }
}

function describe(problem: BoardProblem): string {
  switch (problem.kind) {
    case 'empty':
      return 'there is no board: expected rows of tiles, such as "2 2 0 4"';
    case 'too-long':
      return 'the text is longer than 1 MB, the limit for one board';
    case 'too-many':
      return `the text has more than ${english.whole(problem.most)} numbers, words or brackets, and a board's largest side is ${MAX_SIDE}`;
    case 'not-text':
      return 'this is not a text file in a known encoding; save the board as plain text or CSV, in UTF-8';
    case 'not-rows':
      return 'a board must be an array of rows of numbers, such as [[2,2],[0,4]]';
    case 'bad-size':
      return `a number alone on the first line is the size, and ${quote(problem.text)} is not a size from 1 to ${MAX_SIDE}`;
    case 'too-large':
      return `the board is ${problem.rows}×${problem.columns}, and the largest side is ${MAX_SIDE}`;
    case 'bad-tile':
      return `${quote(problem.text)} at row ${problem.row}, column ${problem.column} is not a tile: use a power of two from 2, or 0 for an empty cell`;
    case 'exponents':
      return `${quote(problem.text)} at row ${problem.row}, column ${problem.column} is not a tile. The board looks like exponents; write the tiles themselves: 2 for 1, 4 for 2, 8 for 3`;
    case 'huge-tile':
      return `${quote(problem.text)} at row ${problem.row}, column ${problem.column} is past the largest tile, 2^30 (1073741824); larger ones may add up to 2^40 with the rest`;
    case 'uneven-row':
      return `row ${problem.row} has ${counted(problem.found, 'cell')}, but should have ${problem.expected}`;
    case 'missing-rows':
      return `the size ${problem.size} promises ${counted(problem.size, 'row')}, but the text ends after ${problem.found}`;
    case 'missing-cells':
      return `the size ${problem.size} promises ${counted(problem.size ** 2, 'number')}, but the text ends after ${problem.found}`;
    case 'board-per-line':
      return `each of these ${problem.rows} lines could be a square board. Give one board at a time or, if they are rows, put the size "${problem.rows} ${problem.columns}" on a line above`;
    case 'size-or-row':
      return `"${problem.rows} ${problem.columns}" could be the size or the first row. If it is the size, leave it out; if it is a row, put the size "${problem.rows + 1} ${problem.columns}" above it`;
    case 'title-or-row':
      return `${quote(problem.text)} could be a title or a row. If it is a title, start it with "#"; if it is a row, write it in numbers, with 0 for an empty cell`;
    case 'extra':
      return `${quote(problem.text)} is left over: the board is complete without it`;
    case 'unbalanced':
      return `the bracket ${quote(problem.text)} has no partner; is the text cut short?`;
    case 'bad-code':
      return `a hex board code has 16 digits, and this one has ${problem.digits}`;
    case 'bad-position':
      return `a 2048verse position has 8, 9, 12 or 16 characters, and this one has ${problem.characters}; write a board of another size as rows`;
    case 'bad-state':
      return 'the saved game has no whole square of "cells"; is the text cut short?';
  }
}
