import {
  linkCodec,
  packCells,
  packNumber,
  packPath,
  readLink,
  type Unpacker,
  writeLink,
} from '../format/link.ts';
import { firstVersion } from '../format/versions.ts';
import { checkSeeded, type History, isGameSize } from './history.ts';

const HAS_START = 1;

function pack(history: History): number[] {
  const { rows, columns, seed, start, moves } = checkSeeded(history);
  const header = [
    rows,
    columns,
    start ? HAS_START : 0,
    ...packNumber(seed, 4),
    ...packNumber(moves.length, 4),
  ];
  return [...header, ...packCells(start ?? []), ...packPath(moves)];
}

function unpack(bytes: Unpacker): History {
  const size = bytes.size();
  bytes.expect(isGameSize(size));
  const [flags, seed, moveCount] = [bytes.flags(HAS_START), bytes.number(4), bytes.number(4)];
  const start = flags & HAS_START ? { start: bytes.cells(size) } : {};
  return { ...size, seed, ...start, moves: bytes.path(moveCount) };
}

const GAME_LINK = firstVersion(linkCodec(pack, unpack));

export function makeGameCode(history: History): string {
  return writeLink(GAME_LINK, history);
}

export function parseGameCode(code: string): History {
  return readLink(GAME_LINK, code);
}
