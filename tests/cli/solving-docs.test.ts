// Checks the code and the boards of docs/solving.md, in both languages. Its slow checks are in tests/system.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MODELS } from '../../src/judge/largest-tile/models.ts';
import { slideByRule, WRONG_RULES } from '../../src/judge/mistakes.ts';
import { cellsOf } from '../../src/rules/board.ts';
import { explainMove } from '../../src/rules/explain.ts';
import { applyMove } from '../../src/rules/move.ts';
import { parseBoard } from '../../src/rules/read/parse.ts';
import { solveByReference } from '../../src/solver/reference.ts';
import { codeBlocks, tables } from './markdown.ts';

const SAMPLE = parseBoard('4 0 4/2 0 8/0 2 16');
const [english, korean] = ['docs/solving.md', 'docs/solving.ko.md'].map((page) => readFileSync(page, 'utf8'));
const [, lines, fiveMoves, , tenMoves] = tables(english);
const rowOf = (text) => text.split(' ').map(Number);

test('the code in the page is that of the examples', () => {
  const sources = readdirSync('docs/examples').map((file) => readFileSync(`docs/examples/${file}`, 'utf8'));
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

test('each row moves as the page says, rightly and wrongly', () => {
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
  test.each(mistakes)('%s passes the sample, and fails its board as the page says', (mistake) => {
    const [, text, right, wrong] = rows[mistakes.indexOf(mistake)];
    const board = parseBoard(text);
    const answers = MODELS.filter((model) => model.mistake === mistake).map(({ predict }) =>
      [SAMPLE, board].map((each) => predict(each, moves)),
    );
    expect(solveByReference(board, moves).maxTile).toBe(Number(right));
    expect(answers).toContainEqual([32, Number(wrong)]);
  });
});
