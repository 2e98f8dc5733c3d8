import { type Board, copyOf } from '../../rules/board.ts';
import { formatBoard, readRows } from '../../rules/format.ts';
import { bySimplicity, countTiles } from '../boards.ts';
import type { Problem } from '../problem.ts';
import { simplerBoards } from '../shrink.ts';
import { findClues } from './clues.ts';
import { diagnose } from './diagnosis.ts';
import { MOVE_LIMIT_BOARDS } from './fixed-boards.ts';
import { answerOf, bestPath } from './statement.ts';
import { aimedBoards, buildQuickSuite, buildSuite, isSlowForPruning } from './suite.ts';

/** As strict as the real judge, for which 16.0 and +16 are not 16. */
const ONE_INTEGER = /^\s*(?:0|-?[1-9]\d{0,18})\s*$/;

/** Print the largest tile that so many moves can make on a square board, with no new tiles. */
export function largestTileProblem(moves: number): Problem<Board, number> {
  const aimed = aimedBoards(moves).sort(bySimplicity);
  return {
    trivialCase: [[2]],
    suite: (seed) => buildSuite(moves, seed),
    quickSuite: (seed) => buildQuickSuite(moves, seed),
    answer: (board) => answerOf(board, moves),
    writeInput: (board) => `${formatBoard(board)}\n`,
    readInput: (input) => readRows(input).slice(1),
    printWith: async (solution, board) => `${String(await solution(copyOf(board)))}\n`,
    writeOutput: (tile) => `${tile}\n`,
    readOutput: (stdout) => (ONE_INTEGER.test(stdout) ? Number(stdout) : undefined),
    isSameAnswer: (a, b) => a === b,
    *shrink(board) {
      yield* simplerBoards(board);
      // The quick suite leaves these out, and no small step may lead to them.
      yield* aimed.filter((other) => countTiles(other) < countTiles(board));
    },
    illustrate: (board) => ({
      board,
      moves,
      path: bestPath(board, moves),
      defeatsPruning: isSlowForPruning(board),
    }),
    diagnose: (evidence) => diagnose(evidence, moves),
    findClues: (experiments, diagnosis) => findClues(experiments, moves, diagnosis),
    distinguishingCases: MOVE_LIMIT_BOARDS,
  };
}
