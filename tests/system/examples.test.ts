// Judges the example solutions of docs/solving.md, and counts the millions of moves in its table of cuts.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { largestTileProblem } from '../../src/judge/largest-tile/problem.ts';
import { cellsOf, sizeOf } from '../../src/rules/board.ts';
import { NO_MOVE, slideCells } from '../../src/rules/move.ts';
import { tables } from '../cli/markdown.ts';
import { tilefold } from '../cli/run.ts';

const EXAMPLES = {
  'one_move.py': 'kattis',
  'five_moves.py': '12100',
  'ten_moves.py': '12094',
  'ten_moves.cpp': '12094',
};

test('every example is listed here', () => {
  expect(readdirSync('docs/examples').sort()).toEqual(Object.keys(EXAMPLES).sort());
});

test.each(Object.entries(EXAMPLES))('%s is accepted on %s', (file, problem) => {
  const flags = ['--json', '--time-limit', '120', '--problem', problem];
  expect(JSON.parse(tilefold(['judge', ...flags, `docs/examples/${file}`]).stdout).verdict).toBe('accepted');
});

/** How many moves a search of ten makes. It skips idle moves, and goes on only where `isWorthIt`. */
function countMoves(board, isWorthIt) {
  const size = sizeOf(board);
  let count = 0;
  function search(cells, movesLeft) {
    for (const direction of 'LRUD') {
      if (!isWorthIt(cells, movesLeft, direction)) return;
      const after = cells.slice();
      count++;
      if (slideCells(after, size, direction) !== NO_MOVE) search(after, movesLeft - 1);
    }
  }
  search(cellsOf(board), 10);
  return count;
}

const CUTS = [
  (board) => countMoves(board, (_cells, movesLeft) => movesLeft > 0),
  function withDoublingBound(board) {
    let best = 0;
    return countMoves(board, (cells, movesLeft, direction) => {
      if (direction !== 'L') return true;
      const largest = Math.max(...cells);
      best = Math.max(best, largest);
      return largest << movesLeft > best;
    });
  },
  function withMassBound(board) {
    let count = 0;
    for (let target = 2 * Math.max(...cellsOf(board)), isMade = true; isMade; target *= 2) {
      isMade = false;
      count += countMoves(board, (cells, movesLeft) => {
        isMade ||= cells.includes(target);
        return (
          !isMade && cells.reduce((sum, tile) => sum + (tile >= target >> movesLeft ? tile : 0), 0) >= target
        );
      });
    }
    return count;
  },
];

test('the cuts spare as many moves as the page says', () => {
  const counts = tables(readFileSync('docs/solving.md', 'utf8'))[3];
  const boards = largestTileProblem(10).suite(1).slice(-2);
  const measured = CUTS.map((count) => boards.map((board) => count(board).toLocaleString('en')));
  expect(measured).toEqual(counts.map((row) => row.slice(1)));
});
