// How long a new puzzle takes at each level, and how the levels differ.
import { findSolutions, generatePuzzles } from '../src/puzzle/generate.ts';
import { LEVELS } from '../src/puzzle/levels.ts';
import type { Puzzle } from '../src/puzzle/puzzle.ts';
import type { Board } from '../src/rules/board.ts';
import { DIRECTIONS } from '../src/rules/direction.ts';
import { applyMove } from '../src/rules/move.ts';
import { median, quantile, timed } from './statistics.ts';

const PUZZLES_PER_LEVEL = 200;

/** The chance that a player who picks each move at random solves it. */
function chanceOf(puzzle: Puzzle): number {
  const chanceOfPath = (board: Board, path: string): number => {
    const choices = DIRECTIONS.filter((direction) => applyMove(board, direction).moved).length;
    // Either move on the last axis finishes it.
    return path.length === 1
      ? 2 / choices
      : chanceOfPath(
          applyMove(board, DIRECTIONS.find((direction) => direction === path[0])!).board,
          path.slice(1),
        ) / choices;
  };
  return findSolutions(puzzle, Number.POSITIVE_INFINITY).reduce(
    (sum, path) => sum + chanceOfPath(puzzle.board, path),
    0,
  );
}

const rows = LEVELS.map((level) => {
  const runs = Array.from({ length: PUZZLES_PER_LEVEL }, (_, seed) =>
    timed(() => generatePuzzles(level, seed).next().value),
  );
  const times = runs.map(({ seconds }) => seconds * 1000);
  const figures = {
    'median (ms)': Number(median(times).toFixed(1)),
    '95% (ms)': Number(quantile(times, 0.95).toFixed(1)),
    'random play wins 1 in': Math.round(1 / median(runs.map(({ result }) => chanceOf(result)))),
  };
  return [level, figures];
});
console.table(Object.fromEntries(rows));
