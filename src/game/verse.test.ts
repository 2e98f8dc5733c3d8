import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playCornerGame, playRandomGame } from '../../testbed/sample-games.ts';
import { grid, seeded } from '../../tests/arbitraries.ts';
import { Replay } from './replay.ts';
import {
  decodeReplay,
  fitsReplay,
  isReplay,
  OLD_FORM,
  ReplayError,
  readReplay,
  writeReplay,
} from './verse.ts';

/** Worked out from the bits: a 2 at the top left and one below it; up in 5 ms with a 4; right in 259 ms with a 2. */
const SMALL = '2x4-1_¾ú0¾û02Âk0Ë3';
const HISTORY = playRandomGame({ rows: 4, columns: 4, seed: 3 }).history;
const TIMED = { ...HISTORY, times: [...HISTORY.moves].map((_, index) => 256 + 3 * index) };
const NEW = writeReplay(TIMED);
const OLD = oldForm(readReplay(NEW));

function oldForm({ moves, spawns }, head = 'replay_') {
  const numbers = spawns.map(
    ({ at, tile }, index) =>
      at.row + 4 * at.column + (tile === 4 ? 16 : 0) + 32 * 'URDL'.indexOf(moves[index - 2] ?? 'U'),
  );
  return head + numbers.map((number) => OLD_FORM.digits[number]).join('');
}

function faultOf(text) {
  try {
    return readReplay(text);
  } catch (error) {
    if (error instanceof ReplayError) return error;
    throw error;
  }
}

const windows1252 = (text) => Buffer.from(text.replaceAll('ƒ', '\x83'), 'latin1');
const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'Latin-1': windows1252,
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

test('reads and writes the bits of the new form', () => {
  const history = readReplay(SMALL);
  expect(history).toMatchObject({ rows: 2, columns: 4, moves: 'UR', times: [5, 259] });
  expect(new Replay(history).board).toEqual(grid('0 0 0 8/2 0 0 0'));
  expect(writeReplay(history)).toBe(SMALL);
});

test.each(['replay_2x4', 'replay:2x4'])('reads the bits of the old form after %s', (head) => {
  const { times: _, ...untimed } = readReplay(SMALL);
  expect(readReplay(`${head} !4A`)).toEqual(untimed);
});

test('any game reads back with its tiles, and with each time as near as the form holds it', () => {
  const side = fc.integer({ min: 2, max: 8 });
  const time = fc.option(fc.integer({ min: 0, max: 22 }).chain((bits) => fc.nat(Math.min(2 ** bits, 4e6))));
  const times = fc.array(time, { maxLength: 60, size: 'max' });
  const property = fc.property(side, side, fc.nat(), times, (rows, columns, seed, given) => {
    const game = playCornerGame({ rows, columns, seed }, 60);
    const text = writeReplay({ ...game.history, times: given.slice(0, game.length) });
    const read = readReplay(text);
    expect(new Replay(read)).toMatchObject({ board: game.board, score: game.score, length: game.length });
    for (const [index, ms] of given.slice(0, game.length).entries()) {
      const back = read.times?.[index] ?? null;
      if (ms === null || ms < 256) expect(back).toBe(ms);
      else expect(Math.abs(back - ms)).toBeLessThanOrEqual(ms / 90);
    }
    expect(writeReplay(read)).toBe(text);
  });
  fc.assert(property, seeded(100));
});

test('a time past the longest stays a known one', () => {
  expect(readReplay(writeReplay({ ...HISTORY, times: [1e9] })).times).toEqual([4_174_318]);
});

test('a game from a position does not fit', () => {
  const history = { rows: 2, columns: 2, seed: 1, start: grid('8 0/0 0'), moves: '' };
  expect([fitsReplay(HISTORY), fitsReplay(history)]).toEqual([true, false]);
  expect(() => writeReplay(history)).toThrow(/starts from a position/);
});

test('the seed follows from the game, and not from its form', () => {
  expect(readReplay(OLD).seed).toBe(readReplay(NEW).seed);
  expect(readReplay(NEW.slice(0, -3)).seed).not.toBe(readReplay(NEW).seed);
});

describe.each([
  ['new', NEW, 6, 3],
  ['old', OLD, 7, 1],
])('the %s form', (_form, text, headLength, width) => {
  const whole = readReplay(text);

  test.each(Object.entries(ENCODINGS))('in %s, with any line ends', (_name, encode) => {
    const wrapped = text.replace(/.{40}/g, '$&\r\n');
    for (const saved of [text, `\n \n${text}\n\n \t\n`, `${text}\r`, `${text}  \r\n`, wrapped])
      expect(readReplay(decodeReplay(encode(saved)))).toEqual(whole);
  });

  test.each(Object.entries(ENCODINGS))('in %s, cut at every byte, keeps each whole move', (name, encode) => {
    const bytes = encode(text);
    const firstLetter = text.search(/[^ -~]/);
    for (let length = encode(text.slice(0, headLength)).length, kept = 0; length < bytes.length; length++) {
      while (encode(text.slice(0, kept + 1)).length <= length) kept++;
      // Alone at the end, a Latin-1 letter cannot be told from one in UTF-8 that was cut.
      if (name === 'Latin-1' && kept === firstLetter + 1) continue;
      const moves = Math.floor((kept - headLength) / width) - 2;
      const isClean = encode(text.slice(0, kept)).length === length && (kept - headLength) % width === 0;
      const result = faultOf(decodeReplay(bytes.subarray(0, length)));
      if (isClean && moves >= 0) expect(result.moves).toBe(whole.moves.slice(0, moves));
      else {
        expect(result).toMatchObject({ kind: 'cut', move: Math.max(0, moves + 1) });
        expect(result.before?.moves ?? '').toBe(whole.moves.slice(0, Math.max(0, moves)));
      }
    }
  });

  test('a damaged byte in UTF-8 costs only the moves from its own', () => {
    const [before, after] = [text.slice(0, headLength + 52 * width), text.slice(headLength + 52 * width + 1)];
    const bytes = Buffer.concat([Buffer.from(before), Buffer.of(0xff), Buffer.from(after)]);
    expect(faultOf(decodeReplay(bytes))).toMatchObject({
      kind: 'bad-character',
      move: 51,
      before: readReplay(before),
    });
  });
});

test('a final space is a move', () => {
  for (const end of ['', '\n', '\r\n\r\n']) expect(readReplay(`replay_%& ${end}`).moves).toBe('U');
});

test('Windows keeps the ƒ of the old form', () => {
  expect(decodeReplay(windows1252('replay_éƒ!'))).toBe('replay_éƒ!');
});

test.each([
  ['a move that changes nothing', 'replay_2x4 !4!', 'bad-move', 2],
  ['a tile on a tile', 'replay_2x4 ! ', 'bad-tile', 1],
  ['a tile below the board', 'replay_2x4 !"', 'bad-tile', 1],
  ['a tile beside the board', '2x2-1_¾ú0¾û000w', 'bad-tile', 1],
  ['a new 8', '2x4-1_¾ú0¾û000o', 'bad-tile', 1],
  ['two starting tiles in one cell', 'replay_!!', 'bad-tile', 0],
  ['a move after the end', `${NEW}000`, 'bad-move', HISTORY.moves.length + 1],
  ['no tiles', '4x4-1', 'cut', 0],
  ['a board past the largest', '9x9-1_000010', 'bad-size', 0],
  ['the format of 2048-next', 'REPLAY_v1RPL_B64_AAAA', 'other-format', 0],
])('%s is named', (_name, text, kind, move) => {
  expect(isReplay(text)).toBe(true);
  expect(faultOf(text)).toMatchObject({ kind, move });
});

test.each(['', '2 2/4 4', '{"format":"tilefold"}', 'a replay_'])('%j is no replay', (text) => {
  expect([isReplay(text), faultOf(text).kind]).toEqual([false, 'not-replay']);
});
