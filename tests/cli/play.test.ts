import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseArchive } from '../../src/game/archive.ts';
import { Game } from '../../src/game/game.ts';
import { openTerminal } from '../system/tmux.ts';
import { scratchFolder, tilefold } from './run.ts';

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

async function playing(terminal = openTerminal(), prefix = `TMPDIR=${scratchFolder()}`) {
  terminal.run('play --seed 7', prefix);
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

test('records times, and plays on after reports of focus', async () => {
  const terminal = await playing();
  terminal.press('a');
  terminal.tmux('send-keys', '-l', '\x1b[O\x1b[I\x1b[O');
  terminal.press('w', 'd', 'q');
  await terminal.shows(/status 0/);
  const { history } = Game.fromRecord(exported(terminal.stateHome).games[0]);
  expect(history).toMatchObject({ moves: 'LUR', times: [0, expect.any(Number), expect.any(Number)] });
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

/** Plays two games while a file stands where the state folder should be. */
async function playingUnsaved(prefix) {
  const notAFolder = join(scratchFolder(), 'file');
  writeFileSync(notAFolder, '');
  const terminal = await playing(openTerminal(notAFolder), prefix);
  terminal.press('a', 'w');
  await terminal.shows(picture(after('LU').board));
  terminal.press('n', 'a', 'd', 't');
  await terminal.shows(/Not being saved.*Hint/s);
  return terminal;
}

const BOTH_GAMES = expect.arrayContaining([
  expect.objectContaining({ moves: after('LU').path() }),
  expect.objectContaining({ assisted: true }),
]);

test.each([
  ['q', 0],
  ['SIGTERM', 143],
])('plays on when it cannot save, and %s tries every game again', async (ending, status) => {
  const terminal = await playingUnsaved();
  rmSync(terminal.stateHome);
  if (ending === 'q') terminal.press(ending);
  else terminal.signal(ending);
  await terminal.shows(new RegExp(`status ${status}`));
  const { games } = exported(terminal.stateHome);
  expect(games).toEqual(BOTH_GAMES);
  expect(games[0].assisted).toBe(true);
});

test('games that still cannot be saved go to a spare file', async () => {
  const terminal = await playingUnsaved();
  terminal.press('q');
  await terminal.shows(/could not be saved.*status 70/s);
  const [spare] = /\S+games\.json/.exec(terminal.screen());
  expect(parseArchive(readFileSync(spare)).games).toEqual(BOTH_GAMES);
});

test('games that can be written nowhere are printed', async () => {
  const terminal = await playingUnsaved(`TMPDIR=${scratchFolder()}/missing`);
  terminal.press('q');
  await terminal.shows(/could not be saved.*status 70/s);
  expect(JSON.parse(/{"format".*}/.exec(terminal.screen())[0]).games).toEqual(BOTH_GAMES);
});

test.each([
  ['{"format":"tile', /damaged/],
  ['{"format":"tilefold","version":99}', /newer\s+version/],
])('keeps the unreadable best scores %s, says so once, and goes on counting', async (text, message) => {
  const terminal = await playing();
  const [first, second] = [after('LURD'.repeat(2)), after('LURD'.repeat(4))];
  terminal.press(...'awdsawdsq');
  await terminal.shows(/status 0/);
  const file = join(terminal.stateHome, 'tilefold/bests.json');
  writeFileSync(file, text);
  terminal.run('play');
  await terminal.shows(message);
  expect(exported(terminal.stateHome).bests).toEqual({ '4x4': first.score });
  terminal.press(...'awdsawdsnq');
  await terminal.shows(/status 0/);
  terminal.run('play');
  await terminal.shows(new RegExp(`Score 0 +Best ${second.score}\\s`));
  expect(terminal.screen()).not.toMatch(message);
  expect(readFileSync(file, 'utf8')).toBe(text);
  expect(exported(terminal.stateHome)).toMatchObject({
    bests: { '4x4': second.score },
    unreadable: [{ text }],
  });
});

test('removes the drafts of a crash, but not one that is being written', async () => {
  const terminal = openTerminal();
  const folder = join(terminal.stateHome, 'tilefold');
  const ended = spawnSync('true').pid;
  const [live, old] = ['live', 'old'].map((name) => `${name}.json.${process.pid}.tmp`);
  mkdirSync(join(folder, 'games'), { recursive: true });
  for (const name of [`bests.json.${ended}.tmp`, `games/a.json.${ended}.tmp`, live, old])
    writeFileSync(join(folder, name), '{');
  utimesSync(join(folder, old), 0, 0);
  await playing(terminal);
  expect(readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.tmp'))).toEqual([live]);
});

test('an untouched board is resumed, but is no game and leaves no files behind', async () => {
  const terminal = await playing();
  const files = () => readdirSync(join(terminal.stateHome, 'tilefold/games'));
  terminal.press(...'awdnnnq');
  await terminal.shows(/status 0/);
  const { board } = after('', { rows: 4, columns: 4, seed: 8 });
  for (const args of ['play --seed 8', 'play']) {
    terminal.run(args);
    await terminal.shows(picture(board));
    terminal.press('q');
    await terminal.shows(/status 0/);
  }
  expect(files()).toHaveLength(2);
  expect(exported(terminal.stateHome).games).toMatchObject([{ moves: after('LUR').path() }]);
  terminal.run('play');
  await terminal.shows(picture(board));
  terminal.press('u');
  await terminal.shows(picture(after('LUR').board));
  expect(files()).toHaveLength(1);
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

test('export names a state folder that it cannot list', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'tilefold'), '');
  expect(tilefold(['export'], '', { XDG_STATE_HOME: folder })).toEqual({
    status: 70,
    stdout: '',
    stderr: expect.stringContaining(`${folder}/tilefold cannot be read`),
  });
});
