import { packCells, packNumber, Unpacker } from '../game/packing.ts';
import { seal, unseal } from '../game/sealed-bytes.ts';
import { type Board, cellsOf, exponentOf, largestTile, MAX_RESULT_TILE, tileOf } from '../rules/board.ts';
import { symmetriesOf } from '../rules/symmetry.ts';
import { MAX_MOVES } from '../solver/options.ts';

const CODE_VERSION = 1;

/** "Make `target` in `moves` moves", with no new tiles. `moves` is par: no fewer will do. */
export interface Puzzle {
  readonly board: Board;
  readonly target: number;
  readonly moves: number;
}

/** The same for boards that differ only by turning, mirroring, or doubling every tile. */
export function shapeOf(board: Board): string {
  const least = Math.min(...cellsOf(board).filter((tile) => tile > 0));
  const scaled = board.map((row) => row.map((tile) => tile / least));
  return symmetriesOf(scaled)
    .map((turned) => turned.join('/'))
    .sort()[0]!;
}

/** A code carries the position itself, so it outlives any change to the generator. */
export function makePuzzleCode({ board, target, moves }: Puzzle): string {
  return seal(CODE_VERSION, [
    board.length,
    board[0]!.length,
    exponentOf(target),
    ...packNumber(moves, 2),
    ...packCells(board),
  ]);
}

export function parsePuzzleCode(code: string): Puzzle {
  const bytes = new Unpacker(unseal(CODE_VERSION, code));
  const size = bytes.size();
  const [target, moves, board] = [tileOf(bytes.number(1)), bytes.number(2), bytes.cells(size)];
  bytes.expect(moves >= 1 && moves <= MAX_MOVES && target > largestTile(board) && target <= MAX_RESULT_TILE);
  bytes.end();
  return { board, target, moves };
}
