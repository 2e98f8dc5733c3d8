import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/run.ts';
import { openTerminal } from './tmux.ts';

test('autoplay shows a progress bar on a terminal, and keeps its games after Ctrl-C', async () => {
  const file = join(scratchFolder(), 'games.json');
  const terminal = openTerminal();
  terminal.run(`autoplay --games 100000 --size 3x3 --ms 0 --save ${file}`);
  await terminal.shows(/░ [1-9]\d*\/100000 games/);
  terminal.signal('SIGINT');
  await terminal.shows(/Mean score[\s\S]*interrupted after[\s\S]*status 3/);
  expect(JSON.parse(readFileSync(file)).games.length).toBeGreaterThan(0);
});

test('in the terminal game, T gives a hint and marks the game as assisted', async () => {
  const terminal = openTerminal();
  terminal.run('play --seed 7');
  await terminal.shows(/T hint/);
  terminal.press('t');
  await terminal.shows(/\(assisted\)[\s\S]*Hint \(estimate\): . \w+, but any move is safe/);
  terminal.press('q');
  await terminal.shows(/status 0/);
  // A board with no move is saved to be resumed, but is not exported.
  const folder = join(terminal.stateHome, 'tilefold/games');
  const saved = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name))));
  expect(saved).toMatchObject([{ assisted: true, moves: '' }]);
});
