import { readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/run.ts';
import { openTerminal } from './tmux.ts';

test('a terminal shows progress, and Ctrl-C stops the work and leaves no half of a table', async () => {
  const folder = scratchFolder();
  const tables = join(folder, 'tilefold', 'odds');
  writeFileSync(join(folder, 'board'), '2 4 0 0/0 0 2 0');
  const terminal = openTerminal();
  const hold = `HOLD_AT=${tables}/2x4-256 NODE_OPTIONS='-r ${resolve('tests/system/hold-work.cjs')}'`;
  terminal.run(`hint --exact --target 256 ${folder}/board`, `XDG_CACHE_HOME=${folder} ${hold}`);
  await terminal.shows(/░ \d+% .* held/);
  terminal.signal('SIGINT');
  await terminal.shows(/stopped before the odds were known\nstatus 3/);
  expect([terminal.screen().includes('░'), readdirSync(tables)]).toEqual([false, []]);
});
