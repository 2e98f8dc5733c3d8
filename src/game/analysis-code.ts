import type { Board } from '../rules/board.ts';
import { packCells, packNumber, packPath, Unpacker } from './packing.ts';
import { seal, unseal } from './sealed-bytes.ts';

const VERSION = 1;
const UNLIMITED = 0xffff;

/** The state of the solver screen. */
export interface Analysis {
  readonly board: Board;
  readonly moves: number | 'unlimited';
  /** The path on show, and the step of it. */
  readonly path: string;
  readonly step: number;
}

export function makeAnalysisCode({ board, moves, path, step }: Analysis): string {
  const counts = [moves === 'unlimited' ? UNLIMITED : moves, path.length, step].flatMap((count) =>
    packNumber(count, 2),
  );
  return seal(VERSION, [board.length, board[0]!.length, ...counts, ...packCells(board), ...packPath(path)]);
}

export function parseAnalysisCode(code: string, mostMoves: number): Analysis {
  const bytes = new Unpacker(unseal(VERSION, code));
  const size = bytes.size();
  const [limit, length, step] = [bytes.number(2), bytes.number(2), bytes.number(2)];
  bytes.expect(step <= length && length <= limit && (limit <= mostMoves || limit === UNLIMITED));
  const analysis: Analysis = {
    moves: limit === UNLIMITED ? 'unlimited' : limit,
    step,
    board: bytes.cells(size),
    path: bytes.path(length),
  };
  bytes.end();
  return analysis;
}
