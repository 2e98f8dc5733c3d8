import { type Board, type Cell, largestTile } from './board.ts';
import type { Direction } from './direction.ts';
import { applyMove, type MoveResult, type Slide } from './move.ts';

/** A move taken apart into the three stages in which people learn it. */
export interface MoveStages {
  /** After closing the gaps. */
  readonly closed: Board;
  /** After merging: each new tile stands on the leading cell of its pair, with a gap behind it. */
  readonly merged: Board;
  /** After closing the gaps again: the result of the move. */
  readonly result: Board;
  /** The cells of `merged` that hold a new tile. */
  readonly made: readonly Cell[];
  /** Those of `made` that now meet an equal tile, but may not merge a second time. */
  readonly spent: readonly Cell[];
}

/** Derives the stages from the move's own events, so the explanation cannot disagree with the rules. */
export function explainMove(board: Board, direction: Direction): MoveStages {
  const { board: result, slides } = applyMove(board, direction);
  const closed = board.map((row) => row.map(() => 0));
  const merged = board.map((row) => row.map(() => 0));
  const made: Cell[] = [];
  const spent: Cell[] = [];
  const along = direction === 'L' || direction === 'R' ? 'column' : 'row';
  const across = along === 'column' ? 'row' : 'column';
  const step = direction === 'L' || direction === 'U' ? 1 : -1;
  const shifted = (cell: Cell, by: number): Cell => ({ ...cell, [along]: cell[along] + by });

  let previous: { slide: Slide; place: Cell } | undefined;
  for (const slide of slides) {
    const leader = previous?.slide.to[across] === slide.to[across] ? previous : undefined;
    const place: Cell = leader ? shifted(leader.place, step) : slide.to;
    closed[place.row]![place.column] = slide.tile;
    if (leader?.slide.to[along] === slide.to[along]) {
      const tile = 2 * slide.tile;
      merged[leader.place.row]![leader.place.column] = tile;
      made.push(leader.place);
      const neighbours = [shifted(slide.to, -1), shifted(slide.to, 1)];
      if (neighbours.some(({ row, column }) => result[row]?.[column] === tile)) spent.push(leader.place);
    } else {
      merged[place.row]![place.column] = slide.tile;
    }
    previous = { slide, place };
  }
  return { closed, merged, result, made, spent };
}

/** For the start and after each move, the cells whose tiles end up in the largest tile of the last board. */
export function traceWinner(start: Board, steps: readonly MoveResult[]): Cell[][] {
  const end = steps.at(-1)?.board ?? start;
  const winner = largestTile(end);
  const row = end.findIndex((tiles) => tiles.includes(winner));
  const trace: Cell[][] = [winner === 0 ? [] : [{ row, column: end[row]!.indexOf(winner) }]];
  const nameOf = (cell: Cell): string => `${cell.row},${cell.column}`;
  for (const { slides } of steps.toReversed()) {
    const later = new Set(trace.at(-1)!.map(nameOf));
    trace.push(slides.filter(({ to }) => later.has(nameOf(to))).map(({ from }) => from));
  }
  return trace.reverse();
}
