// Judges the guide's examples, and checks every board and figure that it gives, in both languages.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MODELS } from '../../src/judge/largest-tile/models.ts';
import { largestTileProblem } from '../../src/judge/largest-tile/problem.ts';
import { slideByRule, WRONG_RULES } from '../../src/judge/mistakes.ts';
import { cellsOf, sizeOf } from '../../src/rules/board.ts';
import { explainMove } from '../../src/rules/explain.ts';
import { applyMove, NO_MOVE, slideCells } from '../../src/rules/move.ts';
import { parseBoard } from '../../src/rules/read/parse.ts';
import { solveByReference } from '../../src/solver/reference.ts';
import { codeBlocks, tables } from './markdown.ts';
import { tilefold } from './run.ts';

const EXAMPLES = {
  'one_move.py': 'kattis',
  'five_moves.py': '12100',
  'ten_moves.py': '12094',
  'ten_moves.cpp': '12094',
};
const SAMPLE = parseBoard('2 2 2/4 4 4/8 8 8');
const [english, korean] = ['docs/guide.md', 'docs/guide.ko.md'].map((page) => readFileSync(page, 'utf8'));
const [, lines, fiveMoves, counts, tenMoves] = tables(english);
const rowOf = (text) => text.split(' ').map(Number);

test('every example is listed here', () => {
  expect(readdirSync('docs/examples').sort()).toEqual(Object.keys(EXAMPLES).sort());
});

test.each(Object.entries(EXAMPLES))('%s is accepted on %s', (file, problem) => {
  const flags = ['--json', '--time-limit', '120', '--problem', problem];
  expect(JSON.parse(tilefold(['judge', ...flags, `docs/examples/${file}`]).stdout).verdict).toBe('accepted');
});

test('the code in the guide is that of the examples', () => {
  const sources = Object.keys(EXAMPLES).map((file) => readFileSync(`docs/examples/${file}`, 'utf8'));
  const blocks = codeBlocks(english, 'python');
  expect(blocks).toHaveLength(4);
  expect(blocks.filter((block) => !sources.some((source) => source.includes(block)))).toEqual([]);
});

test('the Korean page has the same code, boards and figures', () => {
  const facts = (page) => [
    codeBlocks(page, 'python'),
    codeBlocks(page, 'text')[0].match(/^[\d ]+ {3}/gm),
    tables(page)
      .slice(1)
      .map((rows) => rows.map((row) => row.slice(1))),
  ];
  expect(facts(korean)).toEqual(facts(english));
});

test('the three stages are those of the rules', () => {
  const [start, ...stages] = codeBlocks(english, 'text')[0]
    .match(/^\d( \d)+/gm)
    .map(rowOf);
  const { closed, merged, result } = explainMove([start], 'L');
  expect(stages).toEqual([...closed, ...merged, ...result]);
});

test('each row moves as the guide says, rightly and wrongly', () => {
  const mistakes = ['merges-twice', 'pairs-from-wrong-end', 'no-merge-across-gaps', 'gaps-left-after-merge'];
  const rows = lines.map(([, row]) => rowOf(row));
  const moved = mistakes.map((mistake, index) => {
    const [, rule] = WRONG_RULES.find(([name]) => name === mistake);
    const wrong = slideByRule(cellsOf(rows), 4, 'L', rule).slice(4 * index, 4 * index + 4);
    return [applyMove(rows, 'L').board[index].join(' '), wrong.join(' ')];
  });
  expect(moved).toEqual(lines.map((row) => row.slice(2)));
});

describe.each([
  [5, fiveMoves, ['too-few-moves', 'too-many-moves', 'board-not-restored', 'no-answer-without-a-move']],
  [
    10,
    tenMoves,
    ['prunes-without-gain', 'prunes-behind-best', 'visited-ignores-depth', 'skips-repeated-axis'],
  ],
])('with %i moves', (moves, rows, mistakes) => {
  test.each(mistakes)('%s passes the sample, and fails its board as the guide says', (mistake) => {
    const [, text, right, wrong] = rows[mistakes.indexOf(mistake)];
    const board = parseBoard(text);
    const answers = MODELS.filter((model) => model.mistake === mistake).map(({ predict }) =>
      [SAMPLE, board].map((each) => predict(each, moves)),
    );
    expect(solveByReference(board, moves).maxTile).toBe(Number(right));
    expect(answers).toContainEqual([16, Number(wrong)]);
  });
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

test('the cuts spare as many moves as the guide says', () => {
  const boards = largestTileProblem(10).suite(1).slice(-2);
  const measured = CUTS.map((count) => boards.map((board) => count(board).toLocaleString('en')));
  expect(measured).toEqual(counts.map((row) => row.slice(1)));
});
