import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { COMMAND, jsonLines, scratchFolder, tilefold } from './run.ts';

const ENDGAME = '16384 8192 1024 0/4096 2048 512 0/256 128 64 2/0 0 2 0';
const EARLY = '2 4 0 0/0 0 2 0';
const STORED = ['hint', '--exact', '--target', '256', '--json'];

const exact = (flags, board) =>
  tilefold(['hint', '--exact', ...flags], board, { XDG_CACHE_HOME: scratchFolder() });

test('it says what a chance means', () => {
  const { stdout } = exact(['--target', '64'], ENDGAME);
  expect(stdout).toMatch(
    /^Best move: .*\n\nChance of making another 64 with best play \(exact\):\n.* \d\d\.\d\d%\n/,
  );
  expect(stdout).toMatch(/right +0\.00% +shifts a kept tile/);
  expect(stdout).toContain('while the 9 tiles of 64 or more stay in place');
  expect(exact(['--target', '16'], '2 0/0 2').stdout).not.toMatch(/kept|in place/);
  expect(exact(['--target', '64'], '2 0/0 2').stdout).toContain('No move has a chance of making 64.');
  expect(exact(['--target', '16'], '32 0/0 2').stdout).toContain('already has a tile of 16 or more');
  expect(exact(['--target', '16'], '2 4/4 2').stdout).toContain('the game is over');
  expect(exact([], '2 0/0 2').stdout).toContain('With best play (exact)');
});

test('a batch line may have its own target, which the flag beats, and a refusal takes its line', () => {
  const lines = [64, 16, '64', 8192].map((target) => ({
    board: target === 16 ? '2 0/0 2' : ENDGAME,
    target,
  }));
  const input = lines.map((line) => JSON.stringify(line)).join('\n');
  const flagged = jsonLines(exact(['--batch', '--target', '32'], input).stdout);
  expect(flagged.map(({ target }) => target)).toEqual([32, 32, 32, 32]);
  const { status, stdout } = exact(['--batch'], input);
  const common = { best: expect.any(String), values: expect.any(Object), estimate: false };
  expect([status, ...jsonLines(stdout)]).toEqual([
    2,
    { ...common, target: 64, kept: 9 },
    { ...common, target: 16 },
    { error: expect.stringMatching(/^line 3: the target must be a power of two/) },
    { error: expect.stringMatching(/^line 4: with 2 tiles of 8192 or more .* too many positions/) },
  ]);
});

test.each([
  [['--target', '64'], ENDGAME, /--target needs --exact/],
  [['--exact'], ENDGAME, /4×4 is too large for an exact score; add --target T/],
  [['--exact', '--target', '100'], ENDGAME, /power of two from 8/],
  [['--exact', '--target', '4'], ENDGAME, /power of two from 8/],
  [['--exact'], '2 0 0 0 0/0 0 0 0 2', /no exact odds on 2×5/],
])('hint %j is refused with the reason', (flags, board, message) => {
  expect(tilefold(['hint', ...flags], board)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('two processes may build one table, which the next reads', async () => {
  const env = { XDG_CACHE_HOME: scratchFolder() };
  const folder = join(env.XDG_CACHE_HOME, 'tilefold', 'odds', '2x4-256');
  const build = async () => {
    const child = spawn(process.execPath, [COMMAND, ...STORED], { env: { ...process.env, ...env } });
    child.stdin.end(EARLY);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status, stdout, stderr };
  };
  const [first, second] = await Promise.all([build(), build()]);
  expect([first, second]).toEqual(Array(2).fill({ status: 0, stdout: first.stdout, stderr: '' }));
  expect(readdirSync(folder).filter((name) => !/^\d+$/.test(name))).toEqual(['index']);

  const { mtimeMs } = statSync(join(folder, 'index'));
  expect(tilefold(STORED, EARLY, env)).toEqual(first);
  expect(statSync(join(folder, 'index')).mtimeMs).toBe(mtimeMs);
});

test('a cache that cannot be written costs only a warning', () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect(tilefold(STORED, EARLY, { XDG_CACHE_HOME: file })).toEqual({
    status: 0,
    stdout: expect.stringContaining('"target":256'),
    stderr: expect.stringMatching(/^tilefold: cannot keep the table in [^\n]*\n$/),
  });
});

test('a plain hint builds no large table', () => {
  const folder = scratchFolder();
  expect(tilefold(['hint'], '2 0 0/0 0 0/0 0 2', { XDG_CACHE_HOME: folder }).status).toBe(0);
  expect(readdirSync(folder)).toEqual([]);
});
