/**
 * The problems that ask for the board after one move. They differ only in how input and output are written.
 */
import { type Board, type Cell, cellsOf, sameBoard } from '../../rules/board.ts';
import { DIRECTION_NAMES, type Direction } from '../../rules/direction.ts';
import { explainMove } from '../../rules/explain.ts';
import { formatRows, readRows } from '../../rules/format.ts';
import { applyMove } from '../../rules/move.ts';
import { LARGEST_TILE } from '../boards.ts';
import type { BadLine, MoveFailure } from '../problem.ts';

export interface MoveQuery {
  readonly board: Board;
  readonly direction: Direction;
}

/** All that one input asks. */
export type MoveQueries = readonly MoveQuery[];

export interface Statement {
  /** Whether an input is one 4×4 position of a real game. Otherwise it holds up to 100 boards of any side. */
  readonly isClassic: boolean;
  /** Whether the real judge minds blank lines, or spaces other than those at the end of a line. */
  readonly mindsSpacing: boolean;
  readonly largestTile: number;
  writeInput(queries: MoveQueries): string;
  readInput(input: string): MoveQueries;
  /** The line above the answer to a query. They are numbered from 1. */
  heading?(number: number): string;
}

export const CLASSIC_SIDE = 4;
export const MOST_QUERIES = 100;

function writeNumbered(queries: MoveQueries): string {
  const parts = queries.map(
    ({ board, direction }) => `${board.length} ${DIRECTION_NAMES[direction]}\n${formatRows(board)}\n`,
  );
  return `${queries.length}\n${parts.join('')}`;
}

function readNumbered(input: string): MoveQueries {
  return [...input.matchAll(/ ([a-z])[a-z]+\n((?:[\d ]+\n)+)/g)].map(([, initial, rows]) => ({
    board: readRows(rows!),
    direction: initial!.toUpperCase() as Direction,
  }));
}

/** Four rows, and then a line with the direction's symbol. The symbols are those of left, up, right and down. */
function classicStatement(symbols: string, largestTile: number): Statement {
  const directions = 'LURD';
  return {
    isClassic: true,
    mindsSpacing: false,
    largestTile,
    writeInput: ([only]) => `${formatRows(only!.board)}\n${symbols[directions.indexOf(only!.direction)]}\n`,
    readInput: (input) => [
      {
        board: readRows(input).slice(0, CLASSIC_SIDE),
        direction: directions[symbols.indexOf(input.trimEnd().slice(-1))] as Direction,
      },
    ],
  };
}

function numberedStatement(heading: (number: number) => string): Statement {
  return {
    isClassic: false,
    mindsSpacing: true,
    largestTile: LARGEST_TILE,
    writeInput: writeNumbered,
    readInput: readNumbered,
    heading,
  };
}

export const STATEMENTS = {
  super2048: numberedStatement((number) => `Case #${number}:`),
  swea6109: numberedStatement((number) => `#${number}`),
  kattis: classicStatement('0123', LARGEST_TILE),
  codetree: classicStatement('LURD', 2 * LARGEST_TILE),
};

export type StatementName = keyof typeof STATEMENTS;

export function answerOf({ board, direction }: MoveQuery): Board {
  return applyMove(board, direction).board;
}

/** As strict as the real judges, for which 4.0 and 04 are not 4. */
const INTEGER = /^(?:0|-?[1-9]\d{0,18})$/;

interface ParsedOutput {
  /** The boards that were read whole, before any bad line. */
  readonly boards: readonly Board[];
  readonly badLine?: BadLine;
}

/** A user's function may return anything in a board's place, which then shows as a bad line. */
export function writeOutput({ heading }: Statement, boards: readonly unknown[]): string {
  return boards
    .map((board, index) => {
      const rows =
        Array.isArray(board) && board.every((row) => row?.join) ? formatRows(board) : String(board);
      return `${heading ? `${heading(index + 1)}\n` : ''}${rows}\n`;
    })
    .join('');
}

/** Checks the headings and the shape of each board, but not its tiles. */
export function readOutput(statement: Statement, stdout: string, queries: MoveQueries): ParsedOutput {
  const lines = linesOf(stdout, statement);
  const boards: Board[] = [];
  let next = 0;
  const stop = (expected: string | null): ParsedOutput => {
    const number = lines[next]?.number ?? (lines.at(-1)?.number ?? 0) + 1;
    return { boards, badLine: { number, expected, actual: lines[next]?.text ?? null } };
  };

  for (const query of queries) {
    const heading = statement.heading?.(boards.length + 1);
    if (heading !== undefined) {
      if (lines[next]?.text !== heading) return stop(heading);
      next++;
    }
    const rows: number[][] = [];
    for (; rows.length < query.board.length; next++) {
      const words = lines[next]?.text.split(' ') ?? [];
      if (words.length !== query.board.length || !words.every((word) => INTEGER.test(word)))
        return stop(answerOf(query)[rows.length]!.join(' '));
      rows.push(words.map(Number));
    }
    boards.push(rows);
  }
  return next < lines.length ? stop(null) : { boards };
}

function linesOf(stdout: string, { mindsSpacing }: Statement): { number: number; text: string }[] {
  const text = stdout.trimEnd();
  const lines = (text ? text.split('\n') : []).map((line, index) => ({
    number: index + 1,
    text: mindsSpacing ? line.trimEnd() : line.trim().replace(/\s+/g, ' '),
  }));
  return mindsSpacing ? lines : lines.filter((line) => line.text !== '');
}

/** A program that crashed or was late has no `stdout`, and its last query stands for them all. */
export function locateFailure(statement: Statement, queries: MoveQueries, stdout?: string): MoveFailure {
  const parsed = stdout === undefined ? undefined : readOutput(statement, stdout, queries);
  const { boards = [], badLine } = parsed ?? {};
  const wrong = badLine ? -1 : boards.findIndex((board, at) => !sameBoard(board, answerOf(queries[at]!)));
  const index = wrong >= 0 ? wrong : Math.min(badLine ? boards.length : Infinity, queries.length - 1);
  const { board, direction } = queries[index]!;
  const { closed, merged, result } = explainMove(board, direction);
  const actual = boards[wrong] ?? null;
  return {
    input: statement.writeInput(queries),
    caseNumber: index + 1,
    direction,
    expected: result,
    actual,
    ...(actual && { cell: firstDifference(result, actual) }),
    stages: { closed, merged, result },
    ...(badLine && { badLine }),
  };
}

function firstDifference(a: Board, b: Board): Cell {
  const others = cellsOf(b);
  const index = cellsOf(a).findIndex((tile, at) => tile !== others[at]);
  return { row: Math.floor(index / a.length), column: index % a.length };
}
