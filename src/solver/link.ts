import {
  linkCodec,
  packCells,
  packNumber,
  packPath,
  readLink,
  type Unpacker,
  writeLink,
} from '../format/link.ts';
import { versioned } from '../format/versions.ts';
import type { Board } from '../rules/board.ts';
import { MAX_MOVES, type MoveLimit } from './options.ts';

const UNLIMITED = 0xffff;

/** A question for the solver, with a path to look at. */
export interface SolverState {
  readonly board: Board;
  readonly moves: MoveLimit;
  readonly path: string;
  /** How many moves of the path are made. */
  readonly position: number;
}

function pack({ board, moves, path, position }: SolverState): number[] {
  const counts = [moves === 'unlimited' ? UNLIMITED : moves, path.length, position].flatMap((count) =>
    packNumber(count, 2),
  );
  return [board.length, board[0]!.length, ...counts, ...packCells(board), ...packPath(path)];
}

function unpack(bytes: Unpacker): SolverState {
  const size = bytes.size();
  const [limit, length, position] = [bytes.number(2), bytes.number(2), bytes.number(2)];
  bytes.expect(position <= length && length <= limit && (limit <= MAX_MOVES || limit === UNLIMITED));
  const moves = limit === UNLIMITED ? 'unlimited' : limit;
  return { moves, position, board: bytes.cells(size), path: bytes.path(length) };
}

const SOLVER_LINK = versioned(linkCodec(pack, unpack));

export function makeSolverCode(state: SolverState): string {
  return writeLink(SOLVER_LINK, state);
}

export function parseSolverCode(code: string): SolverState {
  return readLink(SOLVER_LINK, code);
}
