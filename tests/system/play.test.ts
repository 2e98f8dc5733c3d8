import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseArchive } from '../../src/game/archive.ts';
import { Game } from '../../src/game/game.ts';
import { writeReplay } from '../../src/game/verse.ts';
import { playCornerGame } from '../../testbed/sample-games.ts';
import { scratchFolder, tilefold } from '../cli/run.ts';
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

const GAME = playCornerGame({ rows: 4, columns: 4, seed: 1 });
const importReplay = (stateHome) =>
  tilefold(['import', '-'], writeReplay(GAME.history), { XDG_STATE_HOME: stateHome });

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

test.each([
  ['v1', /Score \d+ +Best/],
  ['record-v2', /Score 152 +Best 152/],
])('resumes its own game in the frozen folder %s, also after an import', async (name, status) => {
  const terminal = openTerminal();
  cpSync(`tests/fixtures/${name}/terminal`, join(terminal.stateHome, 'tilefold'), { recursive: true });
  const [own] = exported(terminal.stateHome).games;
  importReplay(terminal.stateHome);
  terminal.run('play');
  await terminal.shows(picture(Game.fromRecord(own).board));
  expect(terminal.screen()).toMatch(status);
});

test('an imported game is reviewed by its number, and played on in a copy that sets no best', async () => {
  const terminal = openTerminal();
  importReplay(terminal.stateHome);
  const [original] = exported(terminal.stateHome).games;
  terminal.run('review --game 1 --json | tail -c 50');
  await terminal.shows(/}\s+status 0/);
  terminal.run('play --game 1');
  await terminal.shows(/\(imported\).*U takes a\s+move\s+back/s);
  terminal.press('q');
  await terminal.shows(/saved.\s+status 0/);
  expect(readdirSync(join(terminal.stateHome, 'tilefold'))).toEqual(['imported']);
  terminal.run('play --game 1 --after 999999');
  await terminal.shows(/past the end.*status 2/s);
  terminal.run('play --game 1 --after 50');
  await terminal.shows(/copy of game 1 after 50 moves/);
  terminal.press(...'awdsq');
  await terminal.shows(/status 0/);
  const { games, bests } = exported(terminal.stateHome);
  expect(games).toEqual([expect.objectContaining({ imported: true }), original]);
  expect(games[0].moves).toMatch(new RegExp(`^${GAME.path(0, 50)}.{2,4}$`));
  expect(bests).toEqual({});
});

test('autoplay puts its games elsewhere if their file fails after the run', async () => {
  const [terminal, folder] = [openTerminal(), scratchFolder()];
  terminal.run(
    `autoplay --size 3x3 --ms 0 --seed 5 --games 100000 --save ${folder}/games.json`,
    `TMPDIR=${scratchFolder()}`,
  );
  await terminal.shows(/░ [1-9]\d*\/100000 games/);
  rmSync(folder, { recursive: true });
  terminal.signal('SIGINT');
  await terminal.shows(/Mean score[\s\S]*status 70/);
  const [, spare] = /The games are in (\S+) instead/.exec(terminal.screen());
  expect(JSON.parse(readFileSync(spare)).games.length).toBeGreaterThan(0);
});
