import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playCornerGame, upgraded } from '../../testbed/sample-games.ts';
import { grid } from '../../tests/arbitraries.ts';
import { draw, seedOf } from '../base/random.ts';
import { seal } from '../format/link.ts';
import { makeArchive, parseArchive } from './archive.ts';
import { compareRecords } from './comparison.ts';
import { Game } from './game.ts';
import { spawnTile } from './history.ts';
import { makeGameCode, parseGameCode } from './link.ts';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`);
const expected = JSON.parse(fixture('v1/expected.json'));
const classic = (seed, moves) => playCornerGame({ rows: 4, columns: 4, seed }, moves);
const from = (text) =>
  new Game({ rows: grid(text).length, columns: grid(text)[0].length, seed: 1, start: grid(text) });

describe('new tiles', () => {
  test('the generator is frozen', () => {
    for (const [seed, index, word] of expected.draws) expect(draw(seed, index) * 2 ** 32).toBe(word);
    expect([seedOf('7'), seedOf('hello')]).toEqual([7, expected.seedOfHello]);
  });

  test.each([
    ['through a game', (trial) => [5, trial]],
    ['across neighbouring seeds', (trial) => [trial, 0]],
  ])('one in ten is a 4, and every empty cell is as likely, %s', (_name, argumentsOf) => {
    const counts = [0, 0, 0, 0, 0, 0];
    let fours = 0;
    for (let trial = 0; trial < 40_000; trial++) {
      const cells = [0, 8, 0, 0, 8, 0];
      const index = spawnTile(cells, ...argumentsOf(trial));
      counts[index]++;
      if (cells[index] === 4) fours++;
    }
    expect(fours / 40_000).toBeCloseTo(0.1, 2);
    expect(counts.map((count) => Math.round(count / 1000))).toEqual([10, 0, 10, 10, 0, 10]);
  });
});

describe('a game', () => {
  test('starts with two tiles, and adds none for a move that changes nothing', () => {
    expect(classic(3, 0).board.flat().filter(Boolean)).toHaveLength(2);
    const game = from('2 0/4 0');
    expect(game.move('L')).toBeUndefined();
    expect(game.board).toEqual(grid('2 0/4 0'));
  });

  test('undoes and redoes through every board, across checkpoints', () => {
    const game = playCornerGame({ rows: 6, columns: 6, seed: 1 }, 0);
    const states = [[game.board, 0]];
    for (const letter of playCornerGame(game.setup, 400).path())
      states.push([game.move(letter).board, game.score]);
    expect(game.assisted).toBe(false);
    for (const state of states.toReversed()) {
      expect([game.board, game.score]).toEqual(state);
      game.undo();
    }
    for (const [board] of states.slice(1)) expect(game.redo().board).toEqual(board);
    expect(game.assisted).toBe(true);
  });

  test('forgets the old line, checkpoints too, after another move', () => {
    const game = playCornerGame({ rows: 6, columns: 6, seed: 1 }, 300);
    while (game.position > 100) game.undo();
    while (game.position < 300) for (const letter of 'URDL') game.move(letter);
    game.undo();
    expect(Game.fromRecord(game.toRecord()).board).toEqual(game.board);
  });

  test('can be won and over at once', () => {
    const game = from('1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256');
    game.move('L');
    expect([game.won, game.over]).toEqual([true, true]);
    expect(from('2048 2/0 0').won).toBe(false);
  });
});

describe("a game's rules", () => {
  test.each([
    ['a move', (game) => game.move('R')],
    ['a redo', (game) => game.redo()],
    ['the choice', (game) => game.keepGoing()],
  ])('%s from a won board keeps going', (_name, act) => {
    const line = new Game({ ...from('1024 1024 0/0 0 0').setup, moves: 'LR' });
    line.undo();
    const game = Game.fromRecord({ ...line.toRecord(), keptGoing: false });
    expect(game.celebrating).toBe(true);
    act(game);
    expect([game.celebrating, game.toRecord().keptGoing]).toEqual([false, true]);
  });

  test('every change is dated by its clock, and nothing else is', () => {
    let now = 0;
    const game = new Game(from('2 0/4 0').setup, { clock: () => ++now });
    const acts = [
      () => game.move('L'),
      () => game.move('R'),
      () => game.redo(),
      () => game.undo(),
      () => game.fork(),
    ];
    const dates = acts.map((act) => {
      act();
      return game.toRecord().updatedAt;
    });
    expect(dates).toEqual([1, 2, 2, 3, 3]);
  });

  test('a branch is another game, assisted, and leaves the first alone', () => {
    const game = classic(1, 30);
    const branch = game.branch(10);
    expect(branch).toMatchObject({ board: classic(1, 10).board, undone: 0, assisted: true });
    expect(branch.id).not.toBe(game.id);
    expect(game).toMatchObject({ position: 30, assisted: false });
  });
});

describe('a history', () => {
  const spawn = (row, column, tile) => ({ at: { row, column }, tile });
  const spawns = [spawn(0, 0, 2), spawn(0, 2, 2), spawn(1, 2, 4), spawn(1, 1, 2)];
  const recorded = { rows: 2, columns: 3, seed: 1, moves: 'LU', spawns, times: [null, 250] };

  test('holds recorded tiles and times', () => {
    const game = new Game(recorded);
    expect(game.board).toEqual(grid('4 0 4/0 2 0'));
    expect(game.history).toEqual(recorded);
    const start = grid('2 0 2/0 0 0');
    expect(new Game({ ...recorded, start, spawns: spawns.slice(2) }).board).toEqual(game.board);
  });

  test('drops them with the moves that another line replaces, and draws from its seed again', () => {
    const game = new Game(recorded);
    game.undo();
    game.move('D', 90);
    expect(game.history).toEqual({ ...recorded, moves: 'LD', spawns: spawns.slice(0, 3), times: [null, 90] });
    expect(new Game(game.history).board).toEqual(game.board);
  });

  test('is refused with a tile on a full cell, or with more tiles or times than moves', () => {
    expect(() => new Game({ ...recorded, spawns: spawns.with(2, spawn(0, 0, 2)) })).toThrow(/move 1/);
    for (const extra of [{ spawns: [...spawns, spawns[0]] }, { times: [0, 1, 2] }])
      expect(() => new Game({ ...recorded, ...extra })).toThrow(/more tiles or times/);
  });

  test('goes whole through a record, and with its tiles through a link', () => {
    const record = new Game(recorded).toRecord();
    expect(record).toMatchObject({ version: 2, spawns: 'AELI', times: 'A7H' });
    expect(Game.fromRecord(record).history).toEqual(recorded);
    expect(parseGameCode(makeGameCode(recorded))).toEqual({ ...recorded, times: undefined });
  });
});

describe('records', () => {
  test('keep the fields that this release does not know', () => {
    const game = Game.fromRecord({ ...classic(1, 5).toRecord(), note: 'mine' });
    game.undo();
    expect(game.toRecord().note).toBe('mine');
    const file = { format: 'tilefold', version: 1, games: [], note: 'mine' };
    expect(parseArchive(Buffer.from(JSON.stringify(file))).unreadable).toEqual([{ note: 'mine' }]);
  });

  test.each([
    [{ score: 1 }, /do not give its score/],
    [{ seed: 2 }, /damaged/],
    [{ undone: 999 }, /damaged/],
    [{ moves: 'LX' }, /"moves"/],
    [{ rows: 9 }, /"rows"/],
    [{ start: [[2]] }, /wrong size/],
    [{ id: '../x' }, /"id"/],
    [{ version: 2, times: 'A_' }, /garbled/],
    [{ version: 2, times: 'A!A' }, /garbled/],
    [{ version: 2, daily: '2026-02-30' }, /"daily"/],
    [{ version: 3 }, /newer version/],
  ])('with %j are refused', (change, message) => {
    expect(() => Game.fromRecord({ ...classic(1, 60).toRecord(), ...change })).toThrow(message);
  });

  test('are told apart for merging', () => {
    const [short, long] = [classic(1, 10).toRecord(), classic(1, 20).toRecord()];
    expect(compareRecords(long, short)).toBe('known');
    expect(compareRecords(short, long)).toBe('continues');
    expect(compareRecords({ ...short, undone: 1 }, long)).toBe('continues');
    expect(compareRecords({ ...long, undone: 10 }, long)).toBe('continues');
    expect(compareRecords({ ...long, undone: 10, updatedAt: long.updatedAt + 1 }, long)).toBe('known');
    const otherLine = { ...long, moves: `${short.moves}U` };
    expect(compareRecords({ ...long, undone: 10 }, otherLine)).toBe('differs');
    const later = { ...otherLine, updatedAt: long.updatedAt + 1 };
    expect(compareRecords({ ...long, undone: 10 }, later)).toBe('continues');
    expect(compareRecords(later, { ...long, undone: 10 })).toBe('known');
    expect(compareRecords(long, later)).toBe('differs');
    expect(compareRecords(short, { ...short, seed: 2 })).toBe('differs');
  });

  test('in a file survive a Windows editor', () => {
    const archive = { games: [classic(1, 5).toRecord()], bests: { '4x4': 8 }, unreadable: [] };
    expect(parseArchive(Buffer.from(`\ufeff${makeArchive(archive)}\r\n`, 'utf16le'))).toEqual(archive);
  });
});

describe('links', () => {
  const shared = { rows: 2, columns: 3, seed: 2 ** 32 - 1, start: grid('2 0 4/0 131072 0'), moves: 'LURDL' };

  test('carry a game', () => {
    expect(parseGameCode(makeGameCode(shared))).toEqual(shared);
  });

  test('are refused when cut short or altered anywhere', () => {
    const code = makeGameCode(shared);
    for (let index = 0; index < code.length - 1; index++) {
      const altered = code.slice(0, index) + (code[index] === 'A' ? 'B' : 'A') + code.slice(index + 1);
      for (const bad of [altered, code.slice(0, index)]) expect(() => parseGameCode(bad)).toThrow(/damaged/);
    }
  });

  test('are refused as newer for a later version or an unknown flag', () => {
    const payload = (flags) => [4, 4, flags, 0, 0, 0, 7, 0, 0, 0, 0];
    expect(parseGameCode(seal(1, payload(0)))).toEqual({ rows: 4, columns: 4, seed: 7, moves: '' });
    expect(() => parseGameCode(seal(1, payload(2)))).toThrow(/newer/);
    expect(() => parseGameCode(seal(3, payload(0)))).toThrow(/newer/);
    expect(() => parseGameCode(seal(0, payload(0)))).toThrow(/damaged/);
  });
});

describe('version 1 stays readable', () => {
  test('the export file', () => {
    const { games, bests } = parseArchive(fixture('v1/export.json'));
    const opened = games.map((record) => Game.fromRecord(record));
    expect(opened.map((game) => game.board)).toEqual(expected.boards);
    expect(opened.map((game) => game.toRecord())).toEqual(games.map(upgraded));
    expect(bests).toEqual(expected.bests);
  });

  test('the links', () => {
    const replayed = expected.gameCodes.map(parseGameCode).map((game) => new Game(game).board);
    expect(replayed).toEqual(expected.boards);
  });
});
