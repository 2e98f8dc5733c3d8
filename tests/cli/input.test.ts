import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { COMMAND, jsonLines, scratchFolder, start, tilefold } from './run.ts';

describe('the moves that come with a board', () => {
  const withMoves = (moves) => JSON.stringify({ board: [[2, 2, 4, 8, 16, 32, 64]], moves });

  test('count, unless --moves is given', () => {
    expect(tilefold(['solve'], withMoves(6))).toEqual({ status: 0, stdout: '128\n', stderr: '' });
    expect(tilefold(['solve', '--show'], withMoves('unlimited')).stdout).toContain(
      'any number of moves: 128',
    );
    expect(tilefold(['solve', '--moves', '5'], withMoves(6)).stdout).toBe('64\n');
  });

  test('count in a code fence, with a comment and a trailing comma', () => {
    const text = `\`\`\`json\n// mine\n${withMoves(6).replace('}', ',}')}\n\`\`\``;
    expect(tilefold(['solve'], text).stdout).toBe('128\n');
  });

  test('are checked', () => {
    expect(tilefold(['solve'], withMoves(-1))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/"moves"/),
    });
    expect(tilefold(['solve', '-k', '6'], withMoves('LR')).stdout).toBe('128\n');
  });

  test('follow the same rule in a batch', () => {
    const tileOf = (...flags) =>
      JSON.parse(tilefold(['solve', '--batch', ...flags], withMoves(6)).stdout).maxTile;
    expect([tileOf(), tileOf('--moves', '5')]).toEqual([128, 64]);
  });

  test('make solve confirm a puzzle', () => {
    const { stdout } = tilefold(['puzzle', '--level', 'expert', '--seed', '7', '--json']);
    const drawn = tilefold(['puzzle', '--level', 'expert', '--seed', '7']).stdout;
    for (const text of [stdout, drawn])
      expect(tilefold(['solve'], text)).toEqual({
        status: 0,
        stdout: `${JSON.parse(stdout).target}\n`,
        stderr: '',
      });
  });
});

test('hint --exact aims for the target beside the board, unless --target is given', () => {
  const line = JSON.stringify({
    board: [
      [2, 2],
      [0, 4],
    ],
    target: 16,
  });
  const env = { XDG_CACHE_HOME: scratchFolder() };
  for (const form of ['--json', '--batch']) {
    const targetOf = (...flags) =>
      JSON.parse(tilefold(['hint', '--exact', form, ...flags], line, env).stdout).target;
    expect([targetOf(), targetOf('--target', '32')]).toEqual([16, 32]);
  }
});

test('a flat list is a square in a batch too', () => {
  const lines = [{ board: Array(9).fill(2) }, { board: '2 '.repeat(9) }].map((line) => JSON.stringify(line));
  const { stdout, stderr } = tilefold(['solve', '--batch', '--moves', '1'], lines.join('\n'));
  expect([stderr, ...jsonLines(stdout).map(({ upperBound }) => upperBound)]).toEqual(['', 4, 4]);
});

test.each([
  [['solve', 'a\x1b]0;title\x07\x9b2J.txt']],
  [['solve', '--moves', '\x1b[2J']],
  [['solve', '--\x1b[2J']],
  [['\x1b[1;33m']],
])('%j is spelled out, and steers no terminal', (args) => {
  const { stderr } = tilefold(args);
  expect(stderr).toContain('\\u001b');
  expect(stderr.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('a batch with no end stops when nobody reads', async () => {
  const { child, closed } = start(['solve', '--batch']);
  child.stdout.destroy();
  child.stdin.write('{"board":[[2,2]]}\n');
  expect((await closed)[0]).toBe(0);
});

test('solve takes what move makes past 2^30', () => {
  const board = `${2 ** 30} ${2 ** 30}\n`.repeat(2);
  expect(tilefold(['solve'], tilefold(['move', 'L'], board).stdout).stdout).toBe(`${2 ** 32}\n`);
  const line = tilefold(['move', 'L', '--json'], board).stdout;
  expect(jsonLines(tilefold(['solve', '--batch'], line).stdout)[0].maxTile).toBe(2 ** 32);
});

test('what move prints reads back as itself', () => {
  expect(tilefold(['move', 'L'], '[[2,4,8,4,8]]')).toEqual({
    status: 0,
    stdout: '[[2,4,8,4,8]]\n',
    stderr: '',
  });
  expect(tilefold(['move', 'L'], '2 2 4 8').stdout).toBe('4 4 8 0\n');
});

test('a batch line of nothing but brackets is refused before it is parsed', () => {
  const line = `{"board":${'['.repeat(400_000)}${']'.repeat(400_000)}}`;
  expect(jsonLines(tilefold(['solve', '--batch'], line).stdout)[0].error).toMatch(/more than 40,000/);
});

test.each([
  [['--help'], 0],
  [['solve', '--help'], 0],
  [['--version'], 0],
  [['--no-such-flag'], 2],
  [['solve', 'no-such-file'], 2],
])('%j keeps its status when nobody reads', async (args, status) => {
  const { child, closed } = start(args);
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await closed)[0]).toBe(status);
});

// Elsewhere the limit is not enforced, or the engine reserves less.
test.runIf(process.platform === 'linux' && process.arch === 'x64').each(['solve', 'hint'])(
  '%s names a limit on virtual memory',
  (name) => {
    const args = ['-c', 'ulimit -v 4000000; exec "$@"', 'sh', process.execPath, COMMAND, name];
    const { status, stderr } = spawnSync('sh', args, { input: '2 2 0/4 4 0/0 0 0', encoding: 'utf8' });
    // Some versions of Node do without the reservation under such a limit.
    expect(`${status} ${stderr}`).toMatch(/^0 $|^70 tilefold: .*"ulimit -v".*\n$/);
  },
);

test.runIf(process.platform === 'linux')('under such a limit, no second thread ends the process', () => {
  const node = [process.execPath, '--disable-wasm-trap-handler'];
  const args = [
    '-c',
    'ulimit -v 2200000; exec "$@"',
    'sh',
    ...node,
    COMMAND,
    'hint',
    '--exact',
    '--target',
    '256',
  ];
  const input = '2 0 0 2/0 0 0 0/0 256 512 1024/16384 8192 4096 2048';
  expect(spawnSync('sh', args, { input, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});

test('a batch takes a 2048verse link, and the saved state of the original game with no quotes', () => {
  const state = {
    grid: {
      size: 2,
      cells: [
        [null, { value: 4 }],
        [{ value: 4 }, null],
      ],
    },
    score: 4,
  };
  const lines = [{ board: 'https://2048verse.com/p/gg0000000' }, { board: state }, state];
  const { stdout } = tilefold(['solve', '--batch'], lines.map((line) => JSON.stringify(line)).join('\n'));
  expect(stdout.match(/(?<="maxTile":)\d+/g)).toEqual(['131072', '8', '8']);
});
