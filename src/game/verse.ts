// The replays of 2048verse, in its old form and its new one.
import { InputError } from '../base/errors.ts';
import { checksum } from '../base/random.ts';
import { decodeText, REPLACEMENT_CHARACTER } from '../base/text.ts';
import { type Size, toRows } from '../rules/board.ts';
import type { Direction } from '../rules/direction.ts';
import { legalMoves, NO_MOVE, type Spawn, slideCells } from '../rules/move.ts';
import { CLASSIC, type History, isGameSize, MAX_GAME_SIDE, MIN_GAME_SIDE } from './history.ts';
import { numberOfSpawn, spawnOfNumber } from './packing.ts';
import { Replay } from './replay.ts';

/** What is wrong with a replay, so that a screen can say it in any language. */
export type ReplayFault =
  | 'not-replay'
  /** 2048-next's own format, which starts with `REPLAY_v`. */
  | 'other-format'
  | 'bad-size'
  /** The text ends inside a move. */
  | 'cut'
  | 'bad-character'
  /** The move would change nothing. */
  | 'bad-move'
  /** The new tile is no 2 or 4, or has no empty cell. */
  | 'bad-tile';

export class ReplayError extends InputError {
  override readonly name: string = 'ReplayError';
  readonly kind: ReplayFault;
  /** The move at which the replay fails, counted from 1. It is 0 for a fault before the first move. */
  readonly move: number;
  /** The lawful part, if it has any moves. */
  readonly before: History | undefined;

  constructor(kind: ReplayFault, move = 0, before?: History) {
    super(describe(kind, move > 0 ? `at move ${move}` : 'before its first move'));
    this.kind = kind;
    this.move = move;
    this.before = before;
  }
}

function describe(kind: ReplayFault, place: string): string {
  switch (kind) {
    case 'not-replay':
      return 'this is no 2048verse replay, which starts with its size, as in "4x4-1_", or with "replay_"';
    case 'other-format':
      return 'this is a replay in the format of 2048-next ("REPLAY_v…"), which Tilefold does not read; export the game from that site as a 2048verse replay, which starts with "replay_"';
    case 'bad-size':
      return `the replay's board is of no size that can be played: each side must be from ${MIN_GAME_SIDE} to ${MAX_GAME_SIDE}`;
    case 'cut':
      return `the replay is cut short ${place}`;
    case 'bad-character':
      return `the replay has a character that does not belong ${place}`;
    case 'bad-move':
      return `the replay breaks the rules ${place}: no tile can move that way`;
    case 'bad-tile':
      return `the replay breaks the rules ${place}: a new tile must be a 2 or a 4 on an empty cell`;
  }
}

/** A move and then its new tile. A replay's first two events are the starting tiles, and have no true move or time. */
interface ReplayEvent {
  readonly direction: Direction;
  readonly spawn: Spawn;
  readonly ms: number | null;
}

/** A replay's events without an object for each, in lists that are made at their full length. */
class EventLists {
  readonly #size: Size;
  readonly #letters: Uint8Array;
  /** Only this one has the starting tiles. */
  readonly #spawns: Spawn[];
  readonly #times: (number | null)[];
  count = 0;

  constructor(size: Size, most: number) {
    this.#size = size;
    this.#letters = new Uint8Array(most);
    this.#spawns = new Array(most);
    this.#times = new Array(most);
  }

  add({ direction, spawn, ms }: ReplayEvent): void {
    const { columns } = this.#size;
    const move = this.count - STARTING_EVENTS;
    this.#spawns[this.count++] = spawnOfNumber(numberOfSpawn(spawn, columns), columns);
    if (move < 0) return;
    this.#letters[move] = direction.charCodeAt(0);
    this.#times[move] = ms;
  }

  /** The same game gives the same seed in either form, whatever its times and the order of its starting tiles. */
  toHistory(): History {
    const [size, spawns, times] = [this.#size, this.#spawns, this.#times];
    const letters = this.#letters.subarray(0, this.count - STARTING_EVENTS);
    const indexOf = ({ at }: Spawn): number => at.row * size.columns + at.column;
    if (indexOf(spawns[0]!) > indexOf(spawns[1]!)) [spawns[0], spawns[1]] = [spawns[1]!, spawns[0]!];
    spawns.length = this.count;
    times.length = times.findLastIndex((ms) => typeof ms === 'number') + 1;
    const numbers = new Uint16Array(2 + spawns.length + letters.length);
    numbers.set([size.rows, size.columns]);
    for (let serial = 0; serial < spawns.length; serial++)
      numbers[2 + serial] = (indexOf(spawns[serial]!) << 3) | spawns[serial]!.tile;
    numbers.set(letters, 2 + spawns.length);
    return {
      ...size,
      seed: checksum(numbers),
      moves: decodeText(letters),
      spawns,
      ...(times.length > 0 && { times }),
    };
  }
}

/** An event is a number, written in so many digits, the highest first. */
interface Form {
  readonly digits: string;
  readonly width: number;
  eventOf(number: number): ReplayEvent;
}

const STARTING_EVENTS = 2;

const NEW_DIRECTIONS: readonly Direction[] = ['U', 'D', 'L', 'R'];
const OLD_DIRECTIONS: readonly Direction[] = ['U', 'R', 'D', 'L'];

/** A time is a scale's base and up to 255 of its steps. The last time of the last scale stands for an unknown one. */
const TIME_SCALES = [
  { base: 0, step: 1 },
  { base: 256, step: 3 },
  { base: 1024, step: 12 },
  { base: 4096, step: 48 },
  { base: 16_384, step: 192 },
  { base: 65_536, step: 768 },
  { base: 266_734, step: 3072 },
  { base: 1_053_166, step: 12_288 },
] as const;
const MOST_STEPS = 255;
const UNKNOWN_TIME = (MOST_STEPS << 3) | 7;

const NEW_FORM: Form = {
  digits: `${span('0', '9')}${span('a', 'z')}${span('A', 'Z')}${span('À', 'ÿ')}¤¾`,
  width: 3,
  eventOf: (number) => ({
    direction: NEW_DIRECTIONS[number & 3]!,
    spawn: { at: { row: (number >> 7) & 7, column: (number >> 4) & 7 }, tile: 2 << ((number >> 2) & 3) },
    ms: number >> 10 === UNKNOWN_TIME ? null : msOf(number >> 10),
  }),
};

export const OLD_FORM: Form = {
  digits: `${span(' ', '~')}ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá`,
  width: 1,
  eventOf: (number) => ({
    direction: OLD_DIRECTIONS[number >> 5]!,
    spawn: { at: { row: number & 3, column: (number >> 2) & 3 }, tile: 2 << ((number >> 4) & 1) },
    ms: null,
  }),
};

/** An event in the new form. */
function spellEvent({ direction, spawn: { at, tile }, ms }: ReplayEvent): string {
  const time = ms === null ? UNKNOWN_TIME : nearestTime(ms);
  const number =
    (time << 10) | (at.row << 7) | (at.column << 4) | ((tile >> 2) << 2) | NEW_DIRECTIONS.indexOf(direction);
  return [14, 7, 0].map((shift) => NEW_FORM.digits[(number >> shift) & 127]).join('');
}

function msOf(time: number): number {
  const { base, step } = TIME_SCALES[time & 7]!;
  return base + step * (time >> 3);
}

function nearestTime(ms: number): number {
  const distance = (time: number): number => Math.abs(msOf(time) - ms);
  return TIME_SCALES.map(({ base, step }, scale) => {
    const most = scale === TIME_SCALES.length - 1 ? MOST_STEPS - 1 : MOST_STEPS;
    return (Math.max(0, Math.min(most, Math.round((ms - base) / step))) << 3) | scale;
  }).reduce((nearest, time) => (distance(time) < distance(nearest) ? time : nearest));
}

function span(first: string, last: string): string {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  return Array.from({ length: to - from + 1 }, (_, index) => String.fromCharCode(from + index)).join('');
}

/**
 * The text of a replay's file. The site writes both UTF-8 and Latin-1, and does not say which. Hardly a letter of
 * the one is valid in the other, so the majority decides, and a cut or a damaged byte costs only its own move.
 */
export function decodeReplay(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  let lead = 0;
  // The last character may be cut, so it has no say.
  for (let index = 0; index < text.length - 1; index++)
    if (text[index]! > '\x7f') lead += text[index] === REPLACEMENT_CHARACTER ? -1 : 1;
  if (lead >= 0) return text;
  // Windows has the old form's ƒ at 0x83, which not every decoder knows.
  return new TextDecoder('latin1').decode(bytes).replace(/^ï»¿/, '').replaceAll('\x83', 'ƒ');
}

const NEW_HEAD = /^\s*(\d+)x(\d+)-[^_]*_?/;
const OLD_HEAD = /^\s*replay[_:](?:(?=2x4|3x3|3x4)(\d)x(\d))?/;
const OTHER_HEAD = /^\s*REPLAY_v/;
const LINE_END = /[\n\r\u0085\u2028\u2029]/;

/** Whether the text starts as a replay does, also one in a known format that `readReplay` refuses. */
export function isReplay(text: string): boolean {
  return [NEW_HEAD, OLD_HEAD, OTHER_HEAD].some((head) => head.test(text));
}

/** Reads a replay in either form, and checks every move. Throws a `ReplayError`. */
export function readReplay(text: string): History {
  const { form, size, body } = split(text.normalize());
  if (!isGameSize(size)) throw new ReplayError('bad-size');
  const cells = new Array<number>(size.rows * size.columns).fill(0);
  const events = new EventLists(size, Math.ceil(body.length / form.width));
  const spacesFrom = body.trimEnd().length;
  for (let start = 0; start < body.length || events.count < STARTING_EVENTS; start += form.width) {
    const isMove = events.count >= STARTING_EVENTS;
    // A final space is a move, unless the game is already over.
    if (start >= spacesFrom && isMove && isOver(cells, size)) break;
    const event = readEvent(form, body, start);
    if (typeof event === 'string') throw failure(event, events);
    if (isMove && slideCells(cells, size, event.direction) === NO_MOVE) throw failure('bad-move', events);
    if (!place(cells, size, event.spawn)) throw failure('bad-tile', events);
    events.add(event);
  }
  return events.toHistory();
}

function split(text: string): { form: Form; size: Size; body: string } {
  const newHead = NEW_HEAD.exec(text);
  const head = newHead ?? OLD_HEAD.exec(text);
  if (!head) throw new ReplayError(OTHER_HEAD.test(text) ? 'other-format' : 'not-replay');
  const size = head[1] ? { rows: Number(head[1]), columns: Number(head[2]) } : CLASSIC;
  const rest = text.slice(head[0].length);
  if (newHead) return { form: NEW_FORM, size, body: rest.replace(/[\s\u0085]/g, '') };
  const lines = rest.split(LINE_END).filter((line, index) => index === 0 || line.trim() !== '');
  return { form: OLD_FORM, size, body: lines.join('').replaceAll('\t', '') };
}

function readEvent({ digits, width, eventOf }: Form, body: string, start: number): ReplayEvent | ReplayFault {
  let number = 0;
  for (let index = start; index < start + width; index++) {
    const character = body[index];
    const isCutInside = character === REPLACEMENT_CHARACTER && index === body.length - 1;
    if (character === undefined || isCutInside) return 'cut';
    const digit = digits.indexOf(character);
    if (digit < 0) return 'bad-character';
    number = number * digits.length + digit;
  }
  return eventOf(number);
}

/** Gives false for a new tile that the rules do not allow. */
function place(cells: number[], { columns }: Size, { at, tile }: Spawn): boolean {
  const index = at.row * columns + at.column;
  if (tile > 4 || at.column >= columns || cells[index] !== 0) return false;
  cells[index] = tile;
  return true;
}

function isOver(cells: readonly number[], { columns }: Size): boolean {
  return legalMoves(toRows(cells, columns)).length === 0;
}

function failure(kind: ReplayFault, lawful: EventLists): ReplayError {
  const move = Math.max(0, lawful.count - STARTING_EVENTS + 1);
  return new ReplayError(kind, move, move > 1 ? lawful.toHistory() : undefined);
}

/** The tag of the site's own files. */
const TAG = '1';

/** The new form holds every size of game, but starts each with two new tiles, and never from a position. */
export function fitsReplay({ start }: History): boolean {
  return start === undefined;
}

/** A game in the new form, with each time as near as the form holds it. Throws an `InputError` unless it fits. */
export function writeReplay(history: History): string {
  if (!fitsReplay(history))
    throw new InputError('a replay starts with two new tiles, and this game starts from a position');
  const replay = new Replay(history).seek(0);
  const events = replay.board.flatMap((tiles, row) =>
    tiles.flatMap((tile, column) =>
      tile ? spellEvent({ direction: 'U', spawn: { at: { row, column }, tile }, ms: null }) : [],
    ),
  );
  for (const direction of history.moves as Iterable<Direction>) {
    const spawn = replay.skip();
    events.push(spellEvent({ direction, spawn, ms: history.times?.[replay.position - 1] ?? null }));
  }
  return `${history.rows}x${history.columns}-${TAG}_${events.join('')}`;
}

/** The file of a replay in the new form. It is in Latin-1, as the site's own are, because other tools read no other. */
export function encodeReplay(text: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
