import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/cli/run.ts';
import { Game } from '../../game/game.ts';
import { Saves } from './saves.ts';
import { TerminalGame } from './terminal-game.ts';

test('times each move from the first, without the time away', () => {
  let now = 0;
  const saves = new Saves(scratchFolder());
  const game = new Game({
    rows: 2,
    columns: 4,
    seed: 1,
    start: [
      [0, 0, 0, 8],
      [0, 0, 0, 0],
    ],
  });
  const app = new TerminalGame({ game, notice: '' }, saves, () => now);
  const pressAfter = (ms, name) => {
    now += ms;
    app.press({ name }, () => {});
  };
  pressAfter(5000, 'left');
  pressAfter(300, 'right');
  now += 100;
  app.attend(false);
  now += 60_000;
  app.attend(true);
  pressAfter(50, 'left');
  app.commit();
  expect(saves.lastPlayed().history.times).toEqual([0, 300, 150]);
});

/** Opens the folder's last game, or a new one, as a terminal of its own would. */
function open(folder) {
  const saves = new Saves(folder);
  const [game = new Game({ rows: 4, columns: 4, seed: 7 })] = saves.games();
  const app = new TerminalGame({ game, notice: '' }, saves);
  const press = (keys) => {
    for (const name of keys) app.press({ name }, () => {});
    app.commit();
  };
  return { game, press, screen: () => app.render(500, 30).join('\n') };
}

test('two terminals never overwrite each other', () => {
  const folder = scratchFolder();
  const [older, newer] = [open(folder), open(folder)];
  newer.press('awd');
  older.press('s');
  expect(older.screen()).toContain('Both are kept');
  const paths = Array.from(new Saves(folder).games(), (game) => game.path());
  expect(paths.sort()).toEqual(['D', 'LUR']);
});

test.each([
  ['{"format":"tile', 'damaged'],
  ['{"format":"tilefold","version":99}', 'newer version'],
])('keeps the unreadable best scores %s, says so once, and goes on counting', (text, message) => {
  const folder = scratchFolder();
  const file = join(folder, 'bests.json');
  open(folder).press('awdsawds');
  writeFileSync(file, text);
  const { game, press, screen } = open(folder);
  expect(screen()).toContain(message);
  expect(new Saves(folder).storedBests().bests).toEqual({ '4x4': game.score });
  press('awdsawdsn');
  const later = open(folder).screen();
  expect(later).toContain(`Score 0   Best ${game.score}\n`);
  expect(later).not.toContain(message);
  expect(readFileSync(file, 'utf8')).toBe(text);
  expect(new Saves(folder).storedBests()).toMatchObject({
    bests: { '4x4': game.score },
    faults: [{ file }],
  });
});
