// Where the analysis board stands, as its address holds it. docs/formats.md gives the layout.
import { linkCodec, packCells, packNumber, readLink, type Unpacker, writeLink } from '../../format/link.ts';
import { UnreadableError, versioned } from '../../format/versions.ts';
import { type Board, exponentOf, MAX_INPUT_TILE, MAX_SIDE, tileOf } from '../../rules/board.ts';
import { DIRECTIONS } from '../../rules/direction.ts';
import type { Turn } from './line.ts';

/** Whose values to show: the review's where it has any, the coach's, or the exact odds of the score or of a tile. */
export type Aim = 'review' | 'coach' | 'score' | number;

/** What the user has done on the board, beside stepping through a game. */
export interface Workings {
  /** The position that is analysed, where there is no game. */
  readonly start?: Board | undefined;
  /** How many of the game's moves come before the line. */
  readonly fork: number;
  readonly turns: readonly Turn[];
  /** How many of the turns are made. */
  readonly made: number;
  readonly placesTiles: boolean;
  readonly aim: Aim;
}

export interface Place extends Workings {
  /** How many of the game's moves are made. */
  readonly position: number | 'summary';
}

export const UNTOUCHED: Workings = { fork: 0, turns: [], made: 0, placesTiles: false, aim: 'review' };

const HAS_START = 1;
const PLACES_TILES = 2;
const NAMED_AIMS = ['review', 'coach', 'score'] as const;
/** In place of a tile's exponent. */
const TILE_IS_DUE = 255;
const CELLS = MAX_SIDE * MAX_SIDE;

function packTurn({ direction, tile }: Turn): number[] {
  const move = direction ? DIRECTIONS.indexOf(direction) + 1 : 0;
  const cell = tile ? tile.at.row * MAX_SIDE + tile.at.column : 0;
  return [...packNumber(move * CELLS + cell, 2), tile ? exponentOf(tile.tile) : TILE_IS_DUE];
}

function unpackTurn(bytes: Unpacker): Turn {
  const [number, exponent] = [bytes.number(2), bytes.number(1)];
  const [move, cell] = [Math.floor(number / CELLS), number % CELLS];
  const isDue = exponent === TILE_IS_DUE;
  bytes.expect(move <= DIRECTIONS.length && (isDue || tileOf(exponent) <= MAX_INPUT_TILE));
  const at = { row: Math.floor(cell / MAX_SIDE), column: cell % MAX_SIDE };
  return { direction: DIRECTIONS[move - 1], tile: isDue ? undefined : { at, tile: tileOf(exponent) } };
}

function pack({ start, fork, turns, made, placesTiles, aim }: Workings): number[] {
  return [
    (start ? HAS_START : 0) | (placesTiles ? PLACES_TILES : 0),
    typeof aim === 'number' ? NAMED_AIMS.length + exponentOf(aim) : NAMED_AIMS.indexOf(aim),
    ...(start ? [start.length, start[0]!.length, ...packCells(start)] : packNumber(fork, 4)),
    ...packNumber(turns.length, 4),
    ...packNumber(made, 4),
    ...turns.flatMap(packTurn),
  ];
}

function unpack(bytes: Unpacker): Workings {
  const [flags, aimNumber] = [bytes.flags(HAS_START | PLACES_TILES), bytes.number(1)];
  const aim = NAMED_AIMS[aimNumber] ?? tileOf(aimNumber - NAMED_AIMS.length);
  const start = flags & HAS_START ? bytes.cells(bytes.size()) : undefined;
  const [fork, count, made] = [start ? 0 : bytes.number(4), bytes.number(4), bytes.number(4)];
  bytes.expect(made <= count && (typeof aim === 'string' || (aim > 2 && aim <= 2 * MAX_INPUT_TILE)));
  const turns: Turn[] = [];
  while (turns.length < count) turns.push(unpackTurn(bytes));
  return { start, fork, turns, made, placesTiles: (flags & PLACES_TILES) > 0, aim };
}

const ANALYSIS_LINK = versioned(linkCodec(pack, unpack));

/** What follows a game in its address, or `analysis` in that of a position. */
export function writePlace({ position, ...workings }: Place): string {
  const { start, turns, placesTiles, aim } = workings;
  if (start) return writeLink(ANALYSIS_LINK, workings);
  const move = position === 'summary' ? 'review' : `${position + 1}`;
  const isUntouched = turns.length === 0 && !placesTiles && aim === UNTOUCHED.aim;
  return isUntouched ? move : `${move}/${writeLink(ANALYSIS_LINK, workings)}`;
}

/** Throws an `UnreadableError`, as the next does. */
export function readPlaceInGame([move, code]: readonly string[]): Place {
  if (move && !/^(review|[1-9]\d*)$/.test(move)) throw new UnreadableError('damaged', 'it names no move');
  const position = move === 'review' ? 'summary' : Number(move || 1) - 1;
  return { ...(code ? readLink(ANALYSIS_LINK, code) : UNTOUCHED), start: undefined, position };
}

export function readPosition(code: string): Place & { readonly start: Board } {
  const { start, ...workings } = readLink(ANALYSIS_LINK, code);
  if (!start) throw new UnreadableError('damaged', 'it holds no position');
  return { ...workings, start, position: 0 };
}

export function positionRoute(start: Board, workings: Partial<Workings> = {}): string {
  return `analysis/${writePlace({ ...UNTOUCHED, ...workings, start, position: 0 })}`;
}
