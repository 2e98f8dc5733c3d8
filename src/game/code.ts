import { cellsOf, exponentOf, MAX_RESULT_TILE, tileOf, toRows } from '../rules/board.ts';
import { DIRECTIONS, type Direction } from '../rules/direction.ts';
import type { GameSetup } from './game.ts';
import { isGameSize, RECORD_VERSION, UnreadableError } from './record.ts';
import { readWord, seal, unseal, wordBytes } from './sealed-bytes.ts';

const HAS_START = 1;
const HEADER_BYTES = 11;
const MOVES_PER_BYTE = 4;

/** The part of a record that a link carries. */
export interface SharedGame extends GameSetup {
  readonly moves: string;
}

/** docs/formats.md gives the layout. */
export function makeGameCode({ rows, columns, seed, start, moves }: SharedGame): string {
  const packed = new Array<number>(Math.ceil(moves.length / MOVES_PER_BYTE)).fill(0);
  for (let index = 0; index < moves.length; index++) {
    packed[index >> 2]! |= DIRECTIONS.indexOf(moves[index] as Direction) << (2 * (index & 3));
  }
  const flags = start ? HAS_START : 0;
  const header = [rows, columns, flags, ...wordBytes(seed), ...wordBytes(moves.length)];
  return seal(RECORD_VERSION, [...header, ...cellsOf(start ?? []).map(exponentOf), ...packed]);
}

export function parseGameCode(code: string): SharedGame {
  const bytes = unseal(RECORD_VERSION, code);
  const [rows = 0, columns = 0, flags = 0] = bytes;
  const moveCount = readWord(bytes.slice(7, HEADER_BYTES));
  const movesOffset = HEADER_BYTES + (flags & HAS_START ? rows * columns : 0);
  const tiles = bytes.slice(HEADER_BYTES, movesOffset).map(tileOf);
  const isWhole = bytes.length === movesOffset + Math.ceil(moveCount / MOVES_PER_BYTE);
  if (!isWhole || !isGameSize({ rows, columns }) || tiles.some((tile) => tile > MAX_RESULT_TILE)) {
    throw new UnreadableError('damaged', 'the link holds no game');
  }
  const moveAt = (index: number): Direction =>
    DIRECTIONS[(bytes[movesOffset + (index >> 2)]! >> (2 * (index & 3))) & 3]!;
  return {
    rows,
    columns,
    seed: readWord(bytes.slice(3, 7)),
    ...(flags & HAS_START ? { start: toRows(tiles, columns) } : {}),
    moves: Array.from({ length: moveCount }, (_, index) => moveAt(index)).join(''),
  };
}
