// A solution to BOJ 12100 and 12094, written apart from the product, with a mistake planted by name.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** What the solution prints for this input. */
export function respond(input, mistake, limit = 5) {
  const [written, ...numbers] = input.trim().split(/\s+/).map(Number);
  const side = mistake === 'last-line' ? Math.min(written, 19) : written;
  const start = Array.from({ length: side }, (_, row) => numbers.slice(row * written, row * written + side));
  const moves = limit + ({ 'too-few': -1, 'too-many': 1 }[mistake] ?? 0);

  function squeeze(line, direction) {
    const backward = mistake === 'wrong-end' && direction === 'down';
    const tiles = mistake === 'gaps' ? line : line.filter(Boolean);
    const result = [];
    let fresh = false;
    for (const tile of backward ? tiles.reverse() : tiles) {
      const merges = tile > 0 && result.at(-1) === tile && (!fresh || mistake === 'twice');
      result.push(merges ? result.pop() * 2 : tile);
      fresh = merges;
    }
    return (backward ? result.reverse() : result).filter(Boolean);
  }

  function tilt(board, direction) {
    const next = mistake === 'shared' ? board : board.map((row) => [...row]);
    for (let line = 0; line < side; line++) {
      const cells = board.map((_, step) => {
        const along = direction === 'right' || direction === 'down' ? side - 1 - step : step;
        return direction === 'left' || direction === 'right' ? [line, along] : [along, line];
      });
      const tiles = squeeze(
        cells.map(([row, column]) => board[row][column]),
        direction,
      );
      for (const [index, [row, column]] of cells.entries()) next[row][column] = tiles[index] ?? 0;
    }
    return next;
  }

  const top = (board) => Math.max(...board.map((row) => Math.max(...row)));
  const seen = new Set();
  let best = mistake === 'stuck' ? 0 : top(start);

  function search(board, depth) {
    if (depth === moves || (mistake === 'visited' && seen.has(String(board)))) return;
    if (mistake === 'visited') seen.add(String(board));
    for (const direction of ['up', 'down', 'left', 'right']) {
      if (mistake === 'no-right' && direction === 'right') continue;
      if (mistake === 'unknown' && depth === 2 && direction === 'up') continue;
      const before = String(board);
      const next = tilt(board, direction);
      if (mistake !== 'shared' && String(next) === before) continue;
      best = Math.max(best, top(next));
      if (mistake !== 'greedy' || top(next) > top(board)) search(next, depth + 1);
    }
  }

  search(start, 0);
  if (mistake === 'crash' && side >= 3) throw new RangeError(`no room for ${side} rows`);
  return `${mistake === 'capped' ? Math.min(best, 2048) : best}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  process.stdout.write(respond(readFileSync('/dev/stdin', 'utf8'), process.argv[2]));
