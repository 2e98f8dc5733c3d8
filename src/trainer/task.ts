// What a run sets out to do, and how to make that of any position.
import { type Corner, cellAt, stanceOn } from '../coach/review/corner.ts';
import type { Measure } from '../drills/exercise.ts';
import { forecastOdds } from '../odds/forecast.ts';
import { hasEndgames, isSolvedWhole, shiftsKept } from '../odds/question.ts';
import { type Board, type Cell, cellsOf, largestTile, sizeOf } from '../rules/board.ts';
import { applyMove, legalMoves } from '../rules/move.ts';

export interface Task {
  readonly start: Board;
  readonly measure: Measure;
  /** The run is won by merging one more of this tile. */
  readonly target: number;
  /** Or by lasting so many moves. */
  readonly moveLimit?: number | undefined;
  /** Only if it was dealt: the name of its formation, and its corner. */
  readonly formation?: string | undefined;
  readonly corner?: Corner | undefined;
}

export interface TaskOptions {
  /** On 3×4 and 4×4, the tiles that large or larger are then kept. It is ignored where it cannot be the aim. */
  readonly target?: number | undefined;
  /** Whether the run should take only a minute or two. */
  readonly short?: boolean | undefined;
}

/** A forecast of more afterstates means a wait of more than some seconds. */
const MOST_AFTERSTATES = 15_000_000;
/** From a game's first moves, the very next tile would be no goal at all. */
const LEAST_BIG_TILE = 128;
const LEAST_ENDGAME_TARGET = 32;
/** A short run lasts so many moves, if its target is more than `MOST_MISSING_SUM` away. */
const MOVES_TO_LAST = 50;
const MOST_MISSING_SUM = 330;

/** The aim is the next big tile, or the tile that completes the chain of an endgame. Values are exact where they can be. */
export function taskFrom(start: Board, options: TaskOptions = {}): Task {
  const task = aimFor(start, options.target);
  const missing = cellsOf(start).reduce((rest, tile) => rest - (tile < task.target ? tile : 0), task.target);
  return options.short && missing > MOST_MISSING_SUM ? { ...task, moveLimit: MOVES_TO_LAST } : task;
}

function aimFor(start: Board, wanted: number | undefined): Task {
  const size = sizeOf(start);
  const exactly = (target: number): Task | undefined =>
    buildsInSeconds(start, target) ? { start, measure: { kind: 'exact', target }, target } : undefined;
  const next = nextBigTile(start);
  const byCoach: Task = { start, measure: { kind: 'coach' }, target: next };
  if (isSolvedWhole(size)) return exactly(wanted && wanted > largestTile(start) ? wanted : next) ?? byCoach;
  if (!hasEndgames(size)) return byCoach;
  const target = [...(wanted ? [wanted] : []), ...chainOf(start)].find(
    (tile) => canKeep(start, tile) && buildsInSeconds(start, tile),
  );
  return (target && exactly(target)) || byCoach;
}

export function buildsInSeconds(board: Board, target: number): boolean {
  const forecast = forecastOdds(board, target);
  return forecast.possible && forecast.afterstates <= MOST_AFTERSTATES;
}

function nextBigTile(board: Board): number {
  // The last merge needs a chain of one tile a cell, which ends in two 4s. Half of that is within reach.
  const withinReach = 2 ** cellsOf(board).length;
  return Math.max(Math.min(LEAST_BIG_TILE, withinReach), 2 * largestTile(board));
}

function canKeep(board: Board, target: number): boolean {
  return legalMoves(board).some((move) => !shiftsKept(applyMove(board, move), target));
}

/** From the corner, the tiles that each are half of the one before, next to it, and the only one of their value. */
function chainOf(board: Board): number[] {
  const cells = cellsOf(board);
  const chain: number[] = [];
  let near: Cell[] = [cellAt(stanceOn(board).corner, 0, 0, sizeOf(board))];
  for (let tile = largestTile(board); tile >= LEAST_ENDGAME_TARGET; tile /= 2) {
    const at = near.find(({ row, column }) => board[row]?.[column] === tile);
    if (!at || cells.indexOf(tile) !== cells.lastIndexOf(tile)) break;
    chain.push(tile);
    near = [-1, 1].flatMap((step) => [
      { ...at, row: at.row + step },
      { ...at, column: at.column + step },
    ]);
  }
  return chain;
}
