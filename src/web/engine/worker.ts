import { expose } from 'comlink';
import { dailyPuzzle, generatePuzzles } from '../../puzzle/generate.ts';
import type { Level } from '../../puzzle/levels.ts';
import { type Puzzle, shapeOf } from '../../puzzle/puzzle.ts';
import type { Board } from '../../rules/board.ts';
import type { Progress, Solution, SolveOptions } from '../../solver/options.ts';
import { solveAsync } from '../../solver/solve-async.ts';

const searches = new Map<number, AbortController>();

const engine = {
  async solve(
    id: number,
    board: Board,
    options: SolveOptions,
    onProgress?: (progress: Progress) => void,
  ): Promise<Solution> {
    const controller = new AbortController();
    searches.set(id, controller);
    try {
      return await solveAsync(board, { ...options, signal: controller.signal, onProgress });
    } finally {
      searches.delete(id);
    }
  },

  /** A search runs in slices, so this is heard while it runs. */
  cancel(id: number): void {
    searches.get(id)?.abort();
  },

  newPuzzle(level: Level, seed: number, knownShapes: ReadonlySet<string>): Puzzle {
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

expose(engine);
