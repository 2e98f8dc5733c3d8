// A solution to the problems of one move, written apart from the product, with a mistake planted by name.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** What the solution prints for this input. A mistake is made in every direction, or in the one given. */
export function respond(input, problem, planted, where) {
  const words = input.trim().split(/\s+/);
  const readRows = (side) => Array.from({ length: side }, () => words.splice(0, side).map(Number));
  const mergedAt = new Set();

  function squeeze(line, mistake, carried) {
    if (mistake === 'one-step') return line.toSpliced(line.includes(0) ? line.indexOf(0) : line.length, 1);
    if (mistake === 'three-passes' && line.findIndex(Boolean) > 3) return line.slice(3);
    const tiles = mistake === 'gaps' ? [...line] : line.filter(Boolean);
    if (mistake === 'wrong-end') tiles.reverse();
    const result = [];
    let merges = 0;
    for (let index = 0; index < tiles.length; index++) {
      const tile = tiles[index];
      const isBarred =
        (mistake === 'boxed' && tile > 127) ||
        (mistake === 'capped' && tile === 1024) ||
        (mistake === 'table-to-1024' && tile > 1024) ||
        (mistake === 'one-merge' && merges > 0) ||
        (mistake === 'last-pair' && index === line.length - 2) ||
        (mistake === 'flag-per-board' && carried.has(index));
      if (mistake === 'over-a-tile' && tile !== tiles[index + 1] && tile === tiles[index + 2])
        tiles.splice(index + 1, 2, tile, tiles[index + 1]);
      if (tile === 0 || tile !== tiles[index + 1] || isBarred) {
        result.push(tile);
        continue;
      }
      merges++;
      carried.add(index++);
      if (mistake === 'twice') tiles[index--] *= 2;
      else if (mistake === 'twice-backward' && result.at(-1) === 2 * tile) result.push(2 * result.pop());
      else result.push(mistake === 'squared' ? tile * tile : 2 * tile, ...(mistake === 'hole' ? [0] : []));
    }
    if (mistake === 'wrong-end') result.reverse();
    return mistake === 'hole' ? result : result.filter(Boolean);
  }

  function tilt(board, asked) {
    const mistake = !where || where === asked ? planted : undefined;
    const direction =
      mistake === 'swapped' ? { up: 'right', right: 'up', left: 'down', down: 'left' }[asked] : asked;
    const side = mistake === 'last-line' ? Math.min(board.length, 19) : board.length;
    const next = board.map((row) => [...row]);
    const carried = new Set();
    for (let line = mistake === 'first-line' ? 1 : 0; line < side && mistake !== 'idle'; line++) {
      const cells = board.map((_, step) => {
        const along = direction === 'right' || direction === 'down' ? board.length - 1 - step : step;
        return direction === 'left' || direction === 'right' ? [line, along] : [along, line];
      });
      const before = cells.map(([row, column]) => board[row][column]);
      const isStale = mistake === 'flags-kept' && mergedAt.has(line);
      const tiles = isStale ? before.filter(Boolean) : squeeze(before, mistake, carried);
      if (tiles.length < before.filter(Boolean).length) mergedAt.add(line);
      for (const [index, [row, column]] of cells.entries()) next[row][column] = tiles[index] ?? 0;
    }
    return next.map((row) => `${row.join(' ')} \n`).join('');
  }

  if (problem === 'kattis') return tilt(readRows(4), ['left', 'up', 'right', 'down'][words[0]]);
  if (problem === 'codetree')
    return tilt(readRows(4), { L: 'left', R: 'right', U: 'up', D: 'down' }[words[0]]);
  const count = Math.min(Number(words.shift()), planted === 'ninety-nine' ? 99 : Infinity);
  return Array.from({ length: count }, (_, index) => {
    const [side, direction] = words.splice(0, 2);
    const number = planted === 'from-zero' ? index : index + 1;
    const heading = problem === 'swea6109' ? `#${number}` : `Case #${number}:`;
    return `${heading}\n${tilt(readRows(Number(side)), direction)}`;
  }).join('');
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  process.stdout.write(respond(readFileSync(0, 'utf8'), ...process.argv.slice(2)));
