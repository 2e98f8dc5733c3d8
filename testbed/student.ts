/** A right solution to BOJ 12100 in the style that students write, with four moves spelt out, to plant mistakes in. */
import type { Program } from '../src/judge/trial.ts';

const SOURCE = `
const lines = input.trim().split('\\n');
const n = Number(lines[0]);
const start = [];
for (let i = 0; i < n; i++) start.push(lines[i + 1].split(' ').map(Number));
const LIMIT = 5;
let best = 0;

function left(b) {
  for (let i = 0; i < n; i++) {
    let l = 0;
    for (let j = 1; j < n; j++) {
      const tile = b[i][j];
      if (tile === 0) continue;
      b[i][j] = 0;
      if (b[i][l] === 0) b[i][l] = tile;
      else if (b[i][l] === tile) b[i][l++] *= 2;
      else b[i][++l] = tile;
    }
  }
}

function right(b) {
  for (let i = 0; i < n; i++) {
    let r = n - 1;
    for (let j = n - 2; j >= 0; j--) {
      const tile = b[i][j];
      if (tile === 0) continue;
      b[i][j] = 0;
      if (b[i][r] === 0) b[i][r] = tile;
      else if (b[i][r] === tile) b[i][r--] *= 2;
      else b[i][--r] = tile;
    }
  }
}

function up(b) {
  for (let j = 0; j < n; j++) {
    let u = 0;
    for (let i = 1; i < n; i++) {
      const tile = b[i][j];
      if (tile === 0) continue;
      b[i][j] = 0;
      if (b[u][j] === 0) b[u][j] = tile;
      else if (b[u][j] === tile) b[u++][j] *= 2;
      else b[++u][j] = tile;
    }
  }
}

function down(b) {
  for (let j = 0; j < n; j++) {
    let d = n - 1;
    for (let i = n - 2; i >= 0; i--) {
      const tile = b[i][j];
      if (tile === 0) continue;
      b[i][j] = 0;
      if (b[d][j] === 0) b[d][j] = tile;
      else if (b[d][j] === tile) b[d--][j] *= 2;
      else b[--d][j] = tile;
    }
  }
}

const moves = [left, right, up, down];
const copy = (b) => b.map((row) => row.slice());
const top = (b) => Math.max(...b.map((row) => Math.max(...row)));
const seen = new Set();

function search(board, depth, path) {
  best = Math.max(best, top(board));
  if (depth === LIMIT) return;
  for (let way = 0; way < 4; way++) {
    const next = copy(board);
    moves[way](next);
    search(next, depth + 1, path + way);
  }
}

search(start, 0, '');
print(best);
`;

/** A text of the solution, and what the student wrote in its place. A string must occur just once. */
export type Edit = readonly [string | RegExp, string];

export function studentSource(...edits: readonly Edit[]): string {
  return edits.reduce((source, [old, written]) => {
    const parts = source.split(old).length;
    if (parts === 1 || (typeof old === 'string' && parts > 2)) throw new Error(`${old} is not there once`);
    return source.replace(old, written);
  }, SOURCE);
}

/** A function from input to output as a program in this process. It crashes where the function throws. */
export function printing(respond: (input: string) => string, concurrency = 1): Program {
  return {
    concurrency,
    serialise: async () => {},
    async run(input) {
      try {
        return { ended: 'normally', stdout: respond(input) };
      } catch (error) {
        return { ended: 'crashing', how: 'exit 1', stderr: String(error) };
      }
    },
  };
}

/** Runs a source in this process. It reads `input` and calls `print`. */
export function inProcess(source: string): Program {
  const main = new Function('input', 'print', source);
  return printing((input) => {
    let stdout = '';
    main(input, (text: unknown) => {
      stdout += `${text}\n`;
    });
    return stdout;
  });
}
