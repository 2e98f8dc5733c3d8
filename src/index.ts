// Everything exported here is promised to keep working. docs/library.md describes it.
export type { Board, Cell } from './rules/board.ts';
export { move } from './rules/checked-move.ts';
export type { Direction } from './rules/direction.ts';
export { BoardError, InputError } from './rules/errors.ts';
export { formatBoard } from './rules/format.ts';
export type { Merge, MoveResult, Slide } from './rules/move.ts';
export { parseBoard } from './rules/read/parse.ts';
export type { AsyncSolveOptions, Progress, Solution, SolveOptions } from './solver/options.ts';
export { solve } from './solver/solve.ts';
export { solveAsync } from './solver/solve-async.ts';
