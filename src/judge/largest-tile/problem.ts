import { type Board, copyOf } from '../../rules/board.ts';
import { formatBoard, readRows } from '../../rules/format.ts';
import { symmetriesOf } from '../../rules/symmetry.ts';
import { countTiles } from '../boards.ts';
import type { Problem } from '../problem.ts';
import { simplerBoards } from '../shrink.ts';
import { findClues } from './clues.ts';
import { diagnose } from './diagnosis.ts';
import { LARGEST_SMALL_SIDE } from './families.ts';
import { MOVE_LIMIT_BOARDS } from './fixed-boards.ts';
import { answerOf, bestPath } from './statement.ts';
import { buildQuickSuite, buildSuite, coveringBoards, isSlowForPruning } from './suite.ts';

/** As strict as the real judge, for which 16.0 and +16 are not 16. */
const ONE_INTEGER = /^\s*(?:0|-?[1-9]\d{0,18})\s*$/;

/** A board with more is tedious to follow by hand. */
const MOST_HANDY_TILES = 8;
/** Up to this size, a run takes little longer than starting the program. */
const CELLS_A_RUN = 150;

/** Print the largest tile that so many moves can make on a square board, with no new tiles. */
export function largestTileProblem(moves: number): Problem<Board, number> {
  const handy = [...MOVE_LIMIT_BOARDS, ...coveringBoards(moves)]
    .filter((board) => board.length <= LARGEST_SMALL_SIDE && countTiles(board) <= MOST_HANDY_TILES)
    .flatMap(symmetriesOf);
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
      // The quick suite has them in one symmetry only, and no small step may lead to them.
      if (board.length <= LARGEST_SMALL_SIDE)
        yield* handy.filter((other) => countTiles(other) < countTiles(board));
    },
    weigh: (board) => Math.max(1, board.length ** 2 / CELLS_A_RUN),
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
