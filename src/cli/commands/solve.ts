import type { Board } from '../../rules/board.ts';
import { parsePath } from '../../rules/direction.ts';
import { counted } from '../../rules/errors.ts';
import { type Solution, solve } from '../../solver/solve.ts';
import { runBatch } from '../batch.ts';
import { drawPath } from '../draw.ts';
import { readBoard } from '../io/input.ts';
import { print } from '../io/output.ts';

interface SolveFlags {
  readonly moves: number;
  readonly json?: boolean;
  readonly show?: boolean;
  readonly batch?: boolean;
}

export async function runSolve(file: string | undefined, flags: SolveFlags): Promise<void> {
  if (flags.batch) {
    return runBatch(file, ({ board, fields: { moves = flags.moves } }) =>
      solve(board, { moves: moves as number }),
    );
  }
  const board = await readBoard(file);
  const solution = solve(board, { moves: flags.moves });
  if (flags.json) print(JSON.stringify(solution));
  else print(flags.show ? show(board, solution, flags.moves) : String(solution.maxTile));
}

function show(board: Board, { maxTile, path }: Solution, moves: number): string {
  const how = path === '' ? 'already on the board' : `by ${path} (* marks a merge)`;
  return `${drawPath(board, parsePath(path))}\n\nLargest tile within ${counted(moves, 'move')}: ${maxTile}, ${how}`;
}
