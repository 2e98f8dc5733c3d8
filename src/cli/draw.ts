import type { JudgeTexts } from '../languages/en/index.ts';
import { judge } from '../languages/en/judge.ts';
import { type Board, type Cell, largestTile } from '../rules/board.ts';
import { DIRECTION_ARROWS, type Direction } from '../rules/direction.ts';
import { applyPath } from '../rules/path.ts';
import { EMPHASIS, useColour } from './io/output.ts';

/** A board for people: aligned columns in a frame. The tiles in `made` are starred. */
export function drawBoard(board: Board, made: readonly Cell[] = [], tileWidth = widthOf(board)): string {
  const starred = new Set(made.map(({ row, column }) => `${row},${column}`));
  const rows = board.map((tiles, row) => {
    const cells = tiles.map((tile, column) => {
      const text = (tile === 0 ? '·' : String(tile)).padStart(tileWidth + 1);
      return starred.has(`${row},${column}`) ? emphasise(`${text}*`) : `${text} `;
    });
    return `│${cells.join('')}│`;
  });
  const edge = '─'.repeat(board[0]!.length * (tileWidth + 2));
  return [`┌${edge}┐`, ...rows, `└${edge}┘`].join('\n');
}

export function widthOf(board: Board): number {
  return String(largestTile(board)).length;
}

type Headings = JudgeTexts['headings'];

export function moveHeading(
  index: number,
  direction: Direction,
  headings: Headings = judge.headings,
): string {
  return `${headings.move(index + 1, direction)} ${DIRECTION_ARROWS[direction]}`;
}

/** The start, then the board after each move of the path. */
export function drawPath(
  board: Board,
  path: readonly Direction[],
  headings: Headings = judge.headings,
): string {
  const results = applyPath(board, path);
  const width = widthOf(results.at(-1)?.board ?? board);
  const steps = results.map(({ board: after, merges }, index) => {
    const made = merges.map(({ at }) => at);
    return `${moveHeading(index, path[index]!, headings)}\n${drawBoard(after, made, width)}`;
  });
  return [`${headings.start}\n${drawBoard(board, [], width)}`, ...steps].join('\n\n');
}

function emphasise(text: string): string {
  return useColour() ? EMPHASIS.join(text) : text;
}
