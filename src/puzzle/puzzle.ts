import { linkCodec, packCells, packNumber, readLink, type Unpacker, writeLink } from '../format/link.ts';
import { versioned } from '../format/versions.ts';
import { type Board, cellsOf, exponentOf, largestTile, MAX_RESULT_TILE, tileOf } from '../rules/board.ts';
import { symmetriesOf } from '../rules/symmetry.ts';
import { MAX_MOVES } from '../solver/options.ts';

/** "Make `target` in `moves` moves", with no new tiles. `moves` is par: no fewer will do. */
export interface Puzzle {
  readonly board: Board;
  readonly target: number;
  readonly moves: number;
}

/** The same for boards that differ only by a symmetry, or by doubling every tile. */
export function shapeOf(board: Board): string {
  const least = Math.min(...cellsOf(board).filter((tile) => tile > 0));
  const scaled = board.map((row) => row.map((tile) => tile / least));
  return symmetriesOf(scaled)
    .map((symmetry) => symmetry.join('/'))
    .sort()[0]!;
}

function pack({ board, target, moves }: Puzzle): number[] {
  return [board.length, board[0]!.length, exponentOf(target), ...packNumber(moves, 2), ...packCells(board)];
}

function unpack(bytes: Unpacker): Puzzle {
  const size = bytes.size();
  const [target, moves, board] = [tileOf(bytes.number(1)), bytes.number(2), bytes.cells(size)];
  bytes.expect(moves >= 1 && moves <= MAX_MOVES && target > largestTile(board) && target <= MAX_RESULT_TILE);
  return { board, target, moves };
}

const PUZZLE_LINK = versioned(linkCodec(pack, unpack));

/** A code carries the position itself, so it outlives any change to the generator. */
export function makePuzzleCode(puzzle: Puzzle): string {
  return writeLink(PUZZLE_LINK, puzzle);
}

export function parsePuzzleCode(code: string): Puzzle {
  return readLink(PUZZLE_LINK, code);
}
