import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseArchive } from '../../src/game/archive.ts';
import { Game } from '../../src/game/game.ts';
import { scratchFolder, tilefold } from './run.ts';
import { openTerminal } from './tmux.ts';

function after(path, setup = { rows: 4, columns: 4, seed: 7 }) {
  const game = new Game(setup);
  for (const letter of path) game.move(letter);
  return game;
}

const picture = (board) =>
  new RegExp(
    `\\s${board
      .flat()
      .map((tile) => tile || '·')
      .join('[\\s│─├┼┤▄▀]+')}\\s`,
  );
const exported = (stateHome) =>
  parseArchive(Buffer.from(tilefold(['export'], '', { XDG_STATE_HOME: stateHome }).stdout));

async function playing(terminal = openTerminal()) {
  terminal.run('play --seed 7');
  await terminal.shows(picture(after('').board));
  return terminal;
}

test('plays by arrows, WASD and HJKL, undoes, resumes and exports', async () => {
  const terminal = await playing();
  terminal.press(...'Left Up Right Down a w d s h k l j'.split(' '));
  const game = after('LURD'.repeat(3));
  await terminal.shows(picture(game.board));
  expect(terminal.screen('-e')).toContain('48;5;');
  terminal.press('u', 'u', 'r', 'q');
  await terminal.shows(/The game is saved.\s+status 0/);
  game.undo();
  terminal.run('play');
  await terminal.shows(picture(game.board));
  const [record] = exported(terminal.stateHome).games;
  expect(Game.fromRecord(record)).toMatchObject({ board: game.board, undone: 1, assisted: true });
});

test('a new game keeps the old one, and a kill loses nothing that was shown', async () => {
  const terminal = await playing();
  terminal.press('a', 'w', 'd');
  await terminal.shows(picture(after('LUR').board));
  terminal.press('n');
  await terminal.shows(/Press U to go back/);
  terminal.press('u');
  await terminal.shows(picture(after('LUR').board));
  terminal.press('n');
  await terminal.shows(/Press U to go back/);
  terminal.signal('SIGKILL');
  const again = openTerminal(terminal.stateHome);
  again.run('play');
  await again.shows(/Score 0/);
  again.press('u');
  await again.shows(picture(after('LUR').board));
});

test('two terminals never overwrite each other', async () => {
  const older = await playing();
  const newer = await playing(openTerminal(older.stateHome));
  newer.press('a', 'w', 'd');
  await newer.shows(picture(after('LUR').board));
  older.press('s');
  await older.shows(/Both are kept/);
  expect(exported(older.stateHome).games.map(({ moves }) => moves)).toEqual(['D', after('LUR').path()]);
});

test('honours NO_COLOR and follows the size of the window', async () => {
  const terminal = openTerminal();
  const { board } = after('', { rows: 6, columns: 8, seed: 7 });
  terminal.run('play --size 6x8 --seed 7', 'NO_COLOR=1');
  await terminal.shows(picture(board));
  expect(terminal.screen('-e')).not.toContain('\x1b[');
  terminal.tmux('resize-window', '-x', '12', '-y', '5');
  await terminal.shows(/too\s+small/);
  terminal.tmux('resize-window', '-x', '24', '-y', '9');
  await terminal.shows(picture(board));
});

test.each(['q', 'C-c', 'SIGTERM', 'SIGINT', 'SIGHUP', 'C-z'])(
  'restores the terminal after %s',
  async (ending) => {
    const terminal = await playing();
    expect(terminal.variable('#{alternate_on} #{cursor_flag}')).toBe('1 0');
    if (ending.startsWith('SIG')) terminal.signal(ending);
    else terminal.press(ending);
    await terminal.shows(/status \d+/);
    expect(terminal.variable('#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1');
    terminal.press('stty -a', 'Enter');
    await terminal.shows(/\sicanon.*\secho\s/s);
  },
);

test.each([
  ['{"version":1,"mov', /damaged/],
  ['{"version":99,"moves":""}', /newer\s+version/],
])('keeps the unreadable save %s, says so and plays on', async (text, message) => {
  const terminal = openTerminal();
  const folder = join(terminal.stateHome, 'tilefold/games');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'old.json'), text);
  terminal.run('play');
  await terminal.shows(message);
  terminal.press('a', 'w', 'q');
  await terminal.shows(/status 0/);
  expect(readFileSync(join(folder, 'old.json'), 'utf8')).toBe(text);
  expect(readdirSync(folder)).toHaveLength(2);
  expect(exported(terminal.stateHome).unreadable).toEqual([{ text }]);
});

test('plays on when it cannot save', async () => {
  const notAFolder = join(scratchFolder(), 'file');
  writeFileSync(notAFolder, '');
  const terminal = await playing(openTerminal(notAFolder));
  terminal.press('a', 'w');
  await terminal.shows(picture(after('LU').board));
  await terminal.shows(/Not being saved/);
});

test('opens a version 1 state folder', async () => {
  const { boards, bests } = JSON.parse(readFileSync('tests/fixtures/v1/expected.json'));
  const terminal = openTerminal();
  cpSync('tests/fixtures/v1/terminal', join(terminal.stateHome, 'tilefold'), { recursive: true });
  terminal.run('play');
  await terminal.shows(picture(boards[1]));
  expect(exported(terminal.stateHome).bests).toMatchObject(bests);
});

test('export never overwrites a file', () => {
  const folder = scratchFolder();
  const run = () => tilefold(['export', join(folder, 'games.json')], '', { XDG_STATE_HOME: folder });
  expect(run().status).toBe(0);
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('already exists') });
});
