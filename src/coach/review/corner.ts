import { CLASSIC, type History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { type Board, type Cell, largestTile, type Size, sizeOf } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';

/** Where a player builds. It is one of the eight symmetries, which turns their boards into the model player's. */
export interface Corner {
  readonly right: boolean;
  readonly bottom: boolean;
  /** Whether the large tiles line up along the corner's column, and not its row. */
  readonly alongColumn: boolean;
}

/** A player who changes corners is followed after about this many moves. */
const MEMORY_MOVES = 60;

export const CORNERS: readonly Corner[] = [false, true].flatMap((alongColumn) =>
  [false, true].flatMap((bottom) => [false, true].map((right) => ({ right, bottom, alongColumn }))),
);

/** The cell that is so many lines in from the player's edge, and so many cells along from their corner. */
export function cellAt(
  { right, bottom, alongColumn }: Corner,
  line: number,
  place: number,
  { rows, columns }: Size = CLASSIC,
): Cell {
  const row = alongColumn ? place : line;
  const column = alongColumn ? line : place;
  return { row: bottom ? rows - 1 - row : row, column: right ? columns - 1 - column : column };
}

/** The board with the player's corner at the top left, and their edge on top. */
export function upright(board: Board, { right, bottom, alongColumn }: Corner): Board {
  const mirrored = (bottom ? board.toReversed() : board).map((row) => (right ? row.toReversed() : row));
  return alongColumn ? mirrored[0]!.map((_, column) => mirrored.map((row) => row[column]!)) : mirrored;
}

/** Undoes `upright`. */
export function turned(board: Board, corner: Corner): Board {
  const { right, bottom, alongColumn } = corner;
  return upright(board, alongColumn ? { right: bottom, bottom: right, alongColumn } : corner);
}

/** The same move on the upright board. */
export function uprightMove(direction: Direction, { right, bottom, alongColumn }: Corner): Direction {
  // `DIRECTIONS` has the axis in its second bit, and the side in its first.
  const index = DIRECTIONS.indexOf(direction);
  const isMirrored = index < 2 ? right : bottom;
  return DIRECTIONS[index ^ Number(isMirrored) ^ (alongColumn ? 2 : 0)]!;
}

export function realMove(direction: Direction, corner: Corner): Direction {
  return DIRECTIONS.find((real) => uprightMove(real, corner) === direction)!;
}

/** Follows a game's boards, and tells where its player has been building. On an oblong, that is along a long side. */
class CornerTracker {
  readonly #edges: { readonly corner: Corner; readonly cells: Cell[]; fit: number; held: number }[];
  /** What `held` would be, had the largest tile always been in the corner. */
  #seen = 0;

  constructor(size: Size) {
    const length = Math.max(size.rows, size.columns);
    this.#edges = CORNERS.filter(
      ({ alongColumn }) => (alongColumn ? size.rows : size.columns) === length,
    ).map((corner) => {
      const cells = Array.from({ length }, (_, place) => cellAt(corner, 0, place, size));
      return { corner, cells, fit: 0, held: 0 };
    });
  }

  see(board: Board): Stance {
    const largest = largestTile(board);
    let best = this.#edges[0]!;
    this.#seen += (1 - this.#seen) / MEMORY_MOVES;
    for (const edge of this.#edges) {
      const { length } = edge.cells;
      const isHeld = Number(board[edge.cells[0]!.row]![edge.cells[0]!.column] === largest);
      // The largest tile tells the corner. The square root lets far smaller ones tell the edge.
      let fit = length * isHeld;
      for (let place = 0; place < length; place++) {
        const { row, column } = edge.cells[place]!;
        fit += (length - place) * Math.sqrt(board[row]![column]! / largest);
      }
      edge.fit += (fit - edge.fit) / MEMORY_MOVES;
      edge.held += (isHeld - edge.held) / MEMORY_MOVES;
      if (edge.fit > best.fit) best = edge;
    }
    return { corner: best.corner, keepsCorner: best.held > this.#seen / 2 };
  }
}

export type Stance = Pick<Choice, 'corner' | 'keepsCorner'>;

/** Where the player of a lone board seems to build. */
export function stanceOn(board: Board): Stance {
  return new CornerTracker(sizeOf(board)).see(board);
}

/** A move of a game, turned upright by the corner that its player had at the time. */
export interface Choice {
  /** Counted from 1. */
  readonly number: number;
  readonly corner: Corner;
  /** Whether the largest tile has lately been in that corner more often than not. */
  readonly keepsCorner: boolean;
  readonly board: Board;
  readonly played: Direction;
  /** The tile above the largest. */
  readonly goal: number;
}

export function choicesOf(history: History): Choice[] {
  const replay = new Replay(history).seek(0);
  const tracker = new CornerTracker(sizeOf(replay.board));
  const choices: Choice[] = [];
  for (let step = replay.forward(); step; step = replay.forward()) {
    const { corner, keepsCorner } = tracker.see(step.before);
    choices.push({
      number: replay.position,
      corner,
      keepsCorner,
      board: upright(step.before, corner),
      played: uprightMove(step.direction, corner),
      goal: 2 * largestTile(step.before),
    });
  }
  return choices;
}
