import {
  decodeLink,
  linkCodec,
  packBits,
  packCells,
  packNumber,
  packPath,
  readLink,
  type Unpacker,
  writeLink,
} from '../format/link.ts';
import { versioned } from '../format/versions.ts';
import type { Size } from '../rules/board.ts';
import { type History, isGameSize } from './history.ts';
import { numberOfSpawn, spawnOfNumber } from './packing.ts';

const HAS_START = 1;

function pack({ rows, columns, seed, start, moves, spawns = [] }: History): number[] {
  const numbers = spawns.map((spawn) => numberOfSpawn(spawn, columns));
  return [
    rows,
    columns,
    start ? HAS_START : 0,
    ...packNumber(seed, 4),
    ...packNumber(moves.length, 4),
    ...packCells(start ?? []),
    ...packPath(moves),
    ...packNumber(numbers.length, 4),
    ...packBits(numbers, bitsPerSpawn({ rows, columns })),
  ];
}

/** Version 1 ends after the moves. */
function unpackMoves(bytes: Unpacker): History {
  const size = bytes.size();
  bytes.expect(isGameSize(size));
  const [flags, seed, moveCount] = [bytes.flags(HAS_START), bytes.number(4), bytes.number(4)];
  const start = flags & HAS_START ? { start: bytes.cells(size) } : {};
  return { ...size, seed, ...start, moves: bytes.path(moveCount) };
}

function unpack(bytes: Unpacker): History {
  const history = unpackMoves(bytes);
  const numbers = bytes.bits(bytes.number(4), bitsPerSpawn(history));
  const spawns = numbers.map((number) => spawnOfNumber(number, history.columns));
  return spawns.length > 0 ? { ...history, spawns } : history;
}

function bitsPerSpawn({ rows, columns }: Size): number {
  return Math.ceil(Math.log2(2 * rows * columns));
}

/** A link holds no times, which would make it several times as long. */
const GAME_LINK = versioned(linkCodec(pack, unpack), [(stored) => decodeLink(unpackMoves, stored)]);

export function makeGameCode(history: History): string {
  return writeLink(GAME_LINK, history);
}

export function parseGameCode(code: string): History {
  return readLink(GAME_LINK, code);
}
