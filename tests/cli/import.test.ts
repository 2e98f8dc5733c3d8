import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { makeGameCode } from '../../src/game/link.ts';
import { readReplay, writeReplay } from '../../src/game/verse.ts';
import { archiveOf, playCornerGame } from '../../testbed/sample-games.ts';
import { COMMAND, scratchFolder, start, tilefold } from './run.ts';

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
  const replayOf = (number) => {
    run(['export', '--replay', '--game', String(number), file('saved.vrs')]);
    return readFileSync(file('saved.vrs'), 'latin1');
  };
  return { home, run, file, replayOf, exported: () => JSON.parse(run(['export']).stdout) };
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
});

test('a replay is written in Latin-1, to a file and to a pipe', () => {
  const { home, run, replayOf } = workspace();
  run(['import', '-'], REPLAY);
  const env = { ...process.env, XDG_STATE_HOME: home };
  const piped = spawnSync(process.execPath, [COMMAND, 'export', '--replay'], { env, encoding: 'latin1' });
  expect([replayOf(1), piped.stdout]).toEqual([REPLAY, REPLAY]);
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
  const { run, file, exported, replayOf } = workspace();
  cpSync('tests/fixtures/v1/terminal', file('tilefold'), { recursive: true });
  const before = exported();
  expect(run(['import', '-'], JSON.stringify(before)).stdout).toContain('already there');
  run(['import', '-'], REPLAY);
  expect(exported()).toMatchObject({ games: [...before.games, { imported: true }], bests: before.bests });
  const { history, board } = Game.fromRecord(before.games[0]);
  const back = new Game(readReplay(replayOf(1)));
  expect([back.path(), back.board]).toEqual([history.moves, board]);
});

test('a version 2 folder keeps its times, its imported game and its bests', () => {
  const { run, file, exported, replayOf } = workspace();
  cpSync('tests/fixtures/record-v2/terminal', file('tilefold'), { recursive: true });
  expect(run(['games']).stdout).toMatch(
    /152 +32 +23 +0:04 .* unfinished\n.* 576 +64 +75 +0:12 .* imported\n/,
  );
  const stored = ['games/0dq19qe1vjjqpw', 'imported/copy-p307tx17g5cbn'].map((name) =>
    JSON.parse(readFileSync(file(`tilefold/${name}.json`))),
  );
  expect(exported()).toMatchObject({ games: stored, bests: { '3x4': 152 }, unreadable: [] });
  expect(run(['import', '-'], replayOf(2)).stdout).toContain('already there');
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

const replayWith = (seed, moves) => writeReplay(playCornerGame({ ...SETUP, seed }, moves).history);

/** Runs the command with nobody left to read what it says, as after `| head -1`. */
async function runUnread(home, args) {
  const { child, closed } = start(args, COMMAND, { XDG_STATE_HOME: home });
  child.stdout.destroy();
  child.stderr.destroy();
  return (await closed)[0];
}

test('a closed pipe cuts short no command that stores games', async () => {
  const { home, file, exported } = workspace();
  const files = [1, 2, 3].map((seed) => file(`${seed}.vrs`, replayWith(seed)));
  expect(await runUnread(home, ['import', file('missing'), ...files])).toBe(2);
  expect(exported().games).toHaveLength(3);
  const autoplay = ['autoplay', '--size', '3x3', '--ms', '0', '--games', '3', '--save'];
  for (const [index, args] of [['import', ...files, '--out'], ['export'], autoplay].entries()) {
    expect(await runUnread(home, [...args, file(`${index}.json`)])).toBe(0);
    expect(JSON.parse(readFileSync(file(`${index}.json`))).games).toHaveLength(3);
  }
});

test('imports at once store each game once, and whole', async () => {
  const { home, file, exported } = workspace();
  const seeds = Array.from({ length: 40 }, (_, seed) => seed);
  const files = [60, 20, 60].map((moves, index) =>
    file(`${index}.txt`, seeds.map((seed) => replayWith(seed, moves)).join('\n')),
  );
  expect(await Promise.all(files.map((each) => runUnread(home, ['import', each])))).toEqual([0, 0, 0]);
  expect(exported().games.map(({ moves }) => moves.length)).toEqual(seeds.map(() => 60));
});

test('the lock of an import that was killed stops no other', () => {
  const { run, file } = workspace();
  mkdirSync(file('tilefold/imported.lock'), { recursive: true });
  utimesSync(file('tilefold/imported.lock'), 0, 0);
  expect(run(['import', '-'], REPLAY).status).toBe(0);
  expect(existsSync(file('tilefold/imported.lock'))).toBe(false);
});

test('--out keeps all that the exports hold beside their games, once', () => {
  const { run, file } = workspace();
  const frozen = 'tests/fixtures/v2/export.json';
  const backup = JSON.parse(readFileSync(frozen));
  const more = { bests: { '4x4': 4, '8x8': 8 }, puzzles: [{ version: 99 }], unreadable: ['?'] };
  const other = file('other.json', JSON.stringify({ format: 'tilefold', version: 2, games: [], ...more }));
  const { stdout, ...rest } = run(['import', frozen, other, frozen, '--out', '-']);
  expect(rest).toEqual({ status: 0, stderr: '' });
  expect(backup.drills).not.toEqual([]);
  expect(JSON.parse(stdout)).toMatchObject({
    bests: { ...more.bests, ...backup.bests },
    puzzles: [...backup.puzzles, ...more.puzzles],
    drills: backup.drills,
    unreadable: [...backup.unreadable, '?'],
  });
  expect(JSON.parse(run(['import', other, '--out', '-']).stdout)).toMatchObject(more);
});

test("--out keeps the trainer's runs, and the terminal says that it leaves them to the browser", () => {
  const { run } = workspace();
  const frozen = 'tests/fixtures/v3/export.json';
  const { runs, drills } = JSON.parse(readFileSync(frozen));
  expect(JSON.parse(run(['import', frozen, frozen, '--out', '-']).stdout)).toMatchObject({
    version: 3,
    runs,
    drills,
  });
  expect(run(['import', frozen]).stderr).toContain('training runs, which only the browser imports');
});

test('what is nested too deep is named, and costs nothing beside it', () => {
  const { run, exported } = workspace();
  const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);
  const games = [10_000, 999].map((levels, seed) =>
    JSON.stringify(playCornerGame({ ...SETUP, seed }).toRecord()).replace('{', `{"note":${nested(levels)},`),
  );
  const text = `{"format":"tilefold","version":2,"games":[${games}],"puzzles":[${nested(10_000)}]}`;
  for (const out of [[], ['--out', '-']])
    expect(run(['import', '-', ...out], text)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/game 1 .* more than 1000 levels deep.*\n.*left out 1 item/),
    });
  expect(exported().games).toMatchObject([{ seed: 1 }]);
});

test("a share link is imported, and --own marks it as the player's", () => {
  const { run, exported } = workspace();
  const link = `http://127.0.0.1:2048/#/replay/${makeGameCode(GAME.history)}`;
  expect(run(['import', link.replace('replay', 'play')]).stderr).toContain('only Replay and Review');
  expect(run(['import', link]).stdout).toContain('the link: added');
  expect(run(['import', '-', '--own'], `${link}\n`).stdout).toContain('already there');
  expect(run(['games']).stdout).toContain('imported, own');
  expect(exported()).toMatchObject({ games: [{ imported: true, assisted: false }], bests: {} });
});
