import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeArchive, parseArchive } from './archive.ts';
import { Game } from './game.ts';

const record = new Game({ rows: 4, columns: 4, seed: 1 }).toRecord();
const open = (value) =>
  parseArchive(Buffer.from(JSON.stringify(value))).games.map((game) => Game.fromRecord(game));

test.each([
  { version: 2 },
  { version: 3, name: 'app', lockfileVersion: 3 },
  { version: 2, format: 'geojson', games: [] },
  { version: 2, moves: 'e4 e5' },
  { version: 2, moves: 'LRUD', level: 'warehouse' },
])("another program's %j is not called newer", (value) => {
  expect(() => open(value)).toThrow(expect.objectContaining({ reason: 'damaged' }));
});

test.each([
  ['an export', { format: 'tilefold', version: 4 }],
  ['a record', { ...record, version: 3 }],
  ['a record with another way to write moves', { ...record, version: 3, moves: [0, 3] }],
])('%s of a later version is called newer', (_name, value) => {
  expect(() => open(value)).toThrow(expect.objectContaining({ reason: 'newer' }));
});

test('a single record opens, and a damaged one names its field', () => {
  expect(open(record).map((game) => game.toRecord())).toEqual([record]);
  expect(() => open({ ...record, seed: 'x' })).toThrow(/"seed"/);
});

test.each(['v1', 'v2', 'v3'])('the frozen export of %s is written back whole, as version 3', (version) => {
  const bytes = readFileSync(`tests/fixtures/${version}/export.json`);
  expect(makeArchive(parseArchive(bytes))).toBe(
    bytes
      .toString()
      .trim()
      .replace(/^(\{"format":"tilefold","version":)\d/, '$13'),
  );
});

test('a field that its version does not have is carried along as unreadable', () => {
  const file = { format: 'tilefold', version: 1, games: [], drills: 'of another kind' };
  expect(parseArchive(Buffer.from(JSON.stringify(file)))).toEqual({
    games: [],
    bests: {},
    unreadable: [{ drills: 'of another kind' }],
  });
});
