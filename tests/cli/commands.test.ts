import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, scratchFolder, start, tilefold } from './run.ts';

const SAMPLE = '3\n4 0 4\n2 0 8\n0 2 16\n';

describe('solve', () => {
  test('prints the number alone, from standard input or a file', () => {
    const file = join(scratchFolder(), 'board.txt');
    writeFileSync(file, SAMPLE);
    expect(tilefold(['solve'], SAMPLE)).toEqual({ status: 0, stdout: '32\n', stderr: '' });
    expect(tilefold(['solve', file, '--moves', '0']).stdout).toBe('16\n');
  });

  test('prints JSON, or the boards', () => {
    expect(tilefold(['solve', '--json'], SAMPLE).stdout).toBe(
      '{"maxTile":32,"path":"LULUL","optimal":true,"upperBound":32}\n',
    );
    expect(tilefold(['solve', '--show'], SAMPLE).stdout).toMatch(/Move 1: left.*│ +8\* +· +· │.*: 32/s);
  });

  test('refuses an endless board without reading the rest', async () => {
    const { child, closed } = start(['solve']);
    child.stdin.on('error', () => {}).write('2 '.repeat(2 ** 20));
    expect((await closed)[0]).toBe(2);
  });
});

describe('solve --batch', () => {
  test('answers in order, with errors in their places', () => {
    const lines = [
      '{"board":[[2,2,4]],"moves":1,"id":1}',
      'oops',
      '',
      '{"board":[[2,2,4]]}',
      '{"board":[[3]]}',
      'null',
      '{"board":[[2]],"moves":-1}',
      `"${'x'.repeat(2 ** 21)}"`,
      '{"board":"4 4"}',
    ];
    const { status, stdout } = tilefold(['solve', '--batch'], lines.join('\r\n'));
    const error = (pattern) => expect.stringMatching(pattern);
    expect(jsonLines(stdout).map((result) => result.error ?? result.maxTile)).toEqual([
      4,
      error(/^line 2: .*not JSON/),
      8,
      error(/^line 5: "3"/),
      error(/no "board"/),
      error(/moves/),
      error(/1 MB/),
      8,
    ]);
    expect(status).toBe(2);
  });

  test('reads UTF-16', () => {
    const input = Buffer.from('\ufeff{"board":[[2,2]]}\r\n', 'utf16le');
    expect(jsonLines(tilefold(['solve', '--batch'], input).stdout)[0].maxTile).toBe(4);
  });

  test('answers each line before the next arrives, and stops quietly when its reader does', async () => {
    const { child, nextLine, closed } = start(['solve', '--batch']);
    for (const tile of [2, 64]) {
      child.stdin.write(`{"board":[[${tile},${tile}]]}\n`);
      expect(JSON.parse(await nextLine()).maxTile).toBe(2 * tile);
    }
    child.stdout.destroy();
    child.stdin.write('{"board":[[2]]}\n');
    expect((await closed)[0]).toBe(0);
  });
});

describe('move', () => {
  test('takes a name or a path', () => {
    expect(tilefold(['move', 'left'], '2 2 4 8').stdout).toBe('4 4 8 0\n');
    expect(tilefold(['move', 'LLR', '--json'], '2 2 4 8').stdout).toBe('{"board":[[0,0,0,16]],"score":28}\n');
  });

  test('explains the three stages', () => {
    const { stdout } = tilefold(['move', 'L', '--explain'], '2 0 2 4');
    expect(stdout).toMatch(
      /Close the gaps.*│ 2 {2}2 {2}4 {2}· │.*Merge.*│ 4\* · {2}4 {2}· │.*may not merge again.*Close the gaps.*│ 4 {2}4 {2}· {2}· │/s,
    );
  });
});

describe('serve', () => {
  const statusOf = (port, path) =>
    new Promise((resolve) =>
      get({ host: '127.0.0.1', port, path }, (response) => resolve(response.resume().statusCode)),
    );

  test('serves the game and nothing else, and says when the port is taken', async () => {
    const [, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await start(['serve', '--port', '0']).nextLine());
    expect(await (await fetch(`http://127.0.0.1:${port}/?from=friend`)).text()).toContain('<title>Tilefold');
    for (const path of ['/../index.js', '/%2e%2e/index.js', '/assets/', '/%'])
      expect(await statusOf(port, path)).toBe(404);
    expect(tilefold(['serve', '--port', port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`port ${port} is already in use`),
    });
  });

  async function serving() {
    const [url] = /http\S+/.exec(await start(['serve', '--port', '0']).nextLine());
    return (headers) =>
      new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume())));
  }

  test('compresses only for a client that wants it', async () => {
    const ask = await serving();
    expect((await ask({ 'Accept-Encoding': 'gzip' })).headers['content-encoding']).toBe('gzip');
    expect((await ask({ 'Accept-Encoding': 'gzip;q=0' })).headers['content-encoding']).toBeUndefined();
  });

  test('answers 304 to a client that has the page, and the whole page to a senseless range', async () => {
    const ask = await serving();
    const { headers } = await ask({});
    expect(headers['cache-control']).toBe('no-cache');
    expect((await ask({ 'If-None-Match': headers.etag })).statusCode).toBe(304);
    expect((await ask({ Range: 'bytes=10-5' })).statusCode).toBe(200);
  });
});

test.each([
  [['solve'], '2\n2 6\n0 4', /line 2: "6" at row 1, column 2/],
  [['solve', 'no-such-file'], '', /cannot read no-such-file: there is no such file/],
  [['solve', '.'], '', /it is a folder/],
  [['solve', '--moves', '1001'], SAMPLE, /0 to 1000/],
  [['solve', '--json', '--show'], SAMPLE, /cannot be used with/],
  [['move', 'sideways'], SAMPLE, /"sideways" is not a move/],
  [['serve', '--port', '70000'], '', /0 to 65535/],
  [['play', '--size', '9x9'], '', /from 2 to 8/],
  [['play'], '', /needs a terminal/],
])('%j gives one message and status 2', (args, input, message) => {
  const { status, stdout, stderr } = tilefold(args, input);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^tilefold: .*\n$/);
  expect(stderr).toMatch(message);
});

test('every command has help with an example', () => {
  const commands = [...tilefold(['--help']).stdout.matchAll(/^ {2}(?!help|echo)([a-z]+) /gm)].map(
    ([, name]) => name,
  );
  expect(commands).toEqual(expect.arrayContaining(['solve', 'move', 'serve', 'play']));
  for (const name of commands)
    expect(tilefold([name, '--help']).stdout).toMatch(new RegExp(`Examples?:.*tilefold ${name}`, 's'));
});

test('puzzle prints lines that solve confirms', () => {
  const { stdout } = tilefold(['puzzle', '--level', 'hard', '--seed', '7', '--count', '5', '--json']);
  const solutions = jsonLines(tilefold(['solve', '--batch', '--shortest'], stdout).stdout);
  expect(solutions).toHaveLength(5);
  expect(jsonLines(stdout)).toEqual(
    solutions.map(({ maxTile, path }) => ({ board: expect.any(Array), target: maxTile, moves: path.length })),
  );
  expect(tilefold(['puzzle']).stdout).toMatch(/^Make \d+ in \d moves\n┌/);
});
