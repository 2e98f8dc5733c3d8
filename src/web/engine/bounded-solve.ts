import { TimeSlices } from '../../base/time-slices.ts';
import { type Board, cellsOf } from '../../rules/board.ts';
import type { Solution, SolveOptions } from '../../solver/options.ts';
import { Search } from '../../solver/search.ts';

export interface EngineOptions extends SolveOptions {
  /** A limit on counted work. Unlike a time limit, it gives the same result on every device and every run. */
  readonly work?: number;
}

/** A position costs about as much as its cells and this many more. A laptop does some 3,000 million a second. */
const CELLS_OF_OVERHEAD = 500;

/** Gives the best so far once the work is spent. It uses one thread, since threads count in no fixed order. */
export async function solveBounded(
  board: Board,
  { work, ...options }: EngineOptions & { readonly work: number },
  signal?: AbortSignal,
): Promise<Solution> {
  const search = new Search(board, options);
  const mostNodes = work / (cellsOf(board).length + CELLS_OF_OVERHEAD);
  const slices = new TimeSlices();
  for (const _slice of search.run()) {
    if (slices.due) await slices.pause();
    if (signal?.aborted || search.nodes >= mostNodes) break;
  }
  return search.solution;
}
