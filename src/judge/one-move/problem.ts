import { type Board, copyOf, sameBoard } from '../../rules/board.ts';
import { countTiles, squareBoard } from '../boards.ts';
import type { Problem } from '../problem.ts';
import { simplerBoards } from '../shrink.ts';
import { diagnose, findMoveClues } from './diagnosis.ts';
import {
  answerOf,
  CLASSIC_SIDE,
  locateFailure,
  type MoveQueries,
  type MoveQuery,
  readOutput,
  STATEMENTS,
  type Statement,
  type StatementName,
  writeOutput,
} from './statement.ts';
import { buildSuite } from './suite.ts';

/** Print each board after its one move, with no new tile. */
export function oneMoveProblem(name: StatementName): Problem<MoveQueries, readonly Board[]> {
  const statement = STATEMENTS[name];
  const twoTiles = squareBoard(CLASSIC_SIDE, (row, column) => (row < 2 && column === 0 ? 2 : 0));
  return {
    trivialCase: [{ board: twoTiles, direction: 'L' }],
    hasCaseCount: !statement.isClassic,
    suite: (seed) => buildSuite(statement, seed),
    answer: (queries) => queries.map(answerOf),
    writeInput: statement.writeInput,
    readInput: statement.readInput,
    async printWith(solution, queries) {
      const boards: unknown[] = [];
      for (const { board, direction } of queries) boards.push(await solution(copyOf(board), direction));
      return writeOutput(statement, boards);
    },
    writeOutput: (boards) => writeOutput(statement, boards),
    readOutput(stdout, queries) {
      const { boards, badLine } = readOutput(statement, stdout, queries);
      return badLine ? undefined : boards;
    },
    isSameAnswer: (a, b) => a.length === b.length && a.every((board, index) => sameBoard(board, b[index]!)),
    shrink: (queries) => simplerInputs(queries, statement),
    illustrate(queries, run) {
      const oneMove = locateFailure(statement, queries, run && 'stdout' in run ? run.stdout : undefined);
      return { board: queries[oneMove.caseNumber - 1]!.board, moves: 1, path: oneMove.direction, oneMove };
    },
    diagnose,
    findClues: findMoveClues,
  };
}

/** A real game starts with two tiles, and never has fewer. */
const LEAST_CLASSIC_TILES = 2;

/** The ranges that split a list in two, then in four, and so on down to single items. */
function* partsOf(length: number): Generator<[start: number, end: number]> {
  for (let size = length; size > 1; ) {
    size = Math.ceil(size / 2);
    for (let start = 0; start < length; start += size) yield [start, start + size];
  }
}

/** Lines move apart from each other, so most can be emptied at once. */
function* withFewerLines({ board, direction }: MoveQuery): Generator<Board> {
  const lineOf = (row: number, column: number): number =>
    direction === 'L' || direction === 'R' ? row : column;
  const only = (isKept: (line: number) => boolean): Board =>
    squareBoard(board.length, (row, column) => (isKept(lineOf(row, column)) ? board[row]![column]! : 0));
  const filled = board.map((_, line) => line).filter((line) => countTiles(only((at) => at === line)) > 0);
  for (const [start, end] of partsOf(filled.length)) {
    const kept = filled.toSpliced(start, end - start);
    yield only((line) => kept.includes(line));
  }
}

function* simplerQueries(query: MoveQuery, { isClassic }: Statement): Generator<MoveQuery> {
  if (countTiles(query.board) === 0) return;
  for (const boards of [withFewerLines(query), simplerBoards(query.board)]) {
    for (const board of boards) {
      if (!isClassic || (board.length === CLASSIC_SIDE && countTiles(board) >= LEAST_CLASSIC_TILES))
        yield { ...query, board };
    }
  }
}

/** With fewer queries, and then with one of them simpler. */
function* simplerInputs(queries: MoveQueries, statement: Statement): Generator<MoveQueries> {
  for (const [start, end] of partsOf(queries.length)) yield queries.toSpliced(start, end - start);
  for (const [index, query] of queries.entries()) {
    for (const simpler of simplerQueries(query, statement)) yield queries.with(index, simpler);
  }
}
