import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { readReplay, writeReplay } from '../../src/game/verse.ts';
import { archiveOf, playCornerGame } from '../../testbed/sample-games.ts';
import { scratchFolder, tilefold } from './run.ts';

const SETUP = { rows: 4, columns: 4, seed: 1 };
const GAME = playCornerGame(SETUP);
const REPLAY = writeReplay({ ...GAME.history, times: new Array(GAME.length).fill(1024) });
const CUT = REPLAY.slice(0, '4x4-1_'.length + 3 * (2 + 50) + 1);

/** A state folder, with a way to put files beside it. */
function workspace(home = scratchFolder()) {
  const run = (args, input) => tilefold(args, input, { XDG_STATE_HOME: home });
  const file = (name, contents) => {
    if (contents !== undefined) writeFileSync(join(home, name), contents);
    return join(home, name);
  };
  return { home, run, file, exported: () => JSON.parse(run(['export']).stdout) };
}

test('imports a replay once, in either encoding, and sets no best score', () => {
  const { run, file, exported } = workspace();
  const first = run(['import', file('a.vrs', Buffer.from(REPLAY, 'latin1'))]);
  expect(first).toMatchObject({ status: 0, stdout: expect.stringMatching(/a\.vrs: added \(4×4, score/) });
  expect(run(['import', '-'], `\ufeff${REPLAY}\r\n`).stdout).toMatch(/standard input: already there/);
  const { games, bests } = exported();
  expect(games).toMatchObject([{ moves: GAME.path(), score: GAME.score, imported: true }]);
  expect(bests).toEqual({});
  expect(run(['games']).stdout).toMatch(/1 +4×4 .* \d:\d\d +\S+ +imported\n/);
  expect(run(['export', '--replay']).stdout).toBe(REPLAY);
});

test('a bad file is named, and does not cost the others', () => {
  const { run, file, exported } = workspace();
  const games = [{ ...GAME.toRecord(), score: 4 }, playCornerGame({ ...SETUP, seed: 2 }).toRecord()];
  const { status, stderr } = run([
    'import',
    file('missing'),
    file('next.txt', 'REPLAY_v1RPL_B64_AAAA'),
    file('cut.vrs', CUT),
    file('board.txt', '2 2/4 4'),
    file('blank.vrs', REPLAY.slice(0, 12)),
    file('blank.json', archiveOf([playCornerGame(SETUP, 0)])),
    file('other.json', '{ broken'),
    file('cut.json', archiveOf([GAME]).subarray(0, 90)),
    file('lines.txt', [REPLAY, CUT].join('\r\n')),
    file('export.json', JSON.stringify({ format: 'tilefold', version: 2, games })),
    file('good.vrs', REPLAY),
  ]);
  expect(status).toBe(2);
  expect(stderr.trimEnd().split('\n')).toEqual(
    [
      /missing: there is no such file/,
      /next\.txt: .*2048-next.*export the game/,
      /cut\.vrs: .*cut short at move 51; --partial takes the 50 moves before it/,
      /board\.txt is no game record or export, and no 2048verse replay/,
      /blank\.vrs: .*cut short at move 1$/,
      /blank\.json has no game with moves/,
      /other\.json is no game record or export, and no 2048verse replay$/,
      /cut\.json cannot be opened: it is damaged/,
      /replay 2 in .*lines\.txt: .*cut short at move 51/,
      /game 1 in .*export\.json cannot be opened/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(exported().games).toHaveLength(2);
});

test('--partial takes the moves before a fault', () => {
  const { run, exported } = workspace();
  expect(run(['import', '-', '--partial'], CUT)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('taking the 50 moves'),
  });
  expect(exported().games).toMatchObject([{ moves: GAME.path(0, 50) }]);
});

test('--out writes a new export file, and leaves the terminal and an existing file alone', () => {
  const { run, file } = workspace();
  const args = ['import', file('a.vrs', REPLAY), file('a.vrs'), '--out', file('out.json')];
  expect(run(args).status).toBe(0);
  const written = readFileSync(file('out.json'), 'utf8');
  expect(JSON.parse(written).games).toMatchObject([
    { rows: 4, columns: 4, moves: GAME.path(), score: GAME.score },
  ]);
  expect(run(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('already exists') });
  expect(readFileSync(file('out.json'), 'utf8')).toBe(written);
  expect(run(['import', '-', '--out', file('none.json')], CUT).status).toBe(2);
  expect([file('tilefold'), file('none.json')].filter(existsSync)).toEqual([]);
});

test('an unreadable imported file is never replaced', () => {
  const { run, file, exported } = workspace();
  mkdirSync(file('tilefold/imported'), { recursive: true });
  file(`tilefold/imported/${GAME.id}.json`, '{"version":99');
  for (const _time of [1, 2]) run(['import', '-'], archiveOf([GAME]));
  expect(exported()).toMatchObject({
    games: [{ score: GAME.score }],
    unreadable: [{ text: '{"version":99' }],
  });
});

test('a version 1 folder takes imports, and keeps its own games and bests', () => {
  const { run, file, exported } = workspace();
  cpSync('tests/fixtures/v1/terminal', file('tilefold'), { recursive: true });
  const before = exported();
  expect(run(['import', '-'], JSON.stringify(before)).stdout).toContain('already there');
  run(['import', '-'], REPLAY);
  expect(exported()).toMatchObject({ games: [...before.games, { imported: true }], bests: before.bests });
  const { history, board } = Game.fromRecord(before.games[0]);
  const back = new Game(readReplay(run(['export', '--replay', '--game', '1']).stdout));
  expect([back.path(), back.board]).toEqual([history.moves, board]);
});

test('a version 2 folder keeps its times, its imported game and its bests', () => {
  const { run, file, exported } = workspace();
  cpSync('tests/fixtures/record-v2/terminal', file('tilefold'), { recursive: true });
  expect(run(['games']).stdout).toMatch(
    /152 +32 +23 +0:04 .* unfinished\n.* 576 +64 +75 +0:12 .* imported\n/,
  );
  const stored = ['games/0dq19qe1vjjqpw', 'imported/copy-p307tx17g5cbn'].map((name) =>
    JSON.parse(readFileSync(file(`tilefold/${name}.json`))),
  );
  expect(exported()).toMatchObject({ games: stored, bests: { '3x4': 152 }, unreadable: [] });
  expect(run(['import', '-'], run(['export', '--replay', '--game', '2']).stdout).stdout).toContain(
    'already there',
  );
});

test('a number that no game has is refused', () => {
  expect(workspace().run(['export', '--replay'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has 0 games, so no game 1'),
  });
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
