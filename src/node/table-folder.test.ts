import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../tests/cli/run.ts';
import { Odds } from '../odds/odds.ts';
import { TableFiles, tableFolder } from './table-folder.ts';

const TABLE = { rows: 2, columns: 2 };

beforeEach(() => void vi.stubEnv('XDG_CACHE_HOME', scratchFolder()));
afterEach(() => void vi.unstubAllEnvs());

test('a table is kept for the next process', async () => {
  expect(await new Odds({ storage: new TableFiles() }).buildTable(TABLE)).toBe(true);
  expect(await new Odds({ storage: new TableFiles() }).hasTable(TABLE)).toBe(true);
  expect(readdirSync(join(process.env.XDG_CACHE_HOME, 'tilefold', 'odds'))).toEqual(['2x2-score']);
});

test('a build removes what a killed one left long ago, and nothing else', async () => {
  await new Odds({ storage: new TableFiles() }).buildTable({ ...TABLE, target: 16 });
  for (const name of ['3x3-score', '3x3-512', 'notes']) {
    mkdirSync(join(tableFolder(), name));
    writeFileSync(join(tableFolder(), name, '8'), 'a layer');
  }
  for (const name of ['2x2-16', '3x3-score', 'notes']) utimesSync(join(tableFolder(), name), 0, 0);
  await new Odds({ storage: new TableFiles() }).buildTable(TABLE);
  expect(readdirSync(tableFolder()).sort()).toEqual(['2x2-16', '2x2-score', '3x3-512', 'notes']);
});

test('a folder that cannot be made is reported by its own cause', async () => {
  writeFileSync(join(process.env.XDG_CACHE_HOME, 'tilefold'), '');
  const files = new TableFiles();
  expect(await new Odds({ storage: files }).buildTable(TABLE)).toBe(false);
  expect(files.writeFault).toMatchObject({ syscall: 'mkdir' });
});
