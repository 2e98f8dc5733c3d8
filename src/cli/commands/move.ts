import type { Board } from '../../rules/board.ts';
import type { Direction } from '../../rules/direction.ts';
import { explainMove } from '../../rules/explain.ts';
import { formatRowsOrArray } from '../../rules/format.ts';
import type { MoveResult } from '../../rules/move.ts';
import { applyPath, parsePath } from '../../rules/path.ts';
import { drawBoard, moveHeading, widthOf } from '../draw.ts';
import { readBoard } from '../io/input.ts';
import { print } from '../io/output.ts';

interface MoveFlags {
  readonly json?: boolean;
  readonly explain?: boolean;
}

export async function runMove(moves: string, file: string | undefined, flags: MoveFlags): Promise<void> {
  const path = parsePath(moves);
  const { board: start } = await readBoard(file);
  const results = applyPath(start, path);
  const board = results.at(-1)?.board ?? start;
  const score = results.reduce((sum, result) => sum + result.score, 0);
  if (flags.json) return print(JSON.stringify({ board, score }));
  if (!flags.explain) return print(formatRowsOrArray(board));

  const width = widthOf(board);
  print(`Start\n${drawBoard(start, [], width)}`);
  for (const [index, direction] of path.entries()) {
    const before = results[index - 1]?.board ?? start;
    print(`\n${moveHeading(index, direction)}\n${explain(before, direction, results[index]!, width)}`);
  }
  print(`\nScore: ${score}`);
}

function explain(board: Board, direction: Direction, { score, moved }: MoveResult, width: number): string {
  const { closed, merged, result, made, spent } = explainMove(board, direction);
  const notes = spent.map(
    ({ row, column }) =>
      `The new ${merged[row]![column]} at row ${row + 1}, column ${column + 1} may not merge again in this move.`,
  );
  return [
    '1. Close the gaps',
    drawBoard(closed, [], width),
    score > 0
      ? `2. Merge, pairing from the side moved toward (* marks a merge): +${score}`
      : '2. Merge: no pairs',
    drawBoard(merged, made, width),
    ...notes,
    '3. Close the gaps',
    drawBoard(result, [], width),
    ...(moved ? [] : ['This move changes nothing.']),
  ].join('\n');
}
