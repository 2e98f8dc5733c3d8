import type { GameSetup } from './game.ts';
import { packCells, packNumber, packPath, Unpacker } from './packing.ts';
import { isGameSize, RECORD_VERSION } from './record.ts';
import { seal, unseal } from './sealed-bytes.ts';

const HAS_START = 1;

/** The part of a record that a link carries. */
export interface SharedGame extends GameSetup {
  readonly moves: string;
}

export function makeGameCode({ rows, columns, seed, start, moves }: SharedGame): string {
  const header = [
    rows,
    columns,
    start ? HAS_START : 0,
    ...packNumber(seed, 4),
    ...packNumber(moves.length, 4),
  ];
  return seal(RECORD_VERSION, [...header, ...packCells(start ?? []), ...packPath(moves)]);
}

export function parseGameCode(code: string): SharedGame {
  const bytes = new Unpacker(unseal(RECORD_VERSION, code));
  const size = bytes.size();
  bytes.expect(isGameSize(size));
  const [flags, seed, moveCount] = [bytes.number(1), bytes.number(4), bytes.number(4)];
  const start = flags & HAS_START ? { start: bytes.cells(size) } : {};
  const moves = bytes.path(moveCount);
  bytes.end();
  return { ...size, seed, ...start, moves };
}
