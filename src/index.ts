// Everything exported here is promised to keep working. docs/library.md describes it.

export { InputError } from './base/errors.ts';
export type { AutoplayResult } from './coach/autoplay.ts';
export type { Hint } from './coach/coach.ts';
export { autoplay, hint, review } from './coach/library-coach.ts';
export type { AutoplayOptions, HintOptions, Player, ReviewOptions } from './coach/options.ts';
export type { CurvePoint, TurningPoint } from './coach/review/findings.ts';
export type { ReviewedMove } from './coach/review/grades.ts';
export type { Review } from './coach/review/review.ts';
export type { GameRecord } from './game/record.ts';
export type { GameStep } from './game/replay.ts';
export { ReplayError } from './game/verse.ts';
export { type GameOptions, ScriptedGame as Game } from './library/game.ts';
export { type Counterexample, type JudgeOptions, type JudgeReport, judge } from './library/judge.ts';
export { type PuzzleOptions, puzzles } from './library/puzzles.ts';
export { OddsError } from './odds/limits.ts';
export type { Puzzle } from './puzzle/puzzle.ts';
export type { Board, Cell } from './rules/board.ts';
export { BoardError } from './rules/board-error.ts';
export { formatCheckedBoard as formatBoard, move } from './rules/check.ts';
export type { Direction } from './rules/direction.ts';
export type { Merge, MoveResult, Slide } from './rules/move.ts';
export { parseBoard } from './rules/read/parse.ts';
export type { AsyncSolveOptions, Progress, Solution, SolveOptions } from './solver/options.ts';
export { solve } from './solver/solve.ts';
export { solveAsync } from './solver/solve-async.ts';
