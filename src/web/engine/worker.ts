import { dailyPuzzle, generatePuzzles } from '../../puzzle/generate.ts';
import type { Level } from '../../puzzle/levels.ts';
import { type Puzzle, shapeOf } from '../../puzzle/puzzle.ts';
import type { Board } from '../../rules/board.ts';
import type { Progress, Solution } from '../../solver/options.ts';
import { solveAsync } from '../../solver/solve-async.ts';
import { type EngineOptions, solveBounded } from './bounded-solve.ts';
import { type CallControl, serve } from './connect.ts';

const engine = {
  solve: (
    { board, options: { work, ...options } }: { board: Board; options: EngineOptions },
    control: CallControl<Progress>,
  ): Promise<Solution> =>
    work
      ? solveBounded(board, { ...options, work }, control.signal)
      : solveAsync(board, { ...options, ...control }),

  newPuzzle({
    level,
    seed,
    knownShapes,
  }: {
    level: Level;
    seed: number;
    knownShapes: ReadonlySet<string>;
  }): Puzzle {
    const puzzles = generatePuzzles(level, seed);
    for (let tries = 1; ; tries++) {
      const puzzle = puzzles.next().value;
      // A player may in the end have seen every easy shape.
      if (!knownShapes.has(shapeOf(puzzle.board)) || tries === 100) return puzzle;
    }
  },

  dailyPuzzle,
};

export type Engine = typeof engine;

serve(engine);
