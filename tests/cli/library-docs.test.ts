// Runs the programs of docs/library.md as they stand there, against the built package.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { codeBlocks, sectionOf } from './markdown.ts';
import { scratchFolder } from './run.ts';

const [opening] = codeBlocks(sectionOf('docs/library.md', 'Library'), 'js');
const [bot, loop] = codeBlocks(sectionOf('docs/library.md', 'A bot'), 'js');
const [stressTest] = codeBlocks(sectionOf('docs/library.md', 'A stress test'), 'js');

function run(program, solution = '') {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/tilefold'), 'junction');
  const files = { 'package.json': '{"type":"module"}', 'main.js': program, 'solution.js': solution };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const env = { ...process.env, FORCE_COLOR: '0' };
  return spawnSync(process.execPath, ['main.js'], { cwd: folder, encoding: 'utf8', env });
}

const solutionOf = (moves) => `
  import { solve } from 'tilefold';
  export const largestTile = (board) => solve(board, { moves: ${moves} }).maxTile;`;

test('the first example prints what its comments say', () => {
  const comments = opening.match(/(?<=; \/\/ ).*\n/g).join('');
  expect(run(opening)).toMatchObject({ status: 0, stdout: comments });
});

test('the page names every function and class that the library exports', () => {
  const { stdout } = run("console.log(Object.keys(await import('tilefold')).join())");
  const names = stdout.trim().split(',');
  const page = readFileSync('docs/library.md', 'utf8');
  expect(names).toContain('solve');
  expect(names.filter((name) => !new RegExp(`\`${name}[(\`]`).test(page))).toEqual([]);
});

test('the bot has ten lines, and the stress test five', () => {
  expect([bot, stressTest].map((program) => program.trimEnd().split('\n').length)).toEqual([10, 5]);
});

test('the bot plays far better than chance, which scores about 1,100', () => {
  const { status, stdout } = run(bot);
  expect(status).toBe(0);
  expect(Number.parseInt(stdout, 10)).toBeGreaterThan(2000);
});

test('the loop plays a game', () => {
  expect(run(loop)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^[1-9]\d{2,}\n$/) });
});

test('the stress test passes a right solution, and names the mistake of a wrong one', () => {
  expect(run(stressTest, solutionOf(5))).toMatchObject({ status: 0, stderr: '' });
  expect(run(stressTest, solutionOf(4))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"mistake":"too-few-moves"'),
  });
});
