import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { openFindings, saveFindings } from '../../src/coach/review/saved.ts';
import { Game } from '../../src/game/game.ts';
import { archiveOf, playCornerGame } from '../../testbed/sample-games.ts';
import { jsonLines, scratchFolder, start, tilefold } from './run.ts';

const BOARD = '0 0 0 2/0 0 2 4/0 4 8 16/2 32 64 128';
const DEAD = '2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2';
const cornerGame = (seed, side = 4) => playCornerGame({ rows: side, columns: side, seed });

function expectRefusal(args, input, message) {
  expect(tilefold(args, input)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
}

describe('hint', () => {
  test('prints the best move and the legal values', () => {
    expect(JSON.parse(tilefold(['hint', '--json'], BOARD).stdout)).toEqual({
      best: expect.stringMatching(/^[LU]$/),
      values: { L: expect.any(Number), U: expect.any(Number) },
      estimate: true,
      goal: 256,
      chances: { L: expect.closeTo(1, 1), U: expect.closeTo(1, 1) },
    });
    expect(tilefold(['hint', '--json'], DEAD)).toMatchObject({
      status: 0,
      stdout: '{"best":null,"values":{},"estimate":true}\n',
    });
    expect(tilefold(['hint'], BOARD).stdout).toMatch(
      /^Best move: . (left|up)\n\nIf the coach plays on \(estimate\):\n +Chance of 256 +Points to come\n/,
    );
    expect(tilefold(['hint'], '2 0/0 2').stdout).toContain('(exact)');
    expect(tilefold(['hint'], '2 0 0 0 0/0 0 0 0 2').stdout).toContain('unsure');
  });

  test('lets another program play through a pipe', async () => {
    const { child, nextLine, closed } = start(['hint', '--batch', '--ms', '0']);
    const game = new Game({ rows: 4, columns: 4, seed: 1 });
    while (game.position < 300) {
      child.stdin.write(`${JSON.stringify({ board: game.board })}\n`);
      expect(game.move(JSON.parse(await nextLine()).best)).toBeDefined();
    }
    child.stdin.end('{"board":[[3]]}\n');
    expect(JSON.parse(await nextLine()).error).toMatch(/^line 301: /);
    expect(await closed).toEqual([2, null]);
  });

  test('refuses a bad board or time', () => {
    expectRefusal(['hint'], '2 3', /column 2/);
    for (const ms of ['-1', 'soon', '', '1e9'])
      expectRefusal(['hint', `--ms=${ms}`], BOARD, /milliseconds from 0/);
  });
});

describe('autoplay', () => {
  const QUICK = ['autoplay', '--games', '3', '--seed', '5', '--size', '3x3', '--ms', '0'];

  test('sums up its games, and saves them in a new file only', () => {
    const file = join(scratchFolder(), 'games.json');
    const summary = JSON.parse(tilefold([...QUICK, '--json', '--save', file]).stdout);
    const saved = readFileSync(file, 'utf8');
    expect(JSON.parse(saved).games.map((record) => Game.fromRecord(record).score)).toEqual(summary.scores);
    expect(summary).toMatchObject({ games: 3, seed: 5, unfinished: 0 });
    expect(tilefold(QUICK).stdout).toContain(
      `Mean score: ${Math.round(summary.mean).toLocaleString('en')} (95% interval: `,
    );
    expectRefusal([...QUICK, '--save', file], '', /already exists/);
    expect(readFileSync(file, 'utf8')).toBe(saved);
    expectRefusal(['autoplay', '--size', '9x9'], '', /each from 2 to 8/);
  });

  test('saves its games also when nobody reads its output', async () => {
    const file = join(scratchFolder(), 'games.json');
    const { child, closed } = start([...QUICK, '--save', file]);
    child.stdout.destroy();
    await closed;
    expect(JSON.parse(readFileSync(file)).games).toHaveLength(3);
  });
});

describe('review', () => {
  beforeEach(() => {
    vi.stubEnv('XDG_CACHE_HOME', scratchFolder());
    return () => vi.unstubAllEnvs();
  });

  test('is saved, reads the same the next time, and outlives a damaged or unwritable cache', () => {
    const game = cornerGame(1);
    const run = (...flags) => tilefold(['review', ...flags], JSON.stringify(game.toRecord()));
    const first = run('--json');
    const text = run();
    const folder = join(process.env.XDG_CACHE_HOME, 'tilefold', 'reviews');
    const file = join(folder, readdirSync(folder)[0]);
    expect(run('--json')).toEqual(first);

    const findings = openFindings(JSON.parse(readFileSync(file, 'utf8')), game.history);
    writeFileSync(file, JSON.stringify(saveFindings({ ...findings, score: 7 }, game.history)));
    expect(run().stdout).toMatch(/^Score 7\./);
    writeFileSync(file, '{"version":1');
    expect(run()).toEqual(text);
    vi.stubEnv('XDG_CACHE_HOME', file);
    expect(run()).toEqual(text);
  });

  test('takes a record, or the latest 4×4 game of an export, or the one that is chosen', () => {
    const games = [cornerGame(2), cornerGame(1), cornerGame(3, 3)];
    const scoreOf = (args, input) =>
      jsonLines(tilefold(['review', '--json', ...args], input).stdout)[0].score;
    expect(scoreOf([], `\ufeff${JSON.stringify(games[1].toRecord(), null, 2)}\r\n`)).toBe(games[1].score);
    expect(scoreOf([], archiveOf(games))).toBe(games[0].score);
    expect(scoreOf(['--game', '2'], archiveOf(games))).toBe(games[1].score);
    expect(tilefold(['review'], archiveOf(games))).toEqual({
      status: 0,
      stdout: expect.stringMatching(
        /turning point[\s\S]*Move \d+\nBefore +Played: .*Better: [\s\S]*Chance of \d+: \d+% → \d+%[\s\S]*How it ended/,
      ),
      stderr: 'tilefold: taking game 1 of 3; --game chooses another\n',
    });
  });

  test('grades a small board exactly, also when an export has no 4×4 game', () => {
    const games = [
      playCornerGame({ rows: 2, columns: 3, seed: 1 }),
      playCornerGame({ rows: 2, columns: 5, seed: 1 }),
    ];
    expect(tilefold(['review'], archiveOf(games)).stdout).toMatch(
      /the moves gave up \d+ points[\s\S]*Points to come: \d+ → \d+\.[\s\S]*How it ended/,
    );
  });

  test('takes an export of version 2, which has drills', () => {
    const { status, stdout } = tilefold(['review', '--json', 'tests/fixtures/v2/export.json']);
    expect([status, jsonLines(stdout)[0].score]).toEqual([0, 1480]);
  });

  test('says what is wrong with any other file', () => {
    const file = join(scratchFolder(), 'game.json');
    writeFileSync(file, JSON.stringify({ ...cornerGame(1).toRecord(), score: 4 }));
    expectRefusal(['review', file], '', /game 1 in .*game\.json cannot be opened: .*do not give its score/);
    expectRefusal(['review'], BOARD, /standard input is no game record or export/);
    const wide = [1, 2].map((seed) => playCornerGame({ rows: 2, columns: 5, seed }));
    expectRefusal(['review'], archiveOf(wide), /^[^\n]*has no game of 2×2 to 4×4/);
    expectRefusal(['review'], archiveOf([]), /has 0 games/);
    expectRefusal(['review', '--game', '2'], archiveOf([cornerGame(1)]), /has 1 game, so no game 2/);
    expectRefusal(['review'], archiveOf([wide[0]]), /only games of 2×2 to 4×4 .* is 2×5/);
  });
});
