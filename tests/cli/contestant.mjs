// A solution to BOJ 12100 and 12094, written apart from the product, with a mistake planted by name.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const DIRECTIONS = ['up', 'down', 'left', 'right'];

/** What the solution prints for this input. */
export function respond(input, mistake, limit = 5) {
  const [written, ...numbers] = input.trim().split(/\s+/).map(Number);
  const side = mistake === 'last-line' ? Math.min(written, 19) : written;
  const start = Array.from({ length: side }, (_, row) => numbers.slice(row * written, row * written + side));
  const moves = limit + ({ 'too-few': -1, 'too-many': 1 }[mistake] ?? 0);

  /** For each direction, the places of every line in reading order, from the side moved toward. */
  const lines = Object.fromEntries(
    DIRECTIONS.map((direction) => {
      const placeOf = (line, step) => {
        const along = direction === 'right' || direction === 'down' ? side - 1 - step : step;
        return direction === 'left' || direction === 'right' ? line * side + along : along * side + line;
      };
      return [direction, start.map((row, line) => row.map((_, step) => placeOf(line, step)))];
    }),
  );

  function tilt(board, direction) {
    const backward = mistake === 'wrong-end' && direction === 'down';
    const next = mistake === 'shared' ? board : board.slice();
    for (const places of lines[direction]) {
      const tiles = [];
      let mayMerge = false;
      for (const place of backward ? places.toReversed() : places) {
        const tile = board[place];
        if (tile === 0) {
          if (mistake === 'gaps') mayMerge = false;
          continue;
        }
        const merges = mayMerge && tiles[tiles.length - 1] === tile;
        tiles.push(merges ? tiles.pop() * 2 : tile);
        mayMerge = !merges || mistake === 'twice';
      }
      if (backward) tiles.reverse();
      for (let step = 0; step < side; step++) next[places[step]] = step < tiles.length ? tiles[step] : 0;
    }
    return next;
  }

  const top = (board) => board.reduce((largest, tile) => Math.max(largest, tile), 0);
  const seen = new Set();
  let best = mistake === 'stuck' ? 0 : top(start.flat());

  function search(board, depth) {
    if (depth === moves || (mistake === 'visited' && seen.has(String(board)))) return;
    if (mistake === 'visited') seen.add(String(board));
    for (const direction of DIRECTIONS) {
      if (mistake === 'no-right' && direction === 'right') continue;
      if (mistake === 'unknown' && depth === 2 && direction === 'up') continue;
      const next = tilt(board, direction);
      if (mistake !== 'shared' && next.every((tile, place) => tile === board[place])) continue;
      best = Math.max(best, top(next));
      if (mistake !== 'greedy' || top(next) > top(board)) search(next, depth + 1);
    }
  }

  search(start.flat(), 0);
  if (mistake === 'crash' && side >= 3) throw new RangeError(`no room for ${side} rows`);
  return `${mistake === 'capped' ? Math.min(best, 2048) : best}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  process.stdout.write(respond(readFileSync('/dev/stdin', 'utf8'), process.argv[2]));
