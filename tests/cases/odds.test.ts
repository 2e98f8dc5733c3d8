import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonLines, scratchFolder, tilefold } from '../cli/run.ts';
import { pathOf } from './folder.ts';

const FILE = pathOf('cases/odds.jsonl');
/** It builds two tables of 3×3. This only ends a hang. */
const HANG_MS = 20 * 60_000;

/** The mean of the best move's value over the usual start: two new tiles on an empty board. */
function valueOfNewGame(rows, columns, target, env) {
  const cells = [...Array(rows * columns).keys()];
  const tiles = Object.entries({ 2: 0.9, 4: 0.1 });
  const starts = cells.flatMap((first) =>
    cells
      .filter((second) => second !== first)
      .flatMap((second) =>
        tiles.flatMap(([one, p]) =>
          tiles.map(([other, q]) => {
            const board = Array.from({ length: rows }, () => Array(columns).fill(0));
            board[Math.floor(first / columns)][first % columns] = Number(one);
            board[Math.floor(second / columns)][second % columns] = Number(other);
            return { board, target, chance: (p * q) / (cells.length * (cells.length - 1)) };
          }),
        ),
      ),
  );
  const input = starts.map((start) => JSON.stringify(start)).join('\n');
  const hints = jsonLines(tilefold(['hint', '--exact', '--batch'], input, env).stdout);
  return hints.reduce((sum, { best, values }, index) => sum + starts[index].chance * values[best], 0);
}

test(
  'cases/odds.jsonl, and the published values of a new 3×3 game from the tables that it leaves',
  () => {
    const env = { XDG_CACHE_HOME: scratchFolder() };
    const cases = jsonLines(readFileSync(FILE, 'utf8'));
    const { status, stdout, stderr } = tilefold(['hint', '--exact', '--batch', FILE], '', env);
    const hints = jsonLines(stdout);
    expect([status, stderr, hints.length]).toEqual([0, '', cases.length]);
    cases.forEach(({ target, values }, index) => {
      expect(Object.keys(hints[index].values), `line ${index + 1}`).toEqual(Object.keys(values));
      for (const [direction, value] of Object.entries(values)) {
        const error = Math.abs(hints[index].values[direction] - value);
        expect(error, `line ${index + 1}, ${direction}`).toBeLessThan(target ? 0.0001 : 0.5);
      }
    });
    expect(valueOfNewGame(3, 3, undefined, env)).toBeCloseTo(5468.49, 2);
    expect(valueOfNewGame(3, 3, 512, env)).toBeCloseTo(0.7368, 4);
  },
  HANG_MS,
);
