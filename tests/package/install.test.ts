import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { subset } from 'semver';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { solve } from '../../src/solver/solve.ts';
import { launchBrowser } from '../../testbed/browser.ts';
import { randomBoard } from '../../testbed/sample-boards.ts';
import { serveBuild } from '../../testbed/serve-build.ts';
import { scratchFolder, start } from '../cli/run.ts';

const workspace = mkdtempSync(join(tmpdir(), 'tilefold-package-'));
const run = (command, args, cwd = '.', input = '') =>
  execFileSync(command, args, { cwd, input, encoding: 'utf8', stdio: 'pipe' });
const tool = (name) => resolve('node_modules/.bin', name);
const LONG_SEARCH = randomBoard(new Random(1), 'dense', 20);
let tarball = '';

beforeAll(() => {
  tarball = join(
    workspace,
    run('npm', ['pack', '--silent', '--pack-destination', workspace]).trim().split('\n').at(-1),
  );
});
afterAll(() => rmSync(workspace, { recursive: true, force: true }));

test('the tarball passes publint and its types resolve', () => {
  expect(run(tool('publint'), ['run', tarball, '--strict'])).toContain('All good');
  expect(() => run(tool('attw'), [tarball, '--profile', 'esm-only'])).not.toThrow();
});

test('engines admits only a Node that has process.getBuiltinModule, and that the dependencies admit', () => {
  const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json')));
  const { engines, dependencies } = manifestOf('.');
  const needs = Object.keys(dependencies).map(
    (name) => manifestOf(`node_modules/${name}`).engines?.node ?? '*',
  );
  expect(['^20.16.0 || >=22.3.0', ...needs].filter((range) => !subset(engines.node, range))).toEqual([]);
});

// The git URL installs the last commit, not the working tree.
describe.each([
  ['a tarball', () => tarball],
  ['a git URL', () => `git+${pathToFileURL('.').href.replace(/\/$/, '')}`],
])('installed from %s', (_name, source) => {
  const project = mkdtempSync(join(workspace, 'project-'));
  beforeAll(() => {
    writeFileSync(join(project, 'package.json'), '{"type":"module"}');
    run('npm', ['install', source()], project);
  });

  test('it solves a board', () => {
    expect(run('npx', ['--no', 'tilefold', 'solve'], project, '3\n4 0 4\n2 0 8\n0 2 16\n')).toBe('32\n');
  });

  test('its command and its library find the coach', () => {
    const board = '[[2,4,8,16],[4,8,16,32],[8,16,32,64],[0,0,0,0]]';
    expect(run('npx', ['--no', 'tilefold', 'hint', '--json'], project, board)).toContain('"best":"D"');
    const code = `import { hint } from 'tilefold'; console.log((await hint(${board})).best);`;
    expect(run(process.execPath, ['--input-type=module', '-e', code], project)).toBe('D\n');
  });

  test('it serves the game', async () => {
    const [url] = /http\S+/.exec(
      await start(['serve', '--port', '0'], join(project, 'node_modules/.bin/tilefold')).nextLine(),
    );
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(url);
    await expect.poll(() => page.getByRole('gridcell').count(), { timeout: 15_000 }).toBe(16);
  });

  test('it can be imported, with types', () => {
    const code = `import { autoplay, Game, judge, move, parseBoard, solve } from 'tilefold';
      const board = parseBoard('2 2 4');
      const tile: number = move(board, solve(board, { moves: 2 }).path).board.flat().reduce((a, b) => a + b);
      const { records } = await autoplay({ games: 1, player: (_board, legalMoves) => legalMoves[0] });
      const { counterexample } = await judge((before, direction) => move(before, direction + direction).board, { problem: 'kattis' });
      console.log([tile, Game.fromRecord(records[0]).over, counterexample?.expected.length].join());`;
    writeFileSync(join(project, 'use.ts'), code);
    run(tool('tsc'), ['--strict', '--module', 'nodenext', 'use.ts'], project);
    expect(run(process.execPath, ['use.js'], project)).toBe('8,true,4\n');
  });

  test('a Vite app that only moves ships no network and no worker', async () => {
    const script = `import { move } from 'tilefold'; document.title = move([[2, 2]], 'L').score;`;
    writeFileSync(join(project, 'index.html'), `<script type="module">${script}</script>`);
    await build({ root: project, configFile: false, logLevel: 'warn' });
    const assets = join(project, 'dist/assets');
    expect(readdirSync(assets)).toEqual([expect.stringMatching(/^index-.*\.js$/)]);
    expect(statSync(join(assets, readdirSync(assets)[0])).size).toBeLessThan(10_000);
  });

  test.each(['browser', 'node'])('an esbuild bundle of solve for %s holds the solver alone', (platform) => {
    const { metafile, outputFiles } = buildSync({
      stdin: { contents: `export { solve } from 'tilefold';`, resolveDir: project },
      bundle: true,
      platform,
      format: 'esm',
      metafile: true,
      write: false,
    });
    const folders = Object.entries(Object.values(metafile.outputs)[0].inputs)
      .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
      .map(([file]) => /dist\/(\w+)/.exec(file)?.[1] ?? file);
    expect(new Set(folders)).toEqual(new Set(['base', 'rules', 'solver']));
    // The helper with which esbuild wraps whatever a dynamic import can reach.
    expect(outputFiles[0].text).not.toContain('__esm');
  });

  test.each([
    ['esm', 'main.mjs'],
    ['cjs', 'main.cjs'],
  ])('an esbuild bundle for Node in %s works far from the package', (format, name) => {
    const bundle = (contents) => {
      const outfile = join(scratchFolder(), name);
      buildSync({
        stdin: { contents, resolveDir: project },
        bundle: true,
        platform: 'node',
        format,
        outfile,
      });
      return outfile;
    };
    const whole = bundle(`import { hint, solveAsync } from 'tilefold';
      Promise.all([
        hint([[2, 4, 8], [4, 8, 16], [0, 0, 0]]),
        hint([[2, 4, 8, 16], [4, 8, 16, 32], [8, 16, 32, 64], [0, 0, 0, 0]]),
        solveAsync(${JSON.stringify(LONG_SEARCH)}, { moves: 16, threads: 2 }),
      ]).then((results) => console.log(JSON.stringify(results)));`);
    expect(JSON.parse(run(process.execPath, [whole]))).toMatchObject([
      { best: 'D' },
      { best: 'D' },
      solve(LONG_SEARCH, { moves: 16 }),
    ]);
    expect(statSync(bundle(`export { move } from 'tilefold';`)).size).toBeLessThan(100_000);
  });

  test('it works in a browser bundle', async () => {
    const moves = 16;
    const expected = JSON.stringify(solve(LONG_SEARCH, { moves }));
    const script = `import { Game, hint, judge, puzzles, solveAsync } from 'tilefold';
      Promise.all([hint([[2, 4, 8], [4, 8, 16], [0, 0, 0]]), hint([[0, 4, 8], [4, 8, 16]], { exact: true, target: 32 }), judge(() => 2)])
        .then(([learnt, exact, { verdict }]) => (document.body.textContent =
          [learnt.best, exact.target, exact.estimate, verdict, new Game().over, puzzles().length].join()));
      solveAsync(${JSON.stringify(LONG_SEARCH)}, { moves: ${moves}, threads: 2 }).then((result) => (document.title = JSON.stringify(result)));`;
    writeFileSync(join(project, 'index.html'), `<script type="module">${script}</script>`);
    await build({ root: project, configFile: false, logLevel: 'warn' });
    const [server, browser] = [await serveBuild(join(project, 'dist')), await launchBrowser()];
    onTestFinished(() => Promise.all([server.close(), browser.close()]));
    const page = await browser.newPage();
    await page.addInitScript(() => {
      window.workerParts = 0;
      // As in steady-pace.cjs: the clock counts slices, and the page waits for a worker's first part.
      let [now, isWaiting] = [Date.now(), false];
      Date.now = () => now++;
      window.setImmediate = (resume) =>
        isWaiting && window.workerParts === 0
          ? setTimeout(window.setImmediate, 1, resume)
          : setTimeout(resume);
      window.Worker = class extends Worker {
        constructor(...given) {
          super(...given);
          isWaiting = true;
          this.addEventListener('message', ({ data }) => data.path !== undefined && window.workerParts++);
        }
      };
    });
    await page.goto(server.url);
    await expect.poll(() => page.title(), { timeout: 60_000 }).toBe(expected);
    expect(await page.evaluate('workerParts')).toBeGreaterThan(0);
    await expect
      .poll(() => page.textContent('body'), { timeout: 60_000 })
      .toBe('D,32,false,wrong-answer,false,1');
  });
});
