import { expect, test } from 'vitest';
import { parseArchive } from './archive.ts';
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
  ['an export', { format: 'tilefold', version: 3 }],
  ['a record', { ...record, version: 2 }],
  ['a record with another way to write moves', { ...record, version: 2, moves: [0, 3] }],
])('%s of a later version is called newer', (_name, value) => {
  expect(() => open(value)).toThrow(expect.objectContaining({ reason: 'newer' }));
});

test('a single record opens, and a damaged one names its field', () => {
  expect(open(record).map((game) => game.toRecord())).toEqual([record]);
  expect(() => open({ ...record, seed: 'x' })).toThrow(/"seed"/);
});
