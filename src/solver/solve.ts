import { type Board, MAX_RESULT_TILE, tileOf } from '../rules/board.ts';
import { checkBoard } from '../rules/check.ts';
import { InputError } from '../rules/errors.ts';
import { withoutIdleMoves } from '../rules/move.ts';
import { exponentRange } from './bound.ts';
import { type Climb, runClimb } from './climb.ts';
import { Kernel } from './kernel.ts';
import { DEFAULT_MOVES, MAX_MOVES } from './limits.ts';

const BEAM_BYTES = 400 * 2 ** 20;

export interface SolveOptions {
  /** The most moves allowed, from 0 to 1,000. The default is 5. */
  readonly moves?: number;
}

export interface Solution {
  readonly maxTile: number;
  /** Moves that make `maxTile`, as letters L, R, U and D. */
  readonly path: string;
  /** Whether it is proved that no larger tile can be made. */
  readonly optimal: boolean;
  /** No larger tile than this can be made. */
  readonly upperBound: number;
}

let kernel: Kernel | undefined;

/** Finds the largest tile that the moves can make with no new tiles, and proves it. */
export function solve(board: Board, { moves = DEFAULT_MOVES }: SolveOptions = {}): Solution {
  checkBoard(board, MAX_RESULT_TILE);
  if (!Number.isInteger(moves) || moves < 0 || moves > MAX_MOVES) {
    throw new InputError(`moves must be a whole number from 0 to ${MAX_MOVES}`);
  }
  const { present, ceiling } = exponentRange(board, moves);
  const climb: Climb = { moves, ceiling, beamBytes: BEAM_BYTES, target: present + 1, nodes: 0 };
  kernel ??= new Kernel();
  kernel.load(board);
  runClimb(kernel, climb);
  const maxTile = tileOf(climb.target - 1);
  return { maxTile, path: withoutIdleMoves(board, climb.path ?? ''), optimal: true, upperBound: maxTile };
}
