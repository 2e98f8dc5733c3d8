import type { History } from '../../game/history.ts';
import { Replay } from '../../game/replay.ts';
import { type Board, type Cell, largestTile } from '../../rules/board.ts';
import { DIRECTIONS, type Direction } from '../../rules/direction.ts';

/** Where a player builds. It is one of the eight symmetries, which turns their boards into the model player's. */
export interface Corner {
  readonly right: boolean;
  readonly bottom: boolean;
  /** Whether the large tiles line up along the corner's column, and not its row. */
  readonly alongColumn: boolean;
}

const SIDE = 4;
const LAST = SIDE - 1;
/** A player who changes corners is followed after about this many moves. */
const MEMORY_MOVES = 60;

export const CORNERS: readonly Corner[] = [false, true].flatMap((alongColumn) =>
  [false, true].flatMap((bottom) => [false, true].map((right) => ({ right, bottom, alongColumn }))),
);

/** The cell that is so many lines in from the player's edge, and so many cells along from their corner. */
export function cellAt({ right, bottom, alongColumn }: Corner, line: number, place: number): Cell {
  const [row, column] = alongColumn ? [place, line] : [line, place];
  return { row: bottom ? LAST - row : row, column: right ? LAST - column : column };
}

/** The board with the player's corner at the top left, and their edge on top. */
export function upright(board: Board, corner: Corner): Board {
  return board.map((tiles, line) =>
    tiles.map((_, place) => {
      const { row, column } = cellAt(corner, line, place);
      return board[row]![column]!;
    }),
  );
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

/** Follows a game's boards, and tells where its player has been building. */
class CornerTracker {
  readonly #fits = CORNERS.map(() => 0);

  get corner(): Corner {
    return CORNERS[this.#fits.indexOf(Math.max(...this.#fits))]!;
  }

  see(board: Board): void {
    const largest = largestTile(board);
    CORNERS.forEach((corner, index) => {
      let fit = 0;
      for (let place = 0; place < SIDE; place++) {
        const { row, column } = cellAt(corner, 0, place);
        const tile = board[row]![column]!;
        // The largest tile tells the corner. The square root lets far smaller ones tell the edge.
        fit += (SIDE - place) * Math.sqrt(tile / largest) + (place === 0 && tile === largest ? SIDE : 0);
      }
      this.#fits[index]! += (fit - this.#fits[index]!) / MEMORY_MOVES;
    });
  }
}

/** A move of a game, turned upright by the corner that its player had at the time. */
export interface Choice {
  /** Counted from 1. */
  readonly number: number;
  readonly corner: Corner;
  readonly board: Board;
  readonly played: Direction;
}

export function choicesOf(history: History): Choice[] {
  const replay = new Replay(history).seek(0);
  const tracker = new CornerTracker();
  const choices: Choice[] = [];
  tracker.see(replay.board);
  for (let step = replay.forward(); step; step = replay.forward()) {
    const { corner } = tracker;
    choices.push({
      number: replay.position,
      corner,
      board: upright(step.before, corner),
      played: uprightMove(step.direction, corner),
    });
    tracker.see(step.board);
  }
  return choices;
}
