import { type Board, type Cell, sizeOf } from '../../rules/board.ts';
import type { Step } from '../../rules/move.ts';
import { Tile } from './tile.ts';

/** Cells to single out. The style sheets say how each kind looks. */
export type Marks = Partial<Record<'outlined' | 'spent' | 'chosen' | 'open', readonly Cell[]>>;

/** Animating more tiles than this at once would hold the page up. */
const MOST_ANIMATED_TILES = 420;

/** Draws boards into a `role="grid"` element. It knows no rules: it animates the events that it is given. */
export class Grid {
  readonly #root: HTMLElement;
  #cells: HTMLElement[][] = [];
  #tiles: (Tile | undefined)[][] = [];

  #marked: HTMLElement[] = [];

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  cell({ row, column }: Cell): HTMLElement | undefined {
    return this.#cells[row]?.[column];
  }

  /** Shows a board at once, keeping the tiles that are already right. */
  show(board: Board): void {
    this.#resize(board);
    board.forEach((values, row) => {
      values.forEach((value, column) => {
        const shown = this.#tiles[row]![column];
        if ((shown?.value ?? 0) === value) return;
        shown?.remove();
        this.#tiles[row]![column] = value === 0 ? undefined : this.#createTile(value, { row, column });
      });
    });
  }

  mark(marks: Marks): void {
    for (const cell of this.#marked) cell.removeAttribute('data-mark');
    this.#marked = Object.entries(marks).flatMap(([kind, cells]) =>
      cells.map((at) => {
        const cell = this.cell(at)!;
        cell.dataset.mark = kind;
        return cell;
      }),
    );
  }

  play({ before, board, slides, merges, spawn }: Step): void {
    if (slides.length > MOST_ANIMATED_TILES) {
      this.show(board);
      return;
    }
    this.show(before);
    const arrivals = before.map((row) => row.map((): Tile[] => []));
    for (const { from, to } of slides) {
      const tile = this.#tiles[from.row]![from.column]!;
      tile.slideTo(to, this.cell(to)!);
      arrivals[to.row]![to.column]!.push(tile);
    }
    this.#tiles = arrivals.map((row) => row.map(([tile]) => tile));
    for (const { at, tile } of merges) this.#place(tile, at).absorb(arrivals[at.row]![at.column]!);
    if (spawn) this.#place(spawn.tile, spawn.at).appear();
  }

  /** Plays a step in reverse: each tile slides back to where it came from. */
  rewind({ before, board, slides }: Step): void {
    if (slides.length > MOST_ANIMATED_TILES) {
      this.show(before);
      return;
    }
    this.show(board);
    const present = this.#tiles;
    this.#tiles = before.map((row) => row.map(() => undefined));
    for (const { from, to, tile: value } of slides) {
      const tile = present[to.row]![to.column];
      if (tile?.value === value) {
        present[to.row]![to.column] = undefined;
        this.#tiles[from.row]![from.column] = tile;
        tile.slideTo(from, this.cell(from)!);
      } else {
        this.#place(value, from).slideFrom(to);
      }
    }
    for (const mergedOrNew of present.flat()) mergedOrNew?.remove();
  }

  #place(value: number, at: Cell): Tile {
    const tile = this.#createTile(value, at);
    this.#tiles[at.row]![at.column] = tile;
    return tile;
  }

  #createTile(value: number, at: Cell): Tile {
    return new Tile(value, at, this.cell(at)!);
  }

  #resize(board: Board): void {
    const { rows, columns } = sizeOf(board);
    if (this.#cells.length === rows && this.#cells[0]?.length === columns) return;
    this.#cells = board.map((values, row) => values.map((_, column) => createCell({ row, column })));
    this.#tiles = board.map((values) => values.map(() => undefined));
    this.#root.replaceChildren(...this.#cells.map(createRow));
  }
}

function createCell({ row, column }: Cell): HTMLElement {
  const cell = document.createElement('div');
  cell.setAttribute('role', 'gridcell');
  cell.dataset.row = String(row);
  cell.dataset.column = String(column);
  return cell;
}

function createRow(cells: readonly HTMLElement[]): HTMLElement {
  const row = document.createElement('div');
  row.setAttribute('role', 'row');
  row.append(...cells);
  return row;
}

/** The cell that an event happened in. */
export function cellOf({ target }: Event): Cell | undefined {
  const { row, column } = (target as Element).closest<HTMLElement>('[role="gridcell"]')?.dataset ?? {};
  return row === undefined ? undefined : { row: Number(row), column: Number(column) };
}
