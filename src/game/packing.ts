// Recorded tiles and times as text, in a character or two for each move. docs/formats.md gives the layout.
import { UnreadableError } from '../format/versions.ts';
import type { Size } from '../rules/board.ts';
import type { Spawn } from '../rules/move.ts';
import { type History, MAX_GAME_SIDE } from './history.ts';

/** Each holds a digit in base 32. One from the second half says that a higher digit follows. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = 32;
const MOST_DIGITS = 8;

/** The time of a move that was not timed. */
export const PACKED_UNKNOWN = 'A';

/** Packed lists can be joined as they are. An empty one is left out. */
export interface Packed {
  readonly spawns?: string | undefined;
  readonly times?: string | undefined;
}

export function pack({ columns, spawns, times }: History): Packed {
  return {
    ...(spawns?.length && { spawns: packEach(spawns, (spawn) => numberOfSpawn(spawn, columns)) }),
    ...(times?.length && { times: packEach(times, (ms) => (ms ?? -1) + 1) }),
  };
}

/** The first so many of each list, or all. */
export function unpack(
  { columns, spawns = '', times = '' }: Size & Packed,
  most?: number,
): Required<Pick<History, keyof Packed>> {
  return {
    spawns: unpackEach(spawns, (number) => spawnOfNumber(number, columns), most),
    times: unpackEach(times, (number) => (number === 0 ? null : number - 1), most),
  };
}

/** Twice the cell's place in reading order, and one more for a 4. */
export function numberOfSpawn({ at, tile }: Spawn, columns: number): number {
  return 2 * (at.row * columns + at.column) + (tile >> 2);
}

/** By a board's columns and the number. Two objects for every move would take 25 times the room of the record. */
const sharedSpawns: Spawn[][] = [];
const SPAWN_NUMBERS = 2 * MAX_GAME_SIDE ** 2;

export function spawnOfNumber(number: number, columns: number): Spawn {
  if (number >= SPAWN_NUMBERS) throw garbled();
  sharedSpawns[columns] ??= Array.from({ length: SPAWN_NUMBERS }, (_, each) => ({
    at: { row: Math.floor(each / 2 / columns), column: (each >> 1) % columns },
    tile: each % 2 ? 4 : 2,
  }));
  return sharedSpawns[columns][number]!;
}

/** By way of bytes, since a string that is built by `+=` holds on to 32 bytes for each character. */
function packEach<Item>(items: readonly Item[], numberOf: (item: Item) => number): string {
  const bytes = new Uint8Array(items.length * MOST_DIGITS);
  let length = 0;
  for (const item of items) {
    let rest = Math.min(numberOf(item), BASE ** MOST_DIGITS - 1);
    for (; rest >= BASE; rest = Math.floor(rest / BASE))
      bytes[length++] = DIGITS.charCodeAt(BASE + (rest % BASE));
    bytes[length++] = DIGITS.charCodeAt(rest);
  }
  return new TextDecoder().decode(bytes.subarray(0, length));
}

/** The first so many numbers, or all of them, each as an item. */
export function unpackEach<Item>(text: string, itemOf: (number: number) => Item, most = text.length): Item[] {
  // A list that grows leaves twice its size behind as garbage.
  const items = new Array<Item>(Math.min(most, text.length));
  let count = 0;
  let number = 0;
  let weight = 1;
  for (let index = 0; index < text.length && count < most; index++) {
    const digit = DIGITS.indexOf(text[index]!);
    number += (digit % BASE) * weight;
    weight *= BASE;
    if (digit >= BASE) continue;
    if (digit < 0 || weight > BASE ** MOST_DIGITS) break;
    items[count++] = itemOf(number);
    number = 0;
    weight = 1;
  }
  if (weight > 1) throw garbled();
  items.length = count;
  return items;
}

function garbled(): UnreadableError {
  return new UnreadableError('damaged', 'its tiles or times are garbled');
}
